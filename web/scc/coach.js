// The coach's ranking of holds, and its review of a turn.

import { html, nothing } from "lit-html";
import { param, update } from "../shell/app/link.js";
import { ask } from "../shell/engine/query.js";
import { isOn } from "../shell/ui/form.js";
import { count, fixed, percent } from "../shell/ui/format.js";
import { card, fold, method, notes } from "../shell/ui/panels.js";
import { figures, labelled, table, words } from "../shell/ui/table.js";
import { diceColumn, facesText, positionColumn, smallDice } from "./dice.js";

/** What each aim measures: its name in the CSV, and on the page. */
const WORTH = {
  mean: { head: "Mean score", label: "Average score" },
  need: { head: "Chance of the score", label: "Chance of the score" },
  win: { head: "Share of the win", label: "Chance to win" },
};
const LONGEST_FRACTION = 15;

/** With enough digits to tell close holds apart. @param {Advice["aim"]} aim */
export const worthText = (aim) => (/** @type {number} */ value) =>
  aim === "mean" ? fixed(value, 3) : percent(value, 4);

/** In points of the score, or in percentage points of a chance. @param {Advice["aim"]} aim */
const costText = (aim) => (/** @type {number} */ cost) => {
  const points = aim === "mean" ? cost : 100 * cost;
  if (!points) return "none";
  return points < 0.005 ? "under 0.01" : fixed(points);
};

/** @param {RankedHold} hold */
export const holdText = (hold) =>
  hold.throw
    ? `Keep ${facesText(hold.keep)} and throw ${count(hold.throw, "die", "dice")}`
    : "Stand";

/** Works out a table's later seats in the background, so that advice is instant when asked for.
 * @param {number} players */
export function warmUp(players) {
  const [cargo, throws, cap] = ["cargo", "throws", "cap"].map((name) => param(name));
  ask(
    "scc advise",
    { roll: "1,1,1,1,1", throws_left: 0, after: players - 1, cargo, throws, cap },
    "warm-up",
  );
}

export const coachButton = () => {
  const on = isOn(param("coach"));
  return html`<button aria-pressed=${on} @click=${() => update({ coach: on ? null : 1 })}>Coach</button>`;
};

/** @param {Advice | Coaching} advice */
export function holdsTable({ aim, holds }) {
  const isBest = (/** @type {RankedHold} */ hold) => hold.worth.value === holds[0].worth.value;
  const worth = figures(
    WORTH[aim].head,
    (/** @type {RankedHold} */ hold) => hold.worth,
    worthText(aim),
  );
  /** @param {Figure} figure */
  const fraction = ({ fraction: text, value }) =>
    text && text.length <= LONGEST_FRACTION && !Number.isInteger(value)
      ? html`<small class="on-request">${text}</small>`
      : nothing;
  return table("Holds, best first", holds, [
    diceColumn("Keep", (hold) => hold.keep),
    words(
      "Then",
      (hold) =>
        (hold.throw ? `throw ${hold.throw}` : "stand") + (isBest(hold) ? " ★\u00a0best" : ""),
    ),
    {
      ...labelled(WORTH[aim].label, worth),
      show: (hold) => html`${worth.show?.(hold)}${fraction(hold.worth)}`,
    },
  ]);
}

/** @param {Coaching} coach */
function verdict({ aim, review }) {
  if (!review.length) return "That turn left you nothing to decide.";
  const cost = review.reduce((sum, decision) => sum + decision.cost.value, 0);
  if (!cost) return "Perfect play: no decision cost anything.";
  const amount = `${costText(aim)(cost)} ${aim === "mean" ? "points" : "percentage points"}`;
  return `Your choices took ${amount} off your ${WORTH[aim].label.toLowerCase()}.`;
}

/** @param {Coaching} coach */
const reviewTable = ({ aim, review }) =>
  table("What each decision cost", review, [
    positionColumn(),
    diceColumn("Kept", (decision) => decision.kept),
    words(
      "Best",
      (decision) => facesText(decision.best),
      (decision) => (decision.cost.value ? smallDice(decision.best) : "as played"),
    ),
    figures("Cost", (decision) => decision.cost, costText(aim)),
  ]);

/** @param {Coaching | undefined} coach @param {boolean} over */
export function coachCard(coach, over) {
  if (!coach) return nothing;
  const [best] = coach.holds;
  const waiting = over ? verdict(coach) : "Throw, and the coach will rank your choices.";
  return card(
    "Coach",
    html`<p class="answer">${best ? `${holdText(best)}.` : waiting}</p>
      ${best ? fold("Compare every choice", html`${holdsTable(coach)}${notes([coach.assumes])}`) : nothing}
      ${over && coach.review.length ? fold("Go through the turn", html`${reviewTable(coach)}${notes([coach.assumes])}`) : nothing}
      ${method({ method: "exact" })}`,
  );
}
