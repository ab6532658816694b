// A system that seldom bets loses little, which must not pass for beating the edge.

import { html } from "lit-html";
import { followsOnlyPlans, isPlan, planFor } from "../plans/library.js";
import { nameOf } from "../plans/plan.js";
import { href, link } from "../shell/app/link.js";
import { wholeSetting } from "../shell/app/whole-setting.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { fixed } from "../shell/ui/format.js";

/** Of the systems that can wait, only a visitor's own code may bet less than the unit.
 * @param {string} label */
function keepsToUnit(label) {
  const plans = link.params.getAll("system").filter(isPlan);
  return (
    label === catalogue.systems.sevenreds.label ||
    followsOnlyPlans() ||
    plans.some((key) => nameOf(planFor(key)) === label)
  );
}

/** Whether it bets less in all than the smallest bet on every other spin would come to.
 * @param {SessionSummary} odds */
export function seldomBets({ system, mean_wagered: wagered, mean_spins: spins }) {
  const smallestBet = wholeSetting(keepsToUnit(system) ? "unit" : "minimum") || 1;
  return wagered.value > 0 && wagered.value < (smallestBet * spins.value) / 2;
}

/** Such as "its bets come to just 3.72 a session". @param {SessionSummary} odds */
export const littleBet = ({ mean_wagered: wagered, method }) =>
  `its bets come to ${method === "exact" ? "just" : "about"} ${fixed(wagered.value)} a session`;

export const waitingLesson = () =>
  html`<p class="note waiting-lesson">Waiting does not make a bet any better. See why in the lesson <a href=${href("/learn/nothing-is-due")}>Nothing is due</a>.</p>`;
