// Laying a stage's chips.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chipPicker } from "../roulette/chip-picker.js";
import { feltLayout } from "../roulette/layout.js";
import { control, fields } from "../shell/ui/form.js";
import { capital } from "../shell/ui/format.js";
import { moveButton } from "../shell/ui/move-button.js";
import { card, fold, notes } from "../shell/ui/panels.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { bench } from "./bench.js";
import { wholeFrom } from "./plan.js";
import { betOn, MOVING_SPOTS, spotName } from "./spots.js";

const CHIPS = [1, 5, 25];
const NO_HOT_NUMBERS =
  "There are no hot or cold numbers to pick. A fair wheel has no memory, so they have the odds of any other numbers.";
let chip = CHIPS[0];

/** Adds the chosen chip, so many times over, to each spot.
 * @param {WheelData} wheel @param {import("./plan.js").Stage["bets"]} layout */
function lay(wheel, layout) {
  bench.edit(({ bets }) => {
    for (const [key, times] of Object.entries(layout)) {
      const spot = Object.keys(bets).find((laid) => betOn(wheel, laid)?.key === key) ?? key;
      bets[spot] = (Number(bets[spot]) || 0) + chip * Number(times);
    }
  });
}

function stageButtons() {
  const { stages } = bench.plan;
  if (stages.length < 2) return nothing;
  return html`<div class="buttons stages" role="group" aria-label="Stage">
    ${stages.map((_, at) => html`<button aria-pressed=${at === bench.stageAt} @click=${() => bench.showStage(at)}>Stage ${at + 1}</button>`)}
  </div>`;
}

/** @param {WheelData} wheel */
export function felt(wheel) {
  const placed = Object.entries(bench.stage.bets).flatMap(([spot, chips]) => {
    const bet = betOn(wheel, spot);
    return bet ? [{ ...bet, on: bet.name, amount: Number(chips) || 0 }] : [];
  });
  const pick = (/** @type {number} */ value) => {
    chip = value;
  };
  const clear = () => bench.edit((stage) => Object.assign(stage, { bets: {} }));
  return html`<div class="felt plan-felt">
    ${stageButtons()}
    ${feltLayout(wheel, placed, undefined, (key) => lay(wheel, { [key]: 1 }))}
    <div class="buttons plan-tray">
      ${chipPicker(CHIPS, chip, pick)}
      ${moveButton("Undo", () => bench.undo(), { idle: !bench.canUndo })}${moveButton("Clear", clear)}
    </div>
  </div>`;
}

/** @param {WheelData} wheel */
function callBets(wheel) {
  if (!wheel.calls.length)
    return html`<p class="hint">The European wheel also takes call bets, such as Voisins.</p>`;
  const { calls, clockwise } = wheel;
  const sectors = calls.filter(({ key }) => !key.startsWith("neighbours"));
  /** @param {string} pocket */
  const layNeighbours = (pocket) =>
    lay(wheel, calls.find(({ key }) => key === `neighbours${pocket}`)?.bets ?? {});
  const pockets = clockwise.toSorted((a, b) => Number(a) - Number(b));
  return html`<div class="spot-buttons" role="group" aria-label="Call bets">
      ${sectors.map(({ name, bets }) => html`<button @click=${() => lay(wheel, bets)}>${name}</button>`)}
    </div>
    ${fields(
      control("neighbours", {
        label: "A number and its neighbours",
        value: "",
        choices: [
          ["", "Choose…"],
          ...pockets.map((name) => /** @type {[string, string]} */ ([name, name])),
        ],
        set: (pocket) => pocket && layNeighbours(pocket),
      }),
    )}`;
}

/** @param {[string, import("./plan.js").Whole]} bet */
function amountRow([spot, chips]) {
  const name = spotName(spot);
  /** @param {Event} event */
  function typed({ target }) {
    const { value } = /** @type {HTMLInputElement} */ (target);
    bench.edit(({ bets }) => Object.assign(bets, { [spot]: wholeFrom(value) }));
  }
  const remove = (/** @type {Event} */ event) =>
    isSecondTap(event) || bench.edit(({ bets }) => delete bets[spot]);
  return html`<li>
    <input inputmode="numeric" autocomplete="off" aria-label="Chips on ${name}" .value=${live(`${chips}`)} @input=${typed}>
    <span>on ${name}</span>
    <button class="quiet" aria-label="Remove the chips on ${name}" @click=${remove}>Remove</button>
  </li>`;
}

/** The chips in words, and the bets that the felt has no box for.
 * @param {WheelData} wheel @param {unknown} problem */
export function chipsCard(wheel, problem) {
  const bets = Object.entries(bench.stage.bets);
  const moving = html`<div class="spot-buttons" role="group" aria-label="By the last number">
    ${[...MOVING_SPOTS].map(([spot, name]) => html`<button @click=${() => lay(wheel, { [spot]: 1 })}>${capital(name)}</button>`)}
  </div>`;
  return card(
    bench.plan.stages.length > 1 ? `The chips of stage ${bench.stageAt + 1}` : "The chips",
    html`${fold("Follow the last number, or call a bet", html`<div class="more-bets">${moving}${callBets(wheel)}</div>`)}
      ${bets.length ? html`<ul class="amounts">${bets.map(amountRow)}</ul>` : html`<p class="muted">Tap a number, or a line or corner between numbers.</p>`}
      ${problem}${notes([NO_HOT_NUMBERS])}`,
  );
}
