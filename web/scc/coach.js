// The coach's ranking of holds, and its review of a turn.

import { html, nothing } from "lit-html";
import { param, update } from "../shell/app/link.js";
import { ask } from "../shell/engine/query.js";
import { isOn } from "../shell/ui/form.js";
import { count, fixed, oneIn, percent } from "../shell/ui/format.js";
import { card, method, notes } from "../shell/ui/panels.js";
import { figures, table, words } from "../shell/ui/table.js";
import { diceColumn, facesText, positionColumn, smallDice } from "./dice.js";

const WORTH = { mean: "Mean score", need: "Chance of the score", win: "Share of the win" };
const LONGEST_FRACTION = 9;

/** @param {Advice["aim"]} aim */
export const worthText = (aim) => (/** @type {number} */ value) =>
  aim === "mean" ? fixed(value, 3) : percent(value, 4);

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
  const aside = (/** @type {Figure} */ it) =>
    [
      aim === "mean" ? "" : oneIn(it.value),
      (it.fraction?.length ?? 99) <= LONGEST_FRACTION && !Number.isInteger(it.value)
        ? it.fraction
        : "",
    ]
      .filter(Boolean)
      .join(" · ");
  return table("Holds, best first", holds, [
    diceColumn("Keep", (it) => it.keep),
    words(
      "Then",
      (it) => (it.throw ? `throw ${it.throw}` : "stand") + (isBest(it) ? " ★\u00a0best" : ""),
    ),
    figures(WORTH[aim], (it) => it.worth, worthText(aim), aside),
  ]);
}

/** @param {Coaching | undefined} coach @param {boolean} over */
export function coachCard(coach, over) {
  if (!coach) return nothing;
  const { aim, review, assumes } = coach;
  const cost = review.reduce((sum, it) => sum + it.cost.value, 0);
  const unit = aim === "mean" ? "points of mean score" : `off the ${WORTH[aim].toLowerCase()}`;
  const [best] = coach.holds;
  const verdict = cost
    ? `Those decisions cost ${worthText(aim)(cost)} ${unit}.`
    : "Perfect play: no decision cost anything.";
  const waiting = over ? verdict : "Throw, and the coach will rank your choices.";
  return card(
    "Coach",
    html`<p class="answer">${best ? `${holdText(best)}.` : waiting}</p>
      ${holdsTable(coach)}
      ${table("What each decision cost", over ? review : [], [
        positionColumn(),
        diceColumn("Kept", (it) => it.kept),
        words(
          "Best",
          (it) => facesText(it.best),
          (it) => (it.cost.value ? smallDice(it.best) : "as played"),
        ),
        figures("Cost", (it) => it.cost, worthText(aim)),
      ])}
      ${method({ method: "exact" })}${notes([assumes])}`,
  );
}
