// Placing chips by hand.

import { html } from "lit-html";
import { declareGame } from "../shell/app/games.js";
import { param } from "../shell/app/link.js";
import { action } from "../shell/app/redraw.js";
import { addMove, ensureSeed, requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { count, fixed, number, oneIn, percent } from "../shell/ui/format.js";
import { layout, moveButton, stats } from "../shell/ui/panels.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { feltLayout } from "./layout.js";
import { sessionCard, spinText } from "./log.js";
import { TABLE_RULES } from "./settings.js";
import { wheel, wheelOf } from "./wheel.js";

const CHIPS = [1, 5, 25, 100];
let chip = 5;

const move = (/** @type {string} */ text) => addMove(text, ".");

/** @param {Replies["roulette table"] | undefined} game */
function statusText(game) {
  if (game?.refused) return game.refused;
  const last = game?.spins.at(-1);
  if (game?.total && !game.in_prison) return `${number(game.total)} on the table.`;
  return last ? spinText(last) : "Tap a number, or a line or corner between numbers.";
}

/** @param {Replies["roulette table"]} game */
const standing = ({ stake, total, in_prison: inPrison, profit, edge, mean_loss: loss }) =>
  stats([
    ["In hand", number(stake)],
    [inPrison ? "In prison" : "On the table", number(total)],
    [
      "Chance of profit",
      profit ? percent(profit.value) : "–",
      profit ? oneIn(profit.value) : "\u00a0",
    ],
    [
      "House edge",
      edge ? percent(edge.value) : "–",
      loss ? `${fixed(loss.value)} lost on average` : "\u00a0",
    ],
  ]);

declareGame("/roulette/table", {
  kind: "table",
  title: "Roulette by hand",
  moves: "moves",
  separator: ".",
  describe: (params) => ({
    name: `${wheelOf(params.get("wheel") ?? "").name} table`,
    detail: count(
      params
        .get("moves")
        ?.split(".")
        .filter((it) => it === "s").length ?? 0,
      "spin",
    ),
  }),
});

/** A double tap would add a spin with no chips on the table. @param {Event} event */
const spin = (event) => isSecondTap(event) || move("s");

export function byHandView() {
  ensureSeed();
  const query = ask("roulette table", requestFor("roulette table"));
  const game = query.reply;
  const form = new Form("roulette table", [query]);
  const settings = html`${fields(
    form.field("wheel"),
    form.field("stake"),
    TABLE_RULES.map((name) => form.field(name)),
  )}${form.footer()}`;
  const last = game?.spins.at(-1);
  const minimum = Number(param("minimum")) || 1;
  const chips = [...new Set([...CHIPS, minimum])].sort((a, b) => a - b);
  const pick = (/** @type {number} */ value) =>
    action(() => {
      chip = value;
    });
  const stage = html`<div class="felt by-hand">
      <div class="wheel-side">${wheel(param("wheel"), last)}<div>${game ? standing(game) : ""}</div></div>
      ${feltLayout(wheelOf(param("wheel")), game?.bets ?? [], last?.pocket, (key) => move(`${chip}x${key}`))}
      <div class="tray">
        <p role="status">${statusText(game)}</p>
        <div class="buttons">
          <span class="chips" role="group" aria-label="Chip">
            ${chips.map((value) => html`<button class="chip" aria-label="Chip of ${value}" aria-pressed=${value === chip} @click=${pick(value)}>${value}</button>`)}
          </span>
          ${moveButton("Spin", spin, { primary: true })}
          ${moveButton("Undo", () => move("u"))}${moveButton("Clear", () => move("c"))}${moveButton("Repeat", () => move("r"))}
        </div>
      </div>
    </div>
    ${form.problem()}`;
  return layout(stage, settings, sessionCard(game));
}
