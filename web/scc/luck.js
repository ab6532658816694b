// How lucky a finished turn was.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { chart, look, wholeTicks } from "../shell/ui/chart.js";
import { isOn } from "../shell/ui/form.js";
import { luckSentence } from "../shell/ui/luck.js";
import { chances, table, words } from "../shell/ui/table.js";
import { REAL } from "./real-dice.js";

/** @typedef {Replies["scc odds"]} Odds */

/**
 * The odds that turns are held against. One reply places every score, so it serves a whole game.
 * It is a query of its own, which no move waits for.
 * @param {{strategy: string, dice?: undefined, throws?: number}} settings those not from the address
 */
export const askYardstick = (settings) =>
  ask("scc odds", requestFor("scc odds", { seed: 0, turns: undefined, ...settings }), "luck");

/**
 * The odds, once they are final: a first rough sample would give one verdict, and then another.
 * A score that they do not place is left over from a game with more dice.
 * @param {import("../shell/engine/query.js").Query<Odds>} query @param {number | undefined} score
 */
export const oddsPlacing = ({ busy, reply }, score) =>
  !busy && score !== undefined && reply?.luck[score] ? reply : undefined;

/** @param {Odds} odds @param {number} score @returns {import("../shell/ui/luck.js").Luck} */
export const luckOf = (odds, score) => ({ ...odds.luck[score], method: odds.method });

/** @param {string} title @param {Odds} odds @param {number} score */
export function luckChart(title, odds, score) {
  const scores = Object.keys(odds.luck).map(Number);
  const bar = (/** @type {number} */ at) => ({
    x: at - 0.42,
    x2: at + 0.42,
    y: odds.luck[at].equal.value,
  });
  const others = scores.filter((other) => other !== score);
  return chart(
    [odds, score],
    {
      title,
      x: "Score",
      y: "Chance",
      percent: true,
      rule: { x: score },
      ticks: wholeTicks(0, scores.length - 1),
      series: [
        { kind: "bars", label: "Other scores", ...look(0), points: others.map(bar) },
        { kind: "bars", label: `Last turn: ${score} (dashed)`, ...look(1), points: [bar(score)] },
      ],
    },
    table("How each score compares", scores, [
      words("Score", (row) => row),
      chances("Less", (row) => odds.luck[row].worse),
      chances("The same", (row) => odds.luck[row].equal),
      chances("More", (row) => odds.luck[row].better),
    ]),
  );
}

/** The score just made in a match. A tapped-in one says nothing of the throws that a cap allowed.
 * @param {Replies["scc match"]} match */
function latestScore({ turn, last_score: last }) {
  if (turn.over) return turn.score;
  const wasTappedIn = param(REAL) === "scores" && !turn.throws.length;
  return wasTappedIn && !isOn(param("cap")) ? last?.score : undefined;
}

/** People and bots are all held against the same play. @param {Replies["scc match"]} match */
export function matchLuck(match) {
  if (!match.last_score) return nothing;
  const throws = match.turn.throws_allowed;
  const score = latestScore(match);
  const odds = oddsPlacing(askYardstick({ strategy: "best", dice: undefined, throws }), score);
  if (!odds || score === undefined) return nothing;
  const verdict = luckSentence(luckOf(odds, score), "turns played for the best average");
  return html`That ${score} is ${verdict[0].toLowerCase()}${verdict.slice(1)}`;
}
