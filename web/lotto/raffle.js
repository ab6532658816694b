// Revealing a raffle's winners, one at a time.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { action, redraw } from "../shell/app/redraw.js";
import { tabState } from "../shell/app/storage.js";
import { ask } from "../shell/engine/query.js";
import { download } from "../shell/ui/download.js";
import { message } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { answerCard, moveButton, notes } from "../shell/ui/panels.js";
import { picksTable } from "./picks.js";
import { fingerprintView, raffleSetup } from "./raffle-setup.js";

/** @typedef {Replies["lotto raffle"]} Raffle */

/** @type {{request?: Record<string, unknown>, absent: number[], revealed: number, showing: number, inSetup: boolean}} */
const notDrawn = { request: undefined, absent: [], revealed: 0, showing: 0, inSetup: false };
const draw = tabState("raffle", notDrawn);
/** @type {Problem | undefined} */
let refusal;

const start = action((/** @type {Record<string, unknown>} */ request) => {
  refusal = undefined;
  draw.keep({ ...notDrawn, request });
});

/** @param {RafflePick} pick */
const redrawFor = (pick) =>
  action(() => {
    refusal = undefined;
    if (!draw.state.absent.includes(pick.pick))
      draw.keep({ absent: [...draw.state.absent, pick.pick], showing: pick.place ?? 0 });
  });

/** @param {Event} event */
function toggleFullScreen({ target }) {
  const stage = /** @type {Element} */ (target).closest(".projector");
  (document.fullscreenElement ? document.exitFullscreen() : stage?.requestFullscreen())?.catch(
    () => {},
  );
}

/** @param {Raffle} raffle */
function projector({ picks, winners, entries }) {
  const { revealed, showing } = draw.state;
  const winner = picks.find((it) => it.place === showing && it.status === "won");
  const reveal = (/** @type {number} */ upTo) => draw.keep({ revealed: upTo, showing: upTo });
  const next = action(() => reveal(Math.min(winners.length, draw.state.revealed + 1)));
  const done = revealed >= winners.length;
  return html`<div class="felt projector">
    <div role="status">
      <p class="prize">${winner ? winner.prize : `${count(entries, "entry", "entries")}, ${count(winners.length, "prize")}`}</p>
      ${keyed(winner?.pick, html`<p class="winner">${winner ? winner.name : "Ready to draw"}</p>`)}
    </div>
    <p>${revealed} of ${winners.length} revealed</p>
    ${message("absent-about", refusal?.message)}
    <div class="buttons">
      ${moveButton("Reveal the next winner", next, { primary: true, idle: done })}
      ${winner ? html`<button @click=${redrawFor(winner)}>Absent: draw again</button>` : nothing}
      ${done ? nothing : html`<button @click=${action(() => reveal(winners.length))}>Reveal all</button>`}
      ${document.fullscreenEnabled ? html`<button @click=${toggleFullScreen}>Full screen</button>` : nothing}
    </div>
  </div>`;
}

const backToSetup = () =>
  html`<button @click=${action(() => draw.keep({ inSetup: true }))}>Back to the set-up</button>`;

/** @param {Raffle} raffle */
function result({ picks, winners, record, basis, key, fingerprint, entries }) {
  const done = draw.state.revealed >= winners.length;
  const shown = picks.filter(
    (it) => done || (it.place !== null && it.place <= draw.state.revealed),
  );
  const save = () =>
    download("raffle-record.json", JSON.stringify(record, null, 1), "application/json");
  const absent = (/** @type {RafflePick} */ it) =>
    it.status === "won"
      ? html`<button class="quiet" aria-label="Mark absent: pick ${it.pick}" @click=${redrawFor(it)}>Mark absent</button>`
      : nothing;
  return html`${picksTable(shown, absent)}
      <p>The list has ${count(entries, "entry", "entries")}, and its fingerprint is</p>${fingerprintView(fingerprint)}
      <p>The key is <code>${key}</code></p>${notes([basis])}
      <div class="buttons">
        <button class="primary" ?disabled=${!done} @click=${save}>Save the record</button>
        <button ?disabled=${!done} @click=${() => print()}>Print</button>
        ${backToSetup()}
      </div>`;
}

/** A draw from a fresh seed cannot be made again, so a stray click must not lose it. */
const lastDraw = () =>
  html`<div class="banner">
    <p>The last draw is kept until you draw again.</p>
    <button @click=${action(() => draw.keep({ inSetup: false }))}>Back to the draw</button>
  </div>`;

export function raffleView() {
  const { request, absent, inSetup } = draw.state;
  if (!request) return raffleSetup(start, refusal);
  if (inSetup) return html`${lastDraw()}${raffleSetup(start, refusal)}`;
  const query = ask("lotto raffle", { ...request, absent });
  const { reply, error, busy, stopped } = query;
  if (error && !busy) {
    // Go back to before the step that was refused, and say why there.
    refusal = error;
    draw.keep(error.field === "absent" ? { absent: absent.slice(0, -1) } : notDrawn);
    redraw();
  }
  return html`${reply ? projector(reply) : nothing}${answerCard("Raffle result", query, result)}
    ${stopped ? html`<div class="buttons">${backToSetup()}</div>` : nothing}`;
}
