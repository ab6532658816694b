// Playing alone, or watching a strategy play.

import { html, nothing } from "lit-html";
import { declareGame } from "../shell/app/games.js";
import { param } from "../shell/app/link.js";
import { setting } from "../shell/app/next-game.js";
import { addMove, ensureSeed, requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { capital, count, fixed } from "../shell/ui/format.js";
import { moveButton } from "../shell/ui/move-button.js";
import { obstacleIn, obstacleNote, unless } from "../shell/ui/obstacle.js";
import { card, fold, layout, printedOutput } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { labelOf } from "../strategies/library.js";
import { coachButton, coachCard } from "./coach.js";
import { diceRow, turnText } from "./dice.js";

const HOW_TO_PLAY =
  "Find a 6 (the ship), then a 5 (the captain), then a 4 (the crew), in that order. The other dice are your cargo, and their sum is your score. Tap a die to hold or release it.";

/** @param {Replies["scc play"]} turn */
function history({ scores, transcript }) {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const turns = scores.map((score, at) => ({ turn: at + 1, score }));
  return card(
    scores.length ? "So far" : "How to play",
    html`<p>${scores.length ? `${count(scores.length, "turn")}, with a mean score of ${fixed(mean)}.` : HOW_TO_PLAY}</p>
      ${table("Scores", turns, [words("Turn", (it) => it.turn), { head: "Score", value: (it) => it.score }], { newestFirst: true, page: 5 })}
      ${fold("Transcript of this turn", html`<pre tabindex="0" role="group" aria-label="Transcript">${transcript.join("\n")}</pre>`)}`,
  );
}

declareGame("/scc", {
  kind: "dice",
  title: "Dice",
  moves: "moves",
  free: ["coach", "need"],
  describe: (params) => ({
    name: params.get("strategy")
      ? `Watching ${labelOf(params.get("strategy"), catalogue.strategies)}`
      : "Playing alone",
    detail: count(params.get("moves")?.match(/t/g)?.length ?? 0, "throw"),
  }),
});

export function turnView() {
  ensureSeed();
  const query = ask("scc play", requestFor("scc play", { moves: param("moves") }));
  const turn = query.reply;
  const form = new Form("scc play", [query]);
  const strategy = param("strategy");
  /** @type {[string, string][]} */
  const players = [["", "You"], ...(catalogue.commands["scc play"].strategy.choices ?? [])];
  const settings = html`${fields(
    form.field("strategy", {
      label: "Who chooses",
      choices: players,
      hint: catalogue.strategies[setting("strategy")]?.rule,
    }),
    form.field("dice"),
    form.field("throws"),
    form.field("cargo"),
    turn?.coach || param("need")
      ? form.field("need", {
          label: "Coach for a score of",
          placeholder: "highest mean",
          wide: true,
          keepGame: true,
        })
      : nothing,
  )}${form.footer()}`;
  const started = Boolean(turn?.throws.length);
  const deciding = started && !turn?.over && !strategy;
  const throwKey = `${turn?.seed} ${(turn?.scores.length ?? 0) - Number(turn?.over)} ${turn?.throws.length}`;
  const obstacle = obstacleIn(query);
  const toggle = unless(obstacle, (/** @type {number} */ die) => strategy || addMove(`${die}`));
  // A double tap on the last throw would sweep the score away unseen.
  const hasEnded = query.busy ? turn?.throws_left === 1 : turn?.over;
  const throwDice = (/** @type {Event} */ event) =>
    (hasEnded && isSecondTap(event)) || addMove("t");
  const progress =
    turn && started ? turnText(turn) : "Throw for a ship (6), a captain (5) and a crew (4).";
  const status = turn?.refused ? `${capital(turn.refused)}.` : progress;
  const stage = html`<div class="felt">
      ${diceRow(turn, 5, { throwKey, toggle, best: turn?.coach?.holds[0]?.held })}
      <p role="status">${obstacle ? "" : status}</p>
      <div class="buttons">
        ${moveButton("Throw", throwDice, { primary: true, obstacle })}
        ${strategy ? nothing : moveButton("Stand", () => addMove("s"), { idle: !deciding, obstacle })}${coachButton()}
      </div>
      ${obstacleNote(obstacle, form.problem())}
    </div>
    ${coachCard(turn?.coach, Boolean(turn?.over))}`;
  return layout(
    stage,
    settings,
    html`${turn ? history(turn) : nothing}${printedOutput(query.printed)}`,
  );
}
