// The felt of the Play view: the drum, the balls drawn, the player's line and the moves.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { param, update } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { number } from "../shell/ui/format.js";
import { moveButton } from "../shell/ui/move-button.js";
import { obstacleNote } from "../shell/ui/obstacle.js";
import { ballsText, droppingBalls, drum, litLine } from "./balls.js";
import { playLine } from "./lines.js";
import { ignoreTapThrough, slipButton } from "./slip.js";
import { bestRound, lineLuck, tally, verdictText } from "./tally.js";

/** @typedef {import("../shell/ui/obstacle.js").Obstacle} Obstacle */

/** @param {"draws" | "picks"} name */
const limitOf = (name) => catalogue.commands["lotto draw"][name].limits?.[1] ?? 0;

/** @param {"draws" | "picks"} name */
const isAtLimit = (name) => Number(param(name)) === limitOf(name);

/**
 * Adds to a count of moves, up to its limit. A damaged count stays, so that its message does too.
 * @param {"draws" | "picks"} name @param {number} more
 */
function addTo(name, more) {
  const made = Number(param(name));
  const canAdd = Number.isInteger(made) && made >= 0 && made < limitOf(name);
  if (canAdd) update({ [name]: Math.min(made + more, limitOf(name)) });
  return canAdd;
}

function quickPick() {
  if (addTo("picks", 1)) playLine(`q${param("picks")}`);
}

/** @param {Obstacle | undefined} obstacle @param {unknown} problem */
function moves(obstacle, problem) {
  /** @param {string} label @param {number} times */
  const draw = (label, times) =>
    moveButton(label, () => addTo("draws", times), {
      primary: times === 1,
      idle: isAtLimit("draws"),
      obstacle,
    });
  return html`<div class="buttons">${draw("Draw", 1)}${draw("10 draws", 10)}${draw("1,000 draws", 1000)}</div>
    <div class="buttons">${slipButton()}${moveButton("Quick pick", quickPick, { idle: isAtLimit("picks"), obstacle })}</div>
    ${obstacleNote(obstacle, problem)}`;
}

/** @param {PlayedDraw} draw @returns {Draw[]} */
export const roundsOf = (draw) => [draw, ...(draw.later_rounds ?? [])];

/** @param {DrawReply | undefined} game */
export function statusText(game) {
  if (!game?.draws) return `The drum is ready${game ? `: ${game.game}` : ""}.`;
  const rounds = roundsOf(game).map(({ balls, extra }, at) => {
    const name = at ? `Round ${at + 1}` : `Draw ${number(game.draws)}`;
    return `${name}: ${balls.join(" ")}.${extra.length ? ` ${game.format.extra}: ${extra.join(" ")}.` : ""}`;
  });
  return rounds.join(" ");
}

function limitText() {
  if (isAtLimit("draws")) return `A game ends at ${number(limitOf("draws"))} draws.`;
  return isAtLimit("picks") ? `A game has ${number(limitOf("picks"))} quick picks at most.` : "";
}

/** How the line on show did in the latest draw, unless it has been changed since. @param {DrawReply} game */
const latestResults = ({ played, next_line: line, results }) =>
  played && line && ballsText(played) === ballsText(line) ? results : undefined;

/** Stand-ins that keep the place of balls to come. @param {number} main @param {number} extra */
const standIns = (main, extra) => ({ balls: Array(main).fill(1), extra: Array(extra).fill(1) });

/** @param {DrawReply | undefined} game @param {number} rounds */
function ballsDrawn(game, rounds) {
  if (!game?.draws) {
    const waiting = standIns(game?.format.drawn ?? 1, game?.extra_drawn ?? 0);
    return Array.from(
      { length: rounds },
      () => html`<div class="round to-come">${droppingBalls(waiting, [])}</div>`,
    );
  }
  const results = latestResults(game);
  return roundsOf(game).map(
    (draw, at) =>
      html`<div class="round">${droppingBalls(draw, game.orders[at], results?.[at].matched)}</div>`,
  );
}

/** @param {DrawReply | undefined} game */
function ownLine(game) {
  if (!game?.next_line) {
    const waiting = standIns(game?.format.picks ?? 1, game?.slip[1]?.pick ?? 0);
    return html`<div class="to-come" aria-hidden="true">${litLine(waiting)}</div><p class="muted">You have no line yet.</p>`;
  }
  const results = latestResults(game);
  const best = results ? bestRound(results, game) : 0;
  return litLine(game.next_line, results?.[best].matched, game.orders[best]);
}

/** @param {DrawReply | undefined} game */
function verdict(game) {
  const results = game && latestResults(game);
  const invitation = game?.next_line
    ? `This is your line from draw ${number(game.draws + 1)} on.`
    : "Pick your numbers, or take a quick pick.";
  const isWin = results?.some((result) => result.tier);
  return html`<p class="verdict ${isWin ? "win" : ""}" aria-live="polite">${results ? verdictText(results, game) : invitation}</p>`;
}

/** @param {DrawReply | undefined} game @param {Obstacle | undefined} obstacle
 * @param {unknown} problem an error that no field shows */
export function drawTable(game, obstacle, problem) {
  const rounds = game?.format.rounds ?? 1;
  // New elements for each draw, so that its animation runs.
  const anew = (/** @type {unknown} */ content) => keyed(`${game?.seed} ${game?.draws}`, content);
  const mixing = html`<div class=${game?.draws ? "mixing" : ""}>${drum(game?.format.balls ?? 30, game?.in_drum)}</div>`;
  return html`<div class="felt lotto-table ${rounds > 1 ? "several-rounds" : ""}" @click=${ignoreTapThrough}>
    <div class="drum-and-tally">${anew(mixing)}${tally(game)}</div>
    ${anew(html`${ballsDrawn(game, rounds)}<div class="line-place">${ownLine(game)}</div>`)}
    ${verdict(game)}
    ${moves(obstacle, problem)}
    <p role="status">${obstacle ? "" : statusText(game)} ${limitText()}</p>
    ${lineLuck(game)}
  </div>`;
}
