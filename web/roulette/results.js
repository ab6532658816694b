// A system's odds in words, figures and charts.

import { html, nothing } from "lit-html";
import { catalogue } from "../shell/engine/catalogue.js";
import { chart, dot, look } from "../shell/ui/chart.js";
import { chanceInWords, fixed, number, percent, shareOf, signed } from "../shell/ui/format.js";
import { chanceStat, fold, meanStat, method, notes, stats } from "../shell/ui/panels.js";
import { chances, means, table, words } from "../shell/ui/table.js";
import { littleBet, seldomBets, waitingLesson } from "./waiting.js";

/** @typedef {Replies["roulette odds"]} Odds */

export const BROKE = "Going broke means that the bankroll cannot cover the system’s next bet.";

/** @param {SessionSummary} odds */
function sameShare({ edge, mean_wagered: wagered, method: how }) {
  if (!wagered.value) return "It places no bet.";
  const lesson = "on the same bets, every system loses that share.";
  return how === "exact"
    ? `That is ${percent(edge)} of the ${fixed(wagered.value)} you bet: ${lesson}`
    : `In the long run you lose ${percent(edge)} of what you bet: ${lesson}`;
}

/** The chance of leaving ahead, and the average loss. @param {SessionSummary} odds */
export function aheadAndLoss({ ahead, mean_loss: loss, method: how, trials }) {
  const { low = loss.value, high = loss.value } = loss;
  const never = how === "estimated" && (ahead.value === 0 || ahead.value === 1);
  const often = never
    ? `${ahead.value ? "All" : "None"} of ${number(trials ?? 0)} sampled sessions left ahead`
    : `You leave ahead in ${how === "estimated" ? "about " : ""}${shareOf(ahead.value, "sessions")}`;
  // No system wins on average, so a sample that seems to has only missed its worst sessions.
  const average =
    low < 0 && how === "estimated"
      ? `. On average you still lose, by up to ${fixed(high)}: the sample is too small to say how much.`
      : `${never ? ", and you" : " and"} lose ${fixed(Math.abs(loss.value))} on average.`;
  return often + average;
}

/** @param {SessionSummary} odds */
function headlineText(odds) {
  if (!seldomBets(odds)) return `${aheadAndLoss(odds)} ${sameShare(odds)}`;
  const share = `You still lose ${percent(odds.edge)} of that, like every system on the same bets.`;
  return `This system seldom bets: ${littleBet(odds)}. ${share} ${aheadAndLoss(odds)}`;
}

/** @param {SessionSummary} odds */
export const lessonIfWaiting = (odds) => (seldomBets(odds) ? waitingLesson() : nothing);

/** @param {SessionSummary} odds @param {number} [goal] @returns {import("../shell/ui/result.js").Result} */
export function oddsResult(odds, goal) {
  const { system, start, ahead, method: how } = odds;
  const money = goal ? `${number(start)} to ${number(goal)}` : `from ${number(start)}`;
  const chance = chanceInWords(ahead.value);
  const often = `${how === "exact" ? "" : "about "}${chance} ${chance.endsWith("%") ? "of the time" : "times"}`;
  const finding = seldomBets(odds)
    ? `seldom bets, and still loses ${percent(odds.edge)} of what it bets`
    : `ahead ${often}`;
  return {
    title: `${system}, ${money}: ${finding}`,
    sentence: headlineText(odds),
    method: how,
  };
}

/** Every figure, on request. @param {SessionSummary} odds */
export function allFigures(odds, title = "All the figures") {
  const { mean_wagered: wagered, edge, edge_times_wagered: product, mean_loss: loss } = odds;
  const agreement =
    odds.method === "exact"
      ? "exactly the average loss"
      : `against an average loss of ${fixed(loss.value)}`;
  // Each has its name in the CSV, and its label on the page.
  const likelihoods = [
    { name: "Ends ahead", label: "Ends ahead", figure: odds.ahead },
    { name: "Goes broke", label: "Goes broke", figure: odds.broke },
  ];
  const averages = [
    { name: "Mean final stake", label: "Average final bankroll", figure: odds.mean_final },
    { name: "Mean spins", label: "Average spins", figure: odds.mean_spins },
    { name: "Mean wagered", label: "Average total bet", figure: wagered },
    { name: "Mean loss", label: "Average loss", figure: loss },
    ...(odds.mean_highest
      ? [
          {
            name: "Mean highest stake",
            label: "Average highest bankroll",
            figure: odds.mean_highest,
          },
        ]
      : []),
  ];
  const tiles = stats([
    ...likelihoods.map(({ label, figure }) => chanceStat(label, figure)),
    ...averages.map(({ label, figure }) => meanStat(label, figure)),
  ]);
  const numbers = table(
    `Figures, ${odds.method}`,
    [...likelihoods, ...averages],
    [
      words(
        "Figure",
        (row) => row.name,
        (row) => row.label,
      ),
      means("Value", (row) => row.figure, 6),
    ],
  );
  const figures = html`${tiles}
    <p>Edge × average total bet = ${percent(edge, 4)} × ${fixed(wagered.value)} = ${fixed(product.value)}, ${agreement}.</p>
    ${fold("Show with more digits", numbers, false, `${title}, digits`)}`;
  return fold(title, figures);
}

