// Drawing the balls.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { declareGame } from "../shell/app/games.js";
import { param } from "../shell/app/link.js";
import { addOne, ensureSeed } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { card, layout, moveButton, notes } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { balls, ballsText, droppingBalls, drum } from "./balls.js";
import { gameFields, lottoRequest } from "./settings.js";

/** @param {string} title @param {Draw[]} draws */
function listOf(title, draws) {
  const rows = draws.map((draw, at) => ({ draw, number: at + 1 }));
  return table(
    title,
    rows,
    [
      words("No.", (it) => it.number),
      words(
        "Numbers",
        (it) => ballsText(it.draw),
        (it) => balls(it.draw),
      ),
    ],
    { newestFirst: true, page: 10 },
  );
}

declareGame("/lotto", {
  kind: "draws",
  title: "Lotto draws",
  moves: "draws",
  counted: true,
  free: ["picks"],
  describe(params) {
    const games = new Map(catalogue.commands["lotto draw"].game.choices);
    return {
      name: games.get(params.get("game") ?? "plain") ?? "Lotto",
      detail: count(Number(params.get("draws")), "draw"),
    };
  },
});

export function drawView() {
  ensureSeed();
  const query = ask("lotto draw", lottoRequest("lotto draw", { draws: param("draws") || "0" }));
  const game = query.reply;
  const form = new Form("lotto draw", [query]);
  const settings = html`${gameFields(form, "lotto draw")}${notes(game?.notices)}${form.footer()}`;
  const latest = game?.balls.length ? game : undefined;
  const extra = latest?.extra.length ? ` ${latest.format.extra}: ${latest.extra.join(" ")}.` : "";
  const status = latest
    ? `Draw ${latest.earlier.length + 1}: ${latest.balls.join(" ")}.${extra}`
    : `The drum is ready${game ? `: ${game.game}` : ""}.`;
  const stage = html`<div class="felt">
      ${keyed(`${latest?.seed} ${latest?.earlier.length}`, html`<div class=${latest ? "mixing" : ""}>${drum(game?.format.balls ?? 30)}</div>${droppingBalls(latest ?? { balls: [], extra: [], order: [] })}`)}
      <p role="status">${status}</p>
      <div class="buttons">${moveButton("Draw", () => addOne("draws"), { primary: true })}${moveButton("Quick pick", () => addOne("picks"))}</div>
    </div>
    ${form.problem()}`;
  const lists =
    game?.earlier.length || game?.picks.length
      ? card("So far", [listOf("Quick picks", game.picks), listOf("Earlier draws", game.earlier)])
      : nothing;
  return layout(html`${stage}${lists}`, settings);
}
