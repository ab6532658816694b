// A match between people and bots on one device.

import { html, nothing } from "lit-html";
import { declareGame } from "../shell/app/games.js";
import { link, param } from "../shell/app/link.js";
import { addMove, ensureSeed, requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { capital, count, listed } from "../shell/ui/format.js";
import { card, layout, moveButton } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { coachButton, coachCard, warmUp } from "./coach.js";
import { diceRow, turnText } from "./dice.js";
import { players, playersEditor } from "./players.js";

/** @typedef {Replies["scc match"]} Match */

const BOT_PAUSE = 800;
const PAUSE_AFTER_A_TURN = 1600;
let botMove = { game: "", timer: 0 };

/** Lets a bot throw by itself, slowly enough to be watched. @param {Match | undefined} match */
function scheduleBot(match) {
  const game = `${link.params}`;
  if (
    !match ||
    match.up === null ||
    !match.players[match.up].bot ||
    !param("moves") ||
    botMove.game === game
  )
    return;
  clearTimeout(botMove.timer);
  const play = () => {
    botMove.game = "";
    if (link.path === "/scc/match" && `${link.params}` === game) addMove("b");
  };
  botMove = {
    game,
    timer: window.setTimeout(play, match.turn.over ? PAUSE_AFTER_A_TURN : BOT_PAUSE),
  };
}

/** @param {Match} match */
function statusText({ players: all, turn, legs, up, winners, refused }) {
  const names = (/** @type {number[]} */ seats) => listed(seats.map((seat) => all[seat].name));
  if (refused) return `${capital(refused)}.`;
  if (!turn.throws.length) return `${names([turn.player])} throws first.`;
  const parts = [`${names([turn.player])}: ${turnText(turn)}`];
  const finished =
    turn.over &&
    (up === null || !legs.at(-1)?.scores.length) &&
    legs.findLast((leg) => leg.leaders.length);
  if (finished && all.length > 1) {
    parts.push(
      finished.leaders.length > 1
        ? `A tie between ${names(finished.leaders)}!`
        : `Round ${finished.round} goes to ${names(finished.leaders)}.`,
    );
  }
  if (up === null)
    parts.push(all.length > 1 ? `The match goes to ${listed(winners)}.` : "The match is over.");
  else if (turn.over) parts.push(`Next: ${names([up])}.`);
  return parts.join(" ");
}

/** @param {Match} match */
function seats({ players: all, legs, up, to_beat: toBeat, throws_allowed: allowed }) {
  const leg = legs[legs.length - 1];
  const facts = [
    `Round ${leg.round}${leg.replay ? ", tie-break" : ""}`,
    toBeat === null ? "" : `Score to beat: ${toBeat}`,
    up === null ? "" : count(allowed, "throw"),
  ];
  return html`<p class="facts">${facts.filter(Boolean).join(" · ")}</p>
    <ol class="seats" aria-label="Order of play">
      ${leg.order.map((seat, at) => html`<li aria-current=${seat === up ? "step" : nothing}><span>${all[seat].name}</span><b>${leg.scores[at] ?? (seat === up ? "▲" : "–")}</b></li>`)}
    </ol>`;
}

/** @param {Match} match */
function scoreboard({ players: all, legs }) {
  const rows = all.map((player, seat) => ({ ...player, seat }));
  const rounds = legs.map((leg) => {
    const value = (/** @type {{seat: number}} */ it) => leg.scores[leg.order.indexOf(it.seat)];
    const show = (/** @type {{seat: number}} */ it) =>
      `${leg.leaders.length === 1 && leg.leaders[0] === it.seat ? "★ " : ""}${value(it) ?? "–"}`;
    return { head: leg.replay ? `Tie-break ${leg.round}` : `Round ${leg.round}`, value, show };
  });
  return card(
    "The match",
    table("Scoreboard", rows, [
      words("Player", (it) => it.name),
      { head: "Rounds won", value: (it) => it.wins },
      ...rounds,
    ]),
  );
}

declareGame("/scc/match", {
  kind: "match",
  title: "Dice match",
  moves: "moves",
  free: ["coach"],
  describe: (params) => ({ name: count(params.getAll("player").length || 2, "player") }),
});

export function matchView() {
  ensureSeed();
  const query = ask(
    "scc match",
    requestFor("scc match", { moves: param("moves"), player: players() }),
  );
  const match = query.reply;
  if (match) warmUp(players().length);
  const form = new Form("scc match", [query]);
  const settings = html`${playersEditor(form)}${fields(form.field("rounds"))}
    ${form.more("House rules", ["cargo", "tie", "cap", "throws"])}${form.footer("New match")}`;
  scheduleBot(query.current);
  const up = match ? match.up : 0;
  const botIsUp = up !== null && players()[up]?.startsWith("bot:");
  const turn = match?.turn;
  const turnsBegun = (match?.legs.flatMap((leg) => leg.scores).length ?? 0) - Number(turn?.over);
  const throwKey = `${match?.seed} ${turnsBegun} ${turn?.throws.length}`;
  const stage = html`<div class="felt">
      ${match ? seats(match) : nothing}
      ${diceRow(turn, 5, { throwKey, toggle: (die) => addMove(`${die}`), best: match?.coach?.holds[0]?.held })}
      <p role="status">${match ? statusText(match) : "Setting the table…"}</p>
      <div class="buttons">
        ${moveButton("Throw", () => addMove(botIsUp ? "b" : "t"), { primary: true, idle: up === null })}
        ${moveButton("Stand", () => addMove("s"), { idle: !turn?.by_hand || turn.over || !turn.throws.length })}${coachButton()}
      </div>
    </div>
    ${form.problem()}${coachCard(match?.coach, Boolean(turn?.over))}${match ? scoreboard(match) : nothing}`;
  return layout(stage, settings);
}
