// Several systems at once: their odds, a race, and the stake that each needs.

import { html, nothing } from "lit-html";
import { ensureSeed, requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { chart, look } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { listed, number, percent } from "../shell/ui/format.js";
import { answerCard, card, layout, method, notes } from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { chances, figures, means, table, words } from "../shell/ui/table.js";
import { stakeChart } from "./log.js";
import { BROKE } from "./results.js";
import { chosenSystems, sessionFields, severalSystems } from "./settings.js";

/** @typedef {Replies["roulette compare"]} Comparison @typedef {Comparison["systems"][number]} Row */

// In the order of the series colours, so that the goal is green and going broke is red.
const ENDING_LOOKS = ["goal", "floor", "spins", "limit", "broke", "left"];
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

/** @param {Comparison} comparison */
function odds(comparison) {
  const { systems, best_for_goal: best } = comparison;
  const top = systems.reduce((leader, it) => (it.ahead.value > leader.ahead.value ? it : leader));
  const edges = [...new Set(systems.filter((it) => it.edge).map((it) => percent(it.edge)))];
  const winner = systems.find((it) => it.system === best);
  const lead = winner?.goal
    ? winner.goal.value
      ? `${winner.system} reaches the goal most often: in ${percent(winner.goal.value)} of sessions.`
      : "None of them reaches the goal."
    : `${top.system} ends ahead most often: in ${percent(top.ahead.value)} of sessions.`;
  const share =
    edges.length === 1
      ? `Every system loses the same ${edges[0]} of what it wagers.`
      : "Each loses the house’s edge on whatever it wagers.";
  const inexact = systems.filter((it) => it.method !== "exact");
  const lost = (/** @type {Row} */ it) =>
    it.mean_wagered.value ? it.mean_loss.value / it.mean_wagered.value : 0;
  return html`<p class="answer">${lead} ${share}</p>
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
    ${inexact.length ? inexact.map((it) => method(it, `sessions of ${it.system}`)) : method(systems[0])}`;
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
  const without = rows.filter((it) => it.reason);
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
  ])}${notes(without.length ? [`No stake can be given for ${listed(without.map((it) => it.system))}. ${without[0].reason}`] : [])}`;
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
  const comparison = query.partial ?? query.reply;
  return layout(
    answerCard("Systems on trial", query, odds, form.problem()),
    settings,
    html`${comparison ? race(comparison) : nothing}${risk}`,
  );
}
