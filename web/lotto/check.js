// Checking tickets against a draw or a history.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { count, listed, number } from "../shell/ui/format.js";
import { newButton } from "../shell/ui/fresh-start.js";
import { answerCard, card, column } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { skippedTable } from "../shell/ui/upload.js";
import { balls, ballsText } from "./balls.js";
import { historyInput, pastDraws } from "./history.js";
import { pool, tickets } from "./pool.js";
import { gameFields, lottoRequest } from "./settings.js";

/** @type {[string, string][]} */
const AGAINST = [
  ["draw", "One draw"],
  ["history", "A history of draws"],
];

/** @param {Replies["lotto check"]} checked */
function results({ winners, tickets: lines, draws, tiers, wrong, wrong_count: wrongLines }) {
  const rows = winners.flatMap((line) => line.wins.map((win) => ({ line, win })));
  const total = tiers.reduce((sum, it) => sum + it.wins, 0);
  const summary = winners.length
    ? `${number(winners.length)} of ${count(lines, "line")} won`
    : `None of ${count(lines, "line")} won`;
  return html`<p class="answer">${summary}${draws > 1 ? ` in ${count(draws, "draw")}` : ""}.${wrongLines ? ` ${count(wrongLines, "line")} could not be checked.` : ""}</p>
    ${skippedTable("Lines to correct", wrong)}
    ${table("Winning lines", rows, [
      words("Line", (it) => it.line.line),
      words("Name", (it) => it.line.label),
      {
        ...words(
          "Numbers",
          (/** @type {(typeof rows)[number]} */ it) => ballsText(it.line),
          (it) => balls(it.line, it.win.matched),
        ),
        more: { Matched: (it) => ballsText(it.win.matched) },
      },
      words("Tier", (it) => it.win.tier),
      ...(draws > 1
        ? [
            words(
              "Draw",
              (/** @type {(typeof rows)[number]} */ it) => it.win.date || `line ${it.win.line}`,
            ),
          ]
        : []),
    ])}
    ${total ? html`<p>In all: ${listed(tiers.map((it) => `${number(it.wins)} × tier ${it.name}`))}.${total > rows.length ? " Only each line’s best wins are listed." : ""}</p>` : nothing}`;
}

export function checkView() {
  tickets.follow();
  const useHistory = param("against") === "history";
  // Here the lottery is the pool's.
  if (useHistory) pastDraws.follow({ withSettings: false });
  const against = useHistory
    ? { history: pastDraws.value, draw: undefined }
    : { draw: param("draw").trim() };
  const request = lottoRequest("lotto check", { tickets: tickets.value, ...against });
  const query =
    tickets.value && (against.history || against.draw) ? ask("lotto check", request) : undefined;
  tickets.noteCount(query?.current?.tickets);
  const form = new Form("lotto check", [query]);
  const game = catalogue.games[request.game];
  const order = game
    ? `${game.drawn} numbers, then the ${game.extra}`
    : "The main numbers, then any extra ones";
  const input = card(
    "Check tickets",
    html`${gameFields(form, "lotto check")}${tickets.view({ label: "Your lines, each with a name if you like", open: "Open tickets", placeholder: "Ann: 3 17 29 41 58 + 12", error: form.errorFor("tickets"), more: newButton(pool, "pool") })}
      ${fields(form.field("against", { label: "Check against", fallback: "draw", choices: AGAINST }), useHistory ? nothing : form.field("draw", { wide: true, hint: `${order}.` }))}
      ${useHistory ? historyInput(form, "history", query) : nothing}`,
  );
  return column(
    input,
    query && !query.error ? answerCard("The result", query, results) : form.problem(),
  );
}
