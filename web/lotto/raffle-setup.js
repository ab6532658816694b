// Preparing a raffle. Names are private, so they stay on this device and out of the address.

import { html, nothing } from "lit-html";
import { freshSeed } from "../shell/app/link.js";
import { ask } from "../shell/engine/query.js";
import { control, fields, message } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { newButton, wayBack } from "../shell/ui/fresh-start.js";
import { linesOf } from "../shell/ui/input.js";
import { card, notes } from "../shell/ui/panels.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { Upload } from "../shell/ui/upload.js";
import { raffle } from "./saved-raffle.js";

const EXAMPLE = [
  "Ada",
  "Blaise",
  "Christiaan",
  "Émilie",
  "Florence",
  "Gerolamo",
  "Jacob",
  "Pierre",
].join("\n");
const names = new Upload("names", raffle);

/** @param {string} fingerprint */
export const fingerprintView = (fingerprint) =>
  html`<code class="fingerprint">${fingerprint}</code>`;

/** @param {(request: Record<string, unknown>) => void} draw @param {Problem | undefined} refusal of the last attempt */
export function raffleSetup(draw, refusal) {
  const state = raffle.state.form;
  const byName = state.list === "names";
  const list = byName
    ? { file: names.value }
    : { tickets: state.tickets.trim(), unsold: state.unsold };
  const query = list.file || list.tickets ? ask("lotto entrants", list) : undefined;
  const errorFor = (/** @type {string} */ name) =>
    [query?.error, refusal].find((it) => it?.field === name);
  /** @param {keyof typeof state} name @param {string} label @param {Partial<import("../shell/ui/form.js").Control>} [more] */
  const field = (name, label, more) =>
    control(name, {
      label,
      value: state[name],
      set: (value) => raffle.keep({ form: { ...raffle.state.form, [name]: value } }),
      error: errorFor(name)?.message,
      ...more,
    });
  if (byName) names.noteCount(query?.current?.entries);
  const entries = query?.reply;
  const isPublic = state.basis === "public";
  const ready = query?.current && (!isPublic || state.source.trim());
  const start = (/** @type {Event} */ event) =>
    isSecondTap(event) ||
    draw({
      file: query?.current?.entrants.join("\n"),
      prize: linesOf(state.prize),
      winners: state.winners,
      one_each: state.one_each,
      ...(isPublic ? { source: linesOf(state.source) } : { seed: freshSeed(15) }),
    });
  return html`<div class="steps">
    ${card(
      "1. The entries",
      html`${fields(
        field("list", "Entries are", {
          choices: [
            ["names", "Names, one to a line"],
            ["tickets", "Numbered tickets"],
          ],
        }),
      )}
        ${
          byName
            ? names.view({
                label: "Names",
                example: EXAMPLE,
                error: errorFor("file"),
                more: newButton(raffle, "raffle"),
              })
            : html`${fields(
                field("tickets", "Ticket ranges", { wide: true, placeholder: "1-200, B1-B50" }),
                field("unsold", "Unsold tickets", { wide: true, placeholder: "17, 180-200" }),
              )}<div class="buttons">${newButton(raffle, "raffle")}</div>${wayBack(raffle)}`
        }
        ${entries ? html`<p>${count(entries.entries, "entry", "entries")}. Publish the list and this fingerprint before the draw:</p>${fingerprintView(entries.fingerprint)}${notes(entries.notes)}` : nothing}`,
    )}
    ${card(
      "2. The prizes",
      fields(
        field("prize", "Prizes, one to a line, in the order drawn", {
          kind: "lines",
          placeholder: "Hamper\nBook token",
        }),
        field("winners", "Winners", {
          kind: "whole",
          placeholder: `${linesOf(state.prize).length || 1}`,
        }),
        field("one_each", "One prize a person", { kind: "flag", wide: true }),
      ),
    )}
    ${card(
      "3. The draw",
      html`${fields(
        field("basis", "Draw from", {
          choices: [
            ["public", "Public numbers (checkable)"],
            ["seed", "A fresh seed"],
          ],
          hint: isPublic
            ? "Announce beforehand which future numbers you will use, such as Saturday’s lottery."
            : "Repeatable, but no proof of fairness: you could have tried other seeds.",
        }),
        isPublic
          ? field("source", "Public numbers, one source to a line", {
              kind: "lines",
              placeholder: "9319\n2 5 12 8 10",
            })
          : nothing,
      )}
        <div class="buttons"><button class="primary" ?disabled=${!ready} @click=${start}>Draw the winners</button></div>
        ${refusal && !(refusal.field in state) && !(byName && refusal.field === "file") ? message("draw-about", refusal.message) : nothing}
        ${ready ? nothing : html`<p class="hint">First enter the ${query?.current ? "public numbers" : "entries"}.</p>`}`,
    )}
  </div>`;
}
