// Years of buying tickets, and playing on until the jackpot.

import { html, nothing } from "lit-html";
import { ensureSeed } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { chart, look } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { cash, count, number, oneIn, percent } from "../shell/ui/format.js";
import {
  answerCard,
  card,
  fold,
  layout,
  meanStat,
  method,
  notes,
  stats,
} from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { figures, table, words } from "../shell/ui/table.js";
import { gameFields, knownPrizesRequest, lottoRequest, prizeFields } from "./settings.js";

const untilJackpot = new Run();

// Over thousands of lines a small prize's chance rounds to 1, though it is never sure.
const everColumn = figures(
  "Exact chance, ever",
  (/** @type {{ever: Figure}} */ it) => it.ever,
  (chance) => percent(Math.min(chance, 0.9999)),
  ({ value }) => (value > 1 - 1e-9 ? "all but certain" : oneIn(value)),
);

/** @param {Replies["lotto lifetime"]} life */
function answer(life) {
  const { years, tiers, format } = life;
  const money = (/** @type {number} */ value) => cash(value, format.currency);
  /** @type {Series[]} */
  const series = [
    {
      kind: "line",
      label: "Won",
      ...look(0),
      points: years.map((it) => ({ x: it.year, y: it.won })),
    },
    {
      kind: "line",
      label: "Spent",
      ...look(1),
      points: years.map((it) => ({ x: it.year, y: it.spent })),
    },
  ];
  const numbers = table("Year by year", years, [
    words("Year", (it) => it.year),
    { head: "Spent", value: (it) => it.spent },
    { head: "Won", value: (it) => it.won },
  ]);
  return html`<p class="answer">In this life you spend ${money(life.spent)} on ${count(life.lines, "line")} and win back ${money(life.won)}. The chance of ever hitting the jackpot is ${percent(tiers[0].ever.value)}.</p>
    ${chart([life], { title: "One simulated life", x: "Year", y: `Total so far ${format.currency && `(${format.currency})`}`, series }, numbers)}
    ${stats([["Spent", money(life.spent)], ["Won in this life", money(life.won), `seed ${life.seed}`], meanStat("Won, exact mean", life.mean_won, money)])}
    ${notes(life.notices)}
    ${table("Ever winning each tier", tiers, [words("Matches", (it) => it.name), everColumn, { head: "Times in this life", value: (it) => it.wins }])}
    ${method(life)}`;
}

/** @param {Replies["lotto jackpot"]} wait */
function waiting({ hit, lines, years, spent, won, mean_lines: mean, format, seed }) {
  const money = (/** @type {number} */ value) => cash(value, format.currency);
  return html`<p class="answer">${hit ? "Jackpot! It took" : "No jackpot after"} ${count(Math.round(years), "year")}.</p>
    ${stats([["Lines bought", number(lines), `simulated, seed ${seed}`], ["Spent", money(spent)], ["Won", money(won)], meanStat("Lines needed, exact mean", mean, (it) => number(it, 0))])}`;
}

export function lifetimeView() {
  ensureSeed();
  const query = ask("lotto lifetime", lottoRequest("lotto lifetime"));
  const known = ask("lotto worth", knownPrizesRequest("lotto lifetime"), "known");
  const run = untilJackpot.use(
    "lotto jackpot",
    [lottoRequest("lotto jackpot")],
    "Play until I win the jackpot",
  );
  const form = new Form("lotto lifetime", [query, ...run.queries]);
  const { prices, prizes, wrong } = prizeFields(form, "lotto lifetime", known.reply);
  const settings = html`${gameFields(form, "lotto lifetime")}${fields(form.field("lines"), form.field("years"))}${prices}
    ${fold("Prizes", prizes, wrong)}${form.footer("Another life")}`;
  const [wait] = run.replies;
  const jackpot = card(
    "How long until the jackpot?",
    html`<p class="muted">The bar shows the chance of having won by now.</p>${run.button}${wait ? waiting(wait) : nothing}`,
  );
  return layout(answerCard("A lifetime of play", query, answer, form.problem()), settings, jackpot);
}
