// Several systems at once: their odds, a race, and the stake that each needs.

import { html, nothing } from "lit-html";
import { ensureSeed, requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { chart, look } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { listed, number, percent } from "../shell/ui/format.js";
import {
  answerCard,
  card,
  layout,
  method,
  notes,
  slips,
  withoutSlips,
} from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { chances, figures, means, table, words } from "../shell/ui/table.js";
import { bestForGoal, bestPlayLink, shortfall, shortfallText } from "./goal.js";
import { stakeChart } from "./log.js";
import { BROKE } from "./results.js";
import { sessionFields } from "./settings.js";
import { chosenSystems, severalSystems } from "./systems.js";

/** @typedef {Replies["roulette compare"]} Comparison @typedef {Comparison["systems"][number]} Row */

// In the order of the series colours, so that the goal is green and going broke is red.
const ENDING_LOOKS = ["goal", "floor", "spins", "limit", "broke", "left", "trailing"];
const bankroll = new Run();

/** @param {Comparison} comparison */
function endingsChart(comparison) {
  const { systems } = comparison;
  const reached = systems.map(() => 0);
  const endings = Object.entries(catalogue.endings).filter(([key]) =>
    systems.some((it) => it.endings[key]),
  );
  /** @type {Series[]} */
  const series = endings.map(([key, label]) => ({
    kind: "bars",
    label,
    ...look(ENDING_LOOKS.indexOf(key)),
    points: systems.map((it, at) => {
      const x = reached[at];
      reached[at] += it.endings[key]?.value ?? 0;
      return { row: it.system, x, x2: reached[at] };
    }),
  }));
  const columns = endings.map(([key, label]) =>
    chances(label, (/** @type {Row} */ it) => it.endings[key]),
  );
  return chart(
    [comparison],
    {
      title: "Why sessions end",
      x: "Share of sessions, in legend order",
      y: "",
      rows: systems.map((it) => it.system),
      series,
    },
    table("Endings", systems, [words("System", (it) => it.system), ...columns]),
  );
}

/** Who leads, in words. Python says who is clear of the rest and who is level.
 * @param {Comparison} comparison @param {boolean} stopped */
function verdict({ systems, goal_leaders: forGoal, ahead_leaders: forAhead }, stopped) {
  const keys = forGoal ?? forAhead;
  if (!keys)
    return stopped
      ? "Stopped part-way, so no system is named the best."
      : "These are the figures so far: it is too soon to name the best.";
  const leaders = systems.filter((row) => keys.includes(row.key));
  const chances = leaders.map((row) => (row.goal ?? row.ahead).value).sort((a, b) => a - b);
  const [least, most] = [chances[0], chances[chances.length - 1]].map((chance) => percent(chance));
  const [does, doing] = forGoal
    ? ["reaches the goal", "reaching the goal"]
    : ["ends ahead", "ending ahead"];
  if (chances.every((chance) => !chance)) return `None of them ${does}.`;
  if (leaders.length === 1)
    return `${leaders[0].system} ${does} most often: in ${most} of sessions.`;
  const level = leaders.every((row) => row.method === "exact") ? "level" : "too close to call";
  const often = least === most ? most : `${least} to ${most}`;
  return `${listed(leaders.map((row) => row.system))} are ${level}, ${doing} in ${often} of sessions.`;
}

/** @param {Comparison} comparison @param {boolean} stopped @param {BestPlay} [best] */
function odds(comparison, stopped, best) {
  const { systems } = comparison;
  const edges = [...new Set(systems.filter((it) => it.edge).map((it) => percent(it.edge)))];
  const share =
    edges.length === 1
      ? `Every system loses the same ${edges[0]} of what it wagers.`
      : "Each loses the house’s edge on whatever it wagers.";
  const inexact = systems.filter((it) => it.method !== "exact");
  const lost = (/** @type {Row} */ it) =>
    it.mean_wagered.value ? it.mean_loss.value / it.mean_wagered.value : 0;
  return html`<p class="answer">${verdict(comparison, stopped)} ${share}</p>
    ${best ? html`<p class="against-best">${bestPlayLink(best)}.</p>` : nothing}
    ${systems.map((row) => slips(row.notes, row.system))}
    ${endingsChart(comparison)}
    ${table("Odds side by side", systems, [
      {
        ...words(
          "System",
          (/** @type {Row} */ it) => it.system,
          (it) => html`${it.system}<small>${it.method}</small>`,
        ),
        more: { Method: (it) => it.method },
      },
      ...(systems[0].goal ? [chances("Reaches goal", (/** @type {Row} */ it) => it.goal)] : []),
      ...(best
        ? [
            {
              head: "Against best play",
              value: (/** @type {Row} */ it) => -shortfall(it.goal, best),
              show: (/** @type {Row} */ it) => shortfallText(it.goal, best),
            },
          ]
        : []),
      chances("Ends ahead", (it) => it.ahead),
      chances("Goes broke", (it) => it.broke),
      means("Mean wagered", (it) => it.mean_wagered),
      means("Mean loss", (it) => it.mean_loss),
      {
        head: "Share lost",
        value: lost,
        show: (it) =>
          html`${percent(lost(it))}${it.method === "exact" ? nothing : html`<small>edge ${percent(it.edge)}</small>`}`,
      },
    ])}
    ${notes([BROKE])}
    ${inexact.length ? inexact.map((it) => method(withoutSlips(it), `sessions of ${it.system}`)) : method(withoutSlips(systems[0]))}`;
}

/** @param {Comparison} comparison */
function race(comparison) {
  const { systems } = comparison;
  const lines = systems.map((it) => ({ label: it.system, stakes: it.race.stakes }));
  const results = table("How the race ended", systems, [
    words("System", (it) => it.system),
    words("Ending", (it) => catalogue.endings[it.race.ending]),
    { head: "Spins", value: (it) => it.race.stakes.at(-1)?.[0] },
    { head: "Final stake", value: (it) => it.race.final },
  ]);
  return card(
    "A race over the same spins",
    html`<p class="muted">One session proves nothing: try a new seed.</p>${stakeChart("The race", lines, systems[0].start, comparison)}${results}`,
  );
}

/** @param {Replies["roulette bankroll"] | undefined} reply */
function stakesNeeded(reply) {
  const rows = reply?.systems ?? [];
  const reasons = new Set(rows.flatMap((row) => row.reason ?? []));
  const refusals = [...reasons].map((reason) => {
    const names = rows.filter((row) => row.reason === reason).map((row) => row.system);
    return `No stake can be given for ${listed(names)}. ${reason}`;
  });
  return html`${table("Stake needed", rows, [
    words(
      "System",
      (it) => it.system,
      (it) => html`${it.system}<small>${it.method}</small>`,
    ),
    figures(
      "Stake",
      (it) => it.stake_needed,
      (it) => number(it),
    ),
  ])}${notes(refusals)}`;
}

export function compareView() {
  ensureSeed();
  const system = chosenSystems(catalogue.usual_comparison);
  const query = ask("roulette compare", requestFor("roulette compare", { system }));
  const run = bankroll.use(
    "roulette bankroll",
    [requestFor("roulette bankroll", { system })],
    "Find the stakes",
  );
  const form = new Form("roulette bankroll", [query, ...run.queries]);
  const settings = html`${severalSystems(form, system)}${sessionFields(form)}${form.footer("New seed")}`;
  const risk = card(
    "What stake does each need?",
    html`<p class="muted">The least stake that lasts every spin, with no goal or floor, except at this risk.</p>
      <div class="run-row">${fields(form.field("risk", { wide: true }))}${run.button}</div>${stakesNeeded(run.replies[0])}`,
  );
  const best = bestForGoal(query);
  const comparison = query.partial ?? query.reply;
  return layout(
    answerCard(
      "Systems on trial",
      query,
      (reply) => odds(reply, query.stopped, best),
      form.problem(),
    ),
    settings,
    html`${comparison ? race(comparison) : nothing}${risk}`,
  );
}
