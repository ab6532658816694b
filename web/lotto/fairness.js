// Testing a lottery's history for bias.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { ask } from "../shell/engine/query.js";
import { Form } from "../shell/ui/form.js";
import { count, fixed, number } from "../shell/ui/format.js";
import { answerCard, card, column, fold, notes, stats } from "../shell/ui/panels.js";
import { answer } from "../shell/ui/result.js";
import { COUNTS_CHART, countsChart } from "./counts.js";
import { historyInput, isMisfit, pastDraws } from "./history.js";
import { privateSharing } from "./private-sharing.js";
import { gameFields, lottoRequest } from "./settings.js";

const INVITATION = html`<p class="muted">See whether some balls come up more often than chance explains. The file may be CSV, Excel, text or JSON, and it stays on this device.</p>`;

/** @param {Replies["lotto history"]} test */
function verdict(test) {
  const { p_value: p, outside_band: outside, format } = test;
  const title = `Is ${test.game} fair? A test of ${count(test.draws, "draw")}`;
  const figures = html`${stats([
    ["Draws tested", number(test.draws)],
    ["Chi-square", fixed(test.chi_square), `${test.degrees} degrees of freedom`],
    ["p-value", p < 0.001 ? "<0.001" : fixed(p, 3)],
    ["Outside the band", count(outside.length, "ball"), "1 in 20 is usual"],
  ])}
    ${notes([`The method is Pearson’s chi-square test, corrected because each draw takes ${format.drawn} different balls.`])}`;
  return html`${answer({ title, sentence: test.verdict, chart: COUNTS_CHART })}
    ${countsChart(test, test.counts, test.expected, test.band)}
    ${notes(["A ball that has come up seldom is not due, and a frequent one is not hot."])}
    ${fold("The test, in figures", figures)}${privateSharing("The past draws")}`;
}

export function fairnessView() {
  pastDraws.follow();
  const request = lottoRequest("lotto history", {
    file: pastDraws.value,
    picked: undefined,
    rounds: undefined,
    encoding: param("history_encoding") || undefined,
    sheet: param("history_sheet") || undefined,
    heading: param("history_heading") || undefined,
  });
  const query = pastDraws.value ? ask("lotto history", request) : undefined;
  pastDraws.noteCount(query?.current?.draws);
  const form = new Form("lotto history", [query]);
  // A misfit is told once, beside the file.
  const gameForm = isMisfit(query?.error) ? new Form("lotto history", []) : form;
  const input = card(
    "Is this lottery fair?",
    html`${gameFields(gameForm, "lotto history")}${historyInput(form, "file", query)}${pastDraws.value ? nothing : INVITATION}`,
  );
  return column(
    input,
    query && !query.error ? answerCard("The verdict", query, verdict) : form.problem(),
  );
}
