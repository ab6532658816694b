// Checking a saved raffle against what was published.

import { html, nothing } from "lit-html";
import { link, param, update } from "../shell/app/link.js";
import { ask } from "../shell/engine/query.js";
import { Work } from "../shell/store/work.js";
import { Form, fields } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { sizeOf } from "../shell/ui/input.js";
import { answerCard, card, column, notes } from "../shell/ui/panels.js";
import { NOTHING_UPLOADED, Upload } from "../shell/ui/upload.js";
import { entryList } from "./entry-list.js";
import { picksTable } from "./picks.js";
import { sourceReadings } from "./public-numbers.js";

const PATH = "/lotto/verify";
const verification = new Work("record", {
  title: "Raffle record to verify",
  path: PATH,
  blank: NOTHING_UPLOADED,
  describe: ({ input }) => ({
    name: input.file?.name ?? "Pasted record",
    detail: sizeOf(input, "entry", "entries"),
  }),
});
const record = new Upload("record", verification, {
  settings: ["fingerprint", "source"],
  own: "fingerprint",
});
record.takeOverOldText(PATH);

/** @param {Replies["lotto verify"]} verdict */
function result(verdict) {
  const { verified, checks, picks, basis, entries, one_each: oneEach } = verdict;
  const absences = picks.filter((it) => it.status === "absent").length;
  const claims = `The record also says: ${oneEach ? "one prize a person" : "a person may win more than once"}, and ${count(absences, "absent winner")}. Compare these and the prizes with what was announced.`;
  return html`<p class="answer" role="status">${verified ? `Verified: these are the winners from ${count(entries, "entry", "entries")}.` : "Not verified: this record does not hold up."}</p>
    <ul class="checks">${checks.map((it) => html`<li class=${it.passed ? "" : "error"}>${it.passed ? "✓ Passed" : "✗ Failed"}: ${it.check}</li>`)}</ul>
    ${sourceReadings(verdict.sources, verdict.notes)}
    ${verified ? html`${picksTable(picks)}${notes([basis, claims])}` : nothing}`;
}

export function verifyView() {
  record.follow();
  const source = link.params.getAll("source");
  const query = record.value
    ? ask("lotto verify", { file: record.value, fingerprint: param("fingerprint"), source })
    : undefined;
  record.noteCount(query?.current?.entries);
  const form = new Form("lotto verify", [query]);
  const input = card(
    "Verify a raffle",
    html`<p class="muted">Take the fingerprint and the numbers from where they were published, not from the record.</p>
      ${fields(
        form.field("fingerprint", { wide: true }),
        form.field("source", {
          label: "Public numbers, one source to a line",
          kind: "lines",
          value: source.join("\n"),
          set: (text) => update({ source: text.split("\n") }),
        }),
      )}
      ${record.view({ label: "The saved record", open: "Open a record", error: form.errorFor("file") })}`,
  );
  return column(
    input,
    query && !query.error ? answerCard("The verdict", query, result) : form.problem(),
    query?.current?.verified ? card("The list", entryList(query.current.entrants)) : nothing,
  );
}