/** @param {SessionSummary} odds @param {string} [title] */
export const summary = (odds, title) => html`${method(odds, "sessions")}${allFigures(odds, title)}`;

/** @param {string} title @param {string} x @param {Bar[]} bars @param {{simulated?: Bar[], rule?: number, label?: string}} [more] */
export function barsChart(title, x, bars, { simulated = [], rule, label = "" } = {}) {
  // The far tails would squeeze the rest of the chart, so only the table has them.
  const tallest = Math.max(...bars.map((it) => it.chance.value));
  const visible = bars.filter((it) => it.chance.value > tallest / 1000);
  const within = (/** @type {Bar} */ it) =>
    it.up_to >= visible[0].up_to && it.up_to <= visible[visible.length - 1].up_to;
  const byEnd = new Map(simulated.map((it) => [it.up_to, it.chance]));
  return chart(
    [bars, simulated[0]],
    {
      title,
      x,
      y: "Chance",
      percent: true,
      rule: { x: rule },
      series: [
        {
          kind: "bars",
          label,
          ...look(0),
          points: visible.map((it) => ({ x: it.above, x2: it.up_to, y: it.chance.value })),
        },
        {
          kind: "dots",
          label: "Simulated, with 95% interval",
          colour: "var(--ink)",
          points: simulated.filter(within).map((it) => dot((it.above + it.up_to) / 2, it.chance)),
        },
      ],
    },
    table(title, bars, [
      words(
        "Range",
        (it) => `${it.above ? "over " : ""}${number(it.above)} to ${number(it.up_to)}`,
      ),
      chances("Chance", (it) => it.chance),
      ...(simulated.length
        ? [chances("Simulated", (/** @type {Bar} */ it) => byEnd.get(it.up_to))]
        : []),
    ]),
  );
}

/** @param {Odds} odds @param {Bar[]} [simulated] */
export const finalsChart = (odds, simulated) =>
  barsChart("What you leave with", "Final bankroll (dashed: the start)", odds.finals, {
    simulated,
    rule: odds.start,
    label: `Chance, ${odds.method}`,
  });

/** @param {Odds} odds */
export function bandsChart(odds) {
  const { bands, samples, percentiles, start } = odds;
  const { colour } = look(0);
  const band = (/** @type {number} */ low, /** @type {number} */ high) =>
    bands.map((it) => ({ x: it.spin, low: it.stakes[low], high: it.stakes[high] }));
  /** @type {Series[]} */
  const series = [
    { kind: "band", label: "90% of sessions", colour, faint: true, points: band(0, 4) },
    { kind: "band", label: "Half of sessions", colour, points: band(1, 3) },
    ...samples.map((stakes, at) => ({
      kind: /** @type {const} */ ("line"),
      label: at ? "" : "Sample sessions",
      colour: "var(--ink)",
      faint: true,
      points: stakes.map(([x, y]) => ({ x, y })),
    })),
    {
      kind: "line",
      label: "The middle session",
      colour,
      points: bands.map((it) => ({ x: it.spin, y: it.stakes[2] })),
    },
  ];
  const columns = percentiles.map((share, at) => ({
    head: `${share}%`,
    value: (/** @type {Odds["bands"][number]} */ it) => it.stakes[at],
  }));
  return chart(
    [odds],
    { title: "The bankroll over time", x: "Spin", y: "Bankroll", rule: { y: start }, series },
    table("Percentiles of the bankroll", bands, [words("Spin", (it) => it.spin), ...columns]),
  );
}

/** @param {SessionSummary} odds */
export const endingsTable = ({ endings }) =>
  html`${table("Why sessions end", Object.entries(endings), [
    words("Ending", ([key]) => catalogue.endings[key]),
    chances("Chance", ([, chance]) => chance),
  ])}${notes([endings.broke && BROKE])}`;

/** @param {Odds} odds @param {boolean} prison */
export function cycleTable({ cycle }, prison) {
  if (!cycle.length) return nothing;
  return html`${table(`The ${number(cycle.length)} endings of one cycle`, cycle, [
    words("Spins", (it) => it.results.join(", ")),
    { head: "Result", value: (it) => it.change, show: (it) => signed(it.change) },
    chances("Chance", (it) => it.chance),
  ])}${prison ? html`<p class="note">The cycle is shown without the prison rule, which can lengthen it without end.</p>` : nothing}`;
}
