// A system that seldom bets loses little, which must not pass for beating the edge.

import { html } from "lit-html";
import { href } from "../shell/app/link.js";
import { wholeSetting } from "../shell/app/whole-setting.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { fixed } from "../shell/ui/format.js";

/** Whether it bets less in all than the smallest bet on every other spin would come to.
 * @param {SessionSummary} odds */
export function seldomBets({ system, mean_wagered: wagered, mean_spins: spins }) {
  // A visitor's own system need not keep to the unit.
  const keepsToUnit = system === catalogue.systems.sevenreds.label;
  const smallestBet = (keepsToUnit && wholeSetting("unit")) || 1;
  return wagered.value > 0 && wagered.value < (smallestBet * spins.value) / 2;
}

/** Such as "its bets come to just 3.72 a session". @param {SessionSummary} odds */
export const littleBet = ({ mean_wagered: wagered, method }) =>
  `its bets come to ${method === "exact" ? "just" : "about"} ${fixed(wagered.value)} a session`;

export const waitingLesson = () =>
  html`<p class="note waiting-lesson">Waiting does not make a bet any better. See why in the lesson <a href=${href("/learn/nothing-is-due")}>Nothing is due</a>.</p>`;
