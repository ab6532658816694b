// A session's story: its latest spin in words, its stake as a chart, and its log.

import { html, nothing } from "lit-html";
import { chart, look } from "../shell/ui/chart.js";
import { capital, number, signed } from "../shell/ui/format.js";
import { card } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { pocketChip } from "./wheel.js";

/** @param {LoggedSpin} spin */
export function spinText({ pocket, colour, result, change, stake }) {
  /** @type {Record<string, string>} */
  const special = {
    "sat out": "No bet.",
    imprisoned: "The bet goes to prison.",
    freed: "The bet is freed.",
    halved: "Half the bet comes back.",
  };
  const plain = change
    ? `${change > 0 ? "Won" : "Lost"} ${number(Math.abs(change))}.`
    : result === "lost"
      ? "The bet in prison is lost."
      : "Broke even.";
  return `${pocket} ${colour}. ${special[result] ?? plain} The stake is ${number(stake)}.`;
}

/** @param {string} title @param {LoggedSpin[]} spins */
export const logTable = (title, spins) =>
  table(
    title,
    spins,
    [
      words("Spin", (it) => it.spin),
      {
        ...words(
          "Pocket",
          (/** @type {LoggedSpin} */ it) => it.pocket,
          (it) =>
            html`${pocketChip(it.pocket, it.colour)}<span class="hidden"> ${it.colour}</span>`,
        ),
        more: { Colour: (it) => it.colour },
      },
      words("Bet", (it) => it.bets),
      {
        head: "Change",
        value: (it) => it.change,
        show: (it) => html`${signed(it.change)}<small>${capital(it.result)}</small>`,
        more: { Settled: (it) => it.result },
      },
      { head: "Stake", value: (it) => it.stake },
    ],
    { newestFirst: true, page: 10 },
  );

/**
 * @param {string} title @param {{label: string, stakes: number[][]}[]} lines
 * @param {number} start @param {unknown} source @param {unknown} [numbers]
 */
export function stakeChart(title, lines, start, source, numbers) {
  /** @type {Series[]} */
  const series = lines.map(({ label, stakes }, at) => ({
    kind: "line",
    label,
    ...look(at),
    points: stakes.map(([x, y]) => ({ x, y })),
  }));
  return chart(
    [source, lines.length],
    { title, x: "Spin", y: "Stake", rule: { y: start }, series },
    numbers,
  );
}

/** @param {{spins: LoggedSpin[], start: number} | undefined} session */
export function sessionCard(session) {
  if (!session?.spins.length) return nothing;
  const { spins, start } = session;
  const stakes = [[0, start], ...spins.map((it) => [it.spin, it.stake])];
  return card(
    "This session",
    html`${stakeChart("The stake", [{ label: "", stakes }], start, session)}${logTable("Log", spins)}`,
  );
}
