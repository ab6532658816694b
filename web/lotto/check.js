// Checking tickets against a draw or a history.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { capital, count, listed, number } from "../shell/ui/format.js";
import { newButton } from "../shell/ui/fresh-start.js";
import { answerCard, card, column, fold, notes } from "../shell/ui/panels.js";
import { previewPanel } from "../shell/ui/preview.js";
import { withRole } from "../shell/ui/roles.js";
import { table, words } from "../shell/ui/table.js";
import { question, skippedTable } from "../shell/ui/upload.js";
import { balls, ballsText } from "./balls.js";
import { historyInput, isMisfit, pastDraws } from "./history.js";
import { pool, TICKET_ANSWERS, tickets } from "./pool.js";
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

/** @param {Problem | undefined} error */
const isAboutTickets = (error) => ["tickets", ...TICKET_ANSWERS].includes(error?.field ?? "");

/** How the tickets were read, and the ways to correct that.
 * @param {Form} form @param {{reply?: Replies["lotto check"], error?: Problem} | undefined} query
 * @param {string | null | undefined} extra the name of the game's extra ball */
function ticketReading(form, query, extra) {
  const { reply, error } = query ?? {};
  const asked = isAboutTickets(error) ? question(form, error) : nothing;
  const { preview, first_tickets: first = [], ticket_notes: lines = [] } = reply ?? {};
  const panel = previewPanel(tickets, form, {
    // Loose lines are shown as tickets below, which says more than the lines themselves.
    preview: preview && !preview.columns.length ? { ...preview, rows: [] } : preview,
    error: isAboutTickets(error) ? error : undefined,
    roles: { name: "Name", ball: "Ball", extra: capital(extra || "extra ball"), "": "Not used" },
    setRole(role, at) {
      if (!preview) return;
      const columns = withRole(preview.columns, role, at);
      form.change({
        ticket_name: columns.name?.join(",") ?? "none",
        ticket_balls: columns.ball?.join(",") ?? "none",
        ticket_extra: columns.extra?.join(",") ?? "none",
        // One change may void every line until the next is made, and the preview must stay.
        skip_wrong: "1",
        ticket_spare: "none",
      });
    },
  });
  const understood = table("The first tickets", first, [
    words("Line", (it) => it.line),
    words("Name", (it) => it.label),
    words("Numbers", ballsText, (it) => balls(it)),
  ]);
  return html`${asked}${panel}${notes(lines)}${first.length ? fold("See how the first tickets were read", understood) : nothing}`;
}

/** The history has its own notes and questions. @param {{reply?: Replies["lotto check"], error?: Problem} | undefined} query */
function historyPart(query) {
  const { reply, error } = query ?? {};
  return {
    error: isAboutTickets(error) ? undefined : error,
    reply: reply && { ...reply, notes: reply.notes.slice(reply.ticket_notes.length) },
  };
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
  // The history asks about its own game, with the ones that fit.
  const gameForm = isMisfit(query?.error) ? new Form("lotto check", []) : form;
  const game = catalogue.games[request.game];
  const order = game
    ? `${game.drawn} numbers, then the ${game.extra}`
    : "The main numbers, then any extra ones";
  const input = card(
    "Check tickets",
    html`${gameFields(gameForm, "lotto check")}${tickets.view({ label: "Your lines, each with a name if you like", open: "Open tickets", placeholder: "Ann: 3 17 29 41 58 + 12", error: form.errorFor("tickets"), more: newButton(pool, "pool") })}
      ${ticketReading(form, query, game?.extra)}
      ${fields(form.field("against", { label: "Check against", fallback: "draw", choices: AGAINST }), useHistory ? nothing : form.field("draw", { wide: true, hint: `${order}.` }))}
      ${useHistory ? historyInput(form, "history", historyPart(query)) : nothing}`,
  );
  return column(
    input,
    query && !query.error ? answerCard("The result", query, results) : form.problem(),
  );
}
