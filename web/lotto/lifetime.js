// Years of buying tickets, and playing on until the jackpot.

import { html, nothing } from "lit-html";
import { ensureSeed } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { chart, look } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { cash, count, number, oneIn, percent } from "../shell/ui/format.js";
import { answerCard, card, layout, meanStat, method, notes, stats } from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { figures, table, words } from "../shell/ui/table.js";
import {
  amountPanels,
  exampleNote,
  followPrizes,
  knownPrizesRequest,
  requestWithExample,
  whatIsMissing,
} from "./prizes.js";
import { gameFields } from "./settings.js";

const untilJackpot = new Run();

// Over thousands of lines a small prize's chance rounds to 1, though it is never sure.
const everColumn = figures(
  "Exact chance, ever",
  (/** @type {{ever: Figure}} */ it) => it.ever,
  (chance) => percent(Math.min(chance, 0.9999)),
  ({ value }) => (value > 1 - 1e-9 ? "all but certain" : oneIn(value)),
);

/** @typedef {Replies["lotto lifetime"]} Life */

/** Whether this life won a prize whose amount is unknown. @param {Life} life */
const wonUnknown = ({ tiers, unknown }) =>
  tiers.some((tier) => tier.wins && unknown.includes(tier.name));

/** @param {number | null} amount @param {string} currency @param {boolean} [isIncomplete] */
function inWords(amount, currency, isIncomplete = false) {
  if (amount === null || (isIncomplete && !amount)) return "unknown";
  return (isIncomplete ? "at least " : "") + cash(amount, currency);
}

/** @param {Life} life */
function answer(life) {
  const { tiers, spent, won, unknown, format } = life;
  const lines = count(life.lines, "line");
  const bought =
    spent === null ? `buy ${lines}` : `spend ${cash(spent, format.currency)} on ${lines}`;
  const unpriced = tiers.filter((tier) => unknown.includes(tier.name));
  const prizes = unpriced.reduce((sum, tier) => sum + tier.wins, 0);
  const winnings =
    prizes && !won
      ? `win ${count(prizes, "prize")} of unknown value`
      : `win back ${inWords(won, format.currency, prizes > 0)}`;
  const outcome = !prizes && !won ? "win nothing" : winnings;
  return html`<p class="answer">In this life you ${bought} and ${outcome}. The chance of ever hitting the jackpot is ${percent(tiers[0].ever.value)}.</p>
    ${notes([whatIsMissing(life, spent !== null), exampleNote("lotto lifetime")])}
    ${yearByYear(life)}`;
}

/** An amount that is wholly unknown has no line, since it would lie along 0. @param {Life} life */
function yearByYear(life) {
  const { years, format } = life;
  const wonLabel = wonUnknown(life) ? "Won, at least" : "Won";
  /** @type {{head: string, value: (row: Life["years"][number]) => number, style: number}[]} */
  const totals = [];
  if (life.won || !wonUnknown(life))
    totals.push({ head: wonLabel, value: (row) => row.won, style: 0 });
  if (life.spent !== null) totals.push({ head: "Spent", value: (row) => row.spent ?? 0, style: 1 });
  if (!totals.length) return nothing;
  /** @type {Series[]} */
  const series = totals.map(({ head, value, style }) => ({
    kind: "line",
    label: head,
    ...look(style),
    points: years.map((row) => ({ x: row.year, y: value(row) })),
  }));
  const numbers = table("Year by year", years, [words("Year", (row) => row.year), ...totals]);
  const y = `Total so far ${format.currency && `(${format.currency})`}`;
  return chart([life], { title: "One simulated life", x: "Year", y, series }, numbers);
}

/** @param {Life} life */
function details(life) {
  const { currency } = life.format;
  const isIncomplete = life.unknown.length > 0;
  const mean = meanStat("Won, exact mean", life.mean_won, (value) => cash(value, currency));
  return html`${stats([
    ["Spent", inWords(life.spent, currency)],
    ["Won in this life", inWords(life.won, currency, wonUnknown(life)), `seed ${life.seed}`],
    isIncomplete ? [mean[0], inWords(life.mean_won.value, currency, true)] : mean,
  ])}
    ${table("Ever winning each tier", life.tiers, [words("Matches", (tier) => tier.name), everColumn, { head: "Times in this life", value: (tier) => tier.wins }])}
    ${notes(life.notices)}${method(life)}`;
}

/** @param {Replies["lotto jackpot"]} wait */
function waiting({ hit, lines, years, spent, won, mean_lines: mean, format, seed, unknown }) {
  return html`<p class="answer">${hit ? "Jackpot! It took" : "No jackpot after"} ${count(Math.round(years), "year")}.</p>
    ${stats([
      ["Lines bought", number(lines), `simulated, seed ${seed}`],
      ["Spent", inWords(spent, format.currency)],
      ["Won", inWords(won, format.currency, unknown.length > 0)],
      meanStat("Lines needed, exact mean", mean, (value) => number(value, 0)),
    ])}`;
}

export function lifetimeView() {
  followPrizes("lotto lifetime");
  ensureSeed();
  const query = ask("lotto lifetime", requestWithExample("lotto lifetime"));
  const known = ask("lotto worth", knownPrizesRequest(), "known");
  const run = untilJackpot.use(
    "lotto jackpot",
    [requestWithExample("lotto jackpot")],
    "Play until I win the jackpot",
  );
  const form = new Form("lotto lifetime", [query, ...run.queries]);
  const amounts = amountPanels(form, "lotto lifetime", known.reply);
  const settings = html`${gameFields(form, "lotto lifetime")}${fields(form.field("lines"), form.field("years"))}
    ${amounts.fixed}${form.footer("Another life")}`;
  const [wait] = run.replies;
  const jackpot = card(
    "How long until the jackpot?",
    html`<p class="muted">The bar shows the chance of having won by now.</p>${run.button}${wait ? waiting(wait) : nothing}`,
  );
  return layout(
    [answerCard("A lifetime of play", query, answer, form.problem()), amounts.asked],
    settings,
    [query.reply ? card("Tier by tier", details(query.reply)) : nothing, jackpot],
  );
}
