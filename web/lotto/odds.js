// A ticket's exact odds, with simulated draws over them.

import { html, nothing } from "lit-html";
import { ensureSeed } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { chart, dot, look, wholeTicks } from "../shell/ui/chart.js";
import { Form, fields, isOn } from "../shell/ui/form.js";
import { fixed, number, oneIn, percent } from "../shell/ui/format.js";
import { answerCard, card, layout, meanStat, method, notes, stats } from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { chances, table, words } from "../shell/ui/table.js";
import { balls } from "./balls.js";
import { countsChart } from "./counts.js";
import { gameFields, lottoRequest } from "./settings.js";

/** @typedef {Replies["lotto odds"]} Odds @typedef {Replies["lotto simulate"]} Sample */

const simulation = new Run();
const precise = (/** @type {number} */ value) => fixed(value, 4);

/** @param {Odds} odds @param {Sample | undefined} sample */
function tiersChart(odds, sample) {
  const tiers = odds.tiers.toReversed();
  /** @type {Series[]} */
  const series = [
    {
      kind: "bars",
      label: "Exact",
      ...look(0),
      points: tiers.map((it, at) => ({ x: at - 0.4, x2: at + 0.4, y: it.chance.value })),
    },
    {
      kind: "dots",
      label: "Simulated, with 95% interval",
      colour: "var(--ink)",
      points: (sample?.tiers ?? []).toReversed().map((it, at) => dot(at, it.chance)),
    },
  ];
  const ticks = wholeTicks(0, tiers.length - 1);
  return chart([odds, sample], {
    title: "The chance of each tier",
    x: "Matches",
    y: "Chance",
    percent: true,
    ticks,
    names: tiers.map((it) => it.name),
    series,
  });
}

/** @param {Sample} sample */
const sampleCard = (sample) =>
  card(
    "Simulated",
    html`<p>One quick pick, ${balls(sample.ticket)}, against ${number(sample.trials ?? 0)} draws${sample.rounds ? ` of ${sample.rounds} rounds` : ""}.</p>
      ${countsChart(sample, sample.counts, sample.expected_count)}${method(sample, "draws")}`,
  );

export function lottoOddsView() {
  ensureSeed();
  const request = lottoRequest("lotto odds", { draws: undefined });
  const query = ask("lotto odds", request);
  const replaced = isOn(`${request.with_replacement}`);
  const other =
    request.game === "plain"
      ? ask("lotto odds", { ...request, with_replacement: !replaced }, "other")
      : undefined;
  const run = simulation.use("lotto simulate", [lottoRequest("lotto simulate")], "Simulate");
  const [sample] = run.replies;
  const form = new Form("lotto simulate", [query, ...run.queries]);
  const settings = html`${gameFields(form, "lotto odds")}${form.footer("New seed")}`;
  const draws = fields(form.field("draws"));
  const show = (/** @type {Odds} */ odds) => {
    const [top] = odds.tiers;
    const byName = (/** @type {string} */ head, /** @type {Odds | undefined} */ from) =>
      from
        ? [
            chances(
              head,
              (/** @type {typeof top} */ it) =>
                from.tiers.find((tier) => tier.name === it.name)?.chance,
            ),
          ]
        : [];
    const heads = ["Without replacement", "With replacement"];
    const something =
      odds.mean_matches || request.game === "custom" ? "at least one match" : "some prize";
    const [inARound, overall] = odds.rounds
      ? [" in each round", ` over its ${odds.rounds} rounds`]
      : ["", ""];
    return html`<p class="answer">One line matches ${top.name} with a chance of ${oneIn(top.chance.value)}${inARound}, and${overall} gets ${something} in ${percent(odds.any_prize.value)} of draws (${oneIn(odds.any_prize.value)}).</p>
      ${notes(odds.notices)}${tiersChart(odds, sample)}<div class="run-row">${draws}${run.button}</div>
      ${table("Tiers", odds.tiers, [
        words("Matches", (it) => it.name),
        ...byName(other ? heads[Number(replaced)] : "Chance", odds),
        ...byName("Simulated", sample),
        ...byName(heads[Number(!replaced)], other?.reply),
      ])}
      ${odds.mean_matches ? stats([meanStat("Mean matches", odds.mean_matches, precise), ...(sample?.mean_matches ? [meanStat("Simulated", sample.mean_matches, precise)] : [])]) : nothing}
      ${method(odds)}`;
  };
  return layout(
    answerCard(`The odds of ${query.reply?.game ?? "a line"}`, query, show, form.problem()),
    settings,
    sample && sampleCard(sample),
  );
}
