// How lucky a line or a life has been. The engine ranks it by its number of prizes.

import { html, nothing } from "lit-html";
import { chart, look } from "../shell/ui/chart.js";
import { count, number, percent, shareOf } from "../shell/ui/format.js";
import { luckLine, luckSentence } from "../shell/ui/luck.js";
import { table, words } from "../shell/ui/table.js";

export const LUCK_CHART = "Your line among all lines";
/** A best win is worth a word if no more than this share do as well. */
const NOTABLE = 0.1;
const MOST_TICKS = 10;

/** @param {number} mean */
const averageText = (mean) =>
  mean > 0 && mean < 0.01 ? "under 0.01" : number(mean, mean < 10 ? 2 : mean < 1000 ? 1 : 0);

/** What was counted, since one big prize ranks below two small ones. @param {PrizeLuck} luck @param {string} win */
const countText = ({ prizes, mean_prizes: mean }, win) =>
  `That is ${count(prizes, win)}, where the average is ${averageText(mean)}.`;

/** @param {PrizeLuck} luck @param {string} things */
function bestText({ best }, things) {
  if (!best || best.chance.value > NOTABLE) return "";
  return `A win as good as match ${best.tier} comes to only ${shareOf(best.chance.value, things)}.`;
}

/** For sharing. @param {PrizeLuck} luck @param {string} things such as "lines" @param {string} [win] what it counts */
export function luckText(luck, things, win = "prize") {
  const basis = win === "prize" ? "That goes by the number of prizes, not their size." : "";
  return [luckSentence(luck, things), basis, bestText(luck, things)].filter(Boolean).join(" ");
}

/** @param {PrizeLuck} luck @param {string} things @param {string} [win] */
export function prizeLuck(luck, things, win = "prize") {
  const best = bestText(luck, things);
  return html`<div class="prize-luck">
    <p class="hint">${countText(luck, win)}</p>
    ${luckLine(luck, things)}${best ? html`<p>${best}</p>` : nothing}
  </div>`;
}

/** @param {DrawReply} game @param {string} heading what is counted, such as "Prizes" */
export function luckChart(game, heading) {
  const { prize_counts: counts, luck } = game;
  if (!counts || !luck) return nothing;
  const rows = Object.entries(counts).map(([wins, chance]) => ({ wins: Number(wins), chance }));
  const bars = (/** @type {typeof rows} */ some) =>
    some.map(({ wins, chance }) => ({ x: wins - 0.5, x2: wins + 0.5, y: chance }));
  const numbers = table(LUCK_CHART, rows, [
    words(heading, (row) => row.wins),
    { head: "Chance", value: (row) => row.chance, show: (row) => percent(row.chance) },
  ]);
  return chart(
    [game],
    {
      title: LUCK_CHART,
      x: `${heading} (dashed: yours)`,
      y: "Chance",
      percent: true,
      rule: { x: luck.prizes },
      // Left to itself, a short axis would be marked in halves.
      ticks: rows.length <= MOST_TICKS ? rows.map((row) => row.wins) : undefined,
      series: [
        {
          kind: "bars",
          label: "Other lines",
          ...look(0),
          points: bars(rows.filter((row) => row.wins !== luck.prizes)),
        },
        {
          kind: "bars",
          label: "Lines like yours",
          ...look(1),
          points: bars(rows.filter((row) => row.wins === luck.prizes)),
        },
      ],
    },
    numbers,
  );
}
