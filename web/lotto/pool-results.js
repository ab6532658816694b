// What the lines won: the news since the last check, each member's part, and every win.

import { html, nothing } from "lit-html";
import { redraw } from "../shell/app/redraw.js";
import { copyText } from "../shell/ui/clipboard.js";
import { count, fixed, listed, number } from "../shell/ui/format.js";
import { fold, notes } from "../shell/ui/panels.js";
import { answer } from "../shell/ui/result.js";
import { minor, table, words } from "../shell/ui/table.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { skippedTable } from "../shell/ui/upload.js";
import { balls, ballsText } from "./balls.js";
import { book, markChecked, undoCheck } from "./pool-book.js";
import { privateSharing } from "./private-sharing.js";

/** @typedef {Replies["lotto check"]} Checked */
/** @typedef {{line: Checked["winners"][number], win: Checked["winners"][number]["wins"][number]}} WinRow */

/** @type {{text: string, worked: boolean} | undefined} */
let copied;

/** To the cent, however large: people are paid by these. @param {number | null} amount @param {string} currency */
const money = (amount, currency) =>
  amount === null ? "unknown" : currency + fixed(amount, Number.isInteger(amount) ? 0 : 2);

/** @param {string} text */
async function copy(text) {
  copied = { text, worked: await copyText(text) };
  redraw();
}

/** @param {Checked["news"]} news @param {boolean} isCurrent whether the reply is to what is on the page now */
function newsActions({ message, latest, draws }, isCurrent) {
  const last = book().checks.at(-1);
  const tried = copied?.text === message ? copied : undefined;
  const undo = (/** @type {Event} */ event) => isSecondTap(event) || undoCheck();
  const mark = (/** @type {Event} */ event) => isSecondTap(event) || markChecked(latest ?? "");
  return html`<div class="buttons pool-actions">
      <button aria-live="polite" ?disabled=${!isCurrent} @click=${() => copy(message)}>${tried?.worked ? "Summary copied" : "Copy the summary"}</button>
      <button class="primary" ?disabled=${!latest || !isCurrent} @click=${mark}>Mark as checked</button>
    </div>
    ${draws && !latest ? html`<p class="hint">A draw needs its date to be marked as checked.</p>` : nothing}
    ${last ? html`<p class="hint">Checked up to ${last}. <button class="quiet" @click=${undo}>Undo</button></p>` : nothing}
    ${fold("See the summary", html`<p class="pool-message">${message}</p>`, tried?.worked === false)}`;
}

/** @param {Checked} checked */
function membersTable({ news: { members, won, left_over: leftOver }, currency }) {
  if (!won || members.length < 2) return nothing;
  const parts = table("Each member’s part", members, [
    words("Member", (member) => member.name),
    { head: "Shares", value: (member) => member.shares },
    {
      head: "Amount",
      value: (member) => member.amount ?? "unknown",
      show: (member) => money(member.amount, currency),
    },
  ]);
  const rest = leftOver
    ? html`<p class="hint">Parts are rounded down, which leaves ${money(leftOver, currency)}.</p>`
    : nothing;
  const areEqual = members.every((member) => member.shares === members[0].shares);
  return html`${areEqual ? fold("See each member’s part", parts) : parts}${rest}`;
}

/** @type {WeakMap<Checked, WinRow[]>} Sorted once, since there may be tens of thousands. */
const rowsByReply = new WeakMap();

/** @param {Checked} checked */
function winRows(checked) {
  const rows =
    rowsByReply.get(checked) ??
    checked.winners
      .flatMap((line) => line.wins.map((win) => ({ line, win })))
      .sort((one, other) => one.win.recency - other.win.recency);
  rowsByReply.set(checked, rows);
  return rows;
}

/** @param {Checked} checked */
function winsTable(checked) {
  const rows = winRows(checked);
  const hasSystems = checked.lines > checked.tickets;
  const hasChecks = book().checks.length > 0;
  /** @param {WinRow} row */
  const when = ({ win }) =>
    win.date || (checked.draws > 1 && checked.read_from ? `line ${win.line}` : "");
  /** @type {import("../shell/ui/table.js").Column<WinRow>} */
  const draw = words(
    "Draw",
    when,
    (row) => html`${when(row)}${hasChecks && row.win.is_new ? html`<small>new</small>` : nothing}`,
  );
  return html`<div class="pool-wins">${table("Winning lines", rows, [
    ...(rows.some(when) ? [minor(draw)] : []),
    {
      head: "Tier",
      label: "Match",
      text: true,
      value: ({ win }) => win.tier,
      show: ({ win }) => (win.lines > 1 ? `${number(win.lines)} × ${win.tier}` : win.tier),
      more: { Lines: ({ win }) => (hasSystems ? win.lines : undefined) },
    },
    {
      head: "Amount",
      value: ({ win }) => win.amount ?? "unknown",
      show: ({ win }) => money(win.amount, checked.currency),
    },
    {
      head: "Name",
      text: true,
      value: ({ line }) => line.label,
      show: ({ line }) => line.label || `Line ${line.line}`,
      more: { Line: ({ line }) => line.line },
    },
    {
      head: "Numbers",
      text: true,
      minor: true,
      value: ({ line }) => ballsText(line),
      show: ({ line, win }) => balls(line, win.matched),
      more: { Matched: ({ win }) => ballsText(win.matched) },
    },
  ])}</div>`;
}

/** @param {Checked} checked */
function totals({ tiers, won, unknown_prizes: unknown, spent, currency }) {
  const wins = listed(tiers.map((tier) => `${number(tier.wins)} × match ${tier.name}`));
  const besides = unknown ? `, and ${count(unknown, "prize")} of unknown amount` : "";
  const sentences = [
    wins && `In all: ${wins}.`,
    won && `That is ${money(won, currency)}${besides}.`,
    spent !== null && `Playing these draws costs ${money(spent, currency)}.`,
  ];
  return html`<p>${sentences.filter(Boolean).join(" ")}</p>`;
}

/** @param {Checked} checked @param {{busy: boolean}} query */
export function results(checked, { busy }) {
  const { winners, tickets, draws, news, wrong, wrong_count: wrongLines } = checked;
  const toCorrect = skippedTable("Lines to correct", wrong);
  if (!tickets)
    return html`${answer({ title: `${checked.game}: no line to check`, sentence: news.headline, chart: "" })}${toCorrect}`;
  const entries = count(tickets, checked.lines > tickets ? "ticket" : "line");
  const howMany = `${winners.length ? number(winners.length) : "None"} of ${entries} won${draws > 1 ? ` in ${count(draws, "draw")}` : ""}.`;
  const unchecked = wrongLines ? ` ${count(wrongLines, "line")} could not be checked.` : "";
  const isPool = news.members.length > 0 || book().checks.length > 0;
  const amount = winners.length ? ` ${news.headline}` : "";
  const result = {
    title: `${checked.game}: ${howMany[0].toLowerCase()}${howMany.slice(1, -1)}`,
    sentence: (isPool ? news.headline : howMany + amount) + unchecked,
    chart: "",
  };
  return html`${answer(result)}
    ${notes(checked.notices)}${toCorrect}
    ${membersTable(checked)}${newsActions(news, !busy)}
    ${isPool ? html`<p>${howMany}</p>` : nothing}${winsTable(checked)}${totals(checked)}
    ${privateSharing("Your lines and names")}`;
}
