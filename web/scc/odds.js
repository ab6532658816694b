// Every strategy's exact odds side by side, with a simulation drawn over them.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { ensureSeed, requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { chart, dot, look, wholeTicks } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { fixed, oneIn, percent } from "../shell/ui/format.js";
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
import { chances, means, table, words } from "../shell/ui/table.js";
import { ownChoices } from "../strategies/library.js";

/** @typedef {Replies["scc odds"]} Odds */

const simulation = new Run();

/** @param {Odds[]} solved @param {(Odds | undefined)[]} [simulated] in the same order */
export function scoresChart(solved, simulated = []) {
  const scores = [...new Set(solved.flatMap((it) => Object.keys(it.scores).map(Number)))].sort(
    (a, b) => a - b,
  );
  const width = 0.84 / solved.length;
  const left = (/** @type {string} */ score, /** @type {number} */ at) =>
    Number(score) - 0.42 + at * width;
  /** @type {Series[]} */
  const bars = solved.map((odds, at) => ({
    kind: "bars",
    label: odds.strategy,
    ...look(at),
    points: Object.entries(odds.scores).map(([score, it]) => ({
      x: left(score, at),
      x2: left(score, at) + width,
      y: it.value,
    })),
  }));
  const points = simulated.flatMap((odds, at) =>
    Object.entries(odds?.scores ?? {}).map(([score, it]) => dot(left(score, at) + width / 2, it)),
  );
  return chart(
    [...solved, ...simulated],
    {
      title: "The chance of each score",
      x: solved.length > 1 ? "Score (bars in the legend’s order)" : "Score",
      y: "Chance",
      percent: true,
      ticks: wholeTicks(0, scores[scores.length - 1]),
      series: [
        ...bars,
        { kind: "dots", label: "Simulated, with 95% interval", colour: "var(--ink)", points },
      ],
    },
    table("Scores", scores, [
      words("Score", (score) => score),
      ...solved.map((odds) =>
        chances(odds.strategy, (/** @type {number} */ score) => odds.scores[score]),
      ),
      ...simulated.flatMap((odds, at) =>
        odds
          ? [
              chances(
                `${solved[at].strategy}, simulated`,
                (/** @type {number} */ score) => odds.scores[score],
              ),
            ]
          : [],
      ),
    ]),
  );
}

/** @param {string} title @param {Odds[]} rows @param {import("../shell/ui/table.js").Column<Odds>[]} more */
const summaryTable = (title, rows, ...more) =>
  table(title, rows, [
    words(
      "Strategy",
      (it) => it.strategy,
      (it) => html`${it.strategy}<small>${it.method}</small>`,
    ),
    chances("Qualifies", (it) => it.qualify),
    means("Mean score", (it) => it.mean, 3),
    ...more,
  ]);

/** The strategies run at different speeds, so after Stop each has its own count of turns.
 * @param {Odds[]} samples */
function simulatedTable(samples) {
  if (!samples.length) return nothing;
  const trials = samples.reduce((sum, sample) => sum + (sample.trials ?? 0), 0);
  return html`${summaryTable("Simulated", samples, { head: "Turns", value: (sample) => sample.trials })}
    ${method({ ...withoutSlips(samples[0]), trials }, "turns in all")}`;
}

/** @param {Form} form @param {import("../shell/engine/query.js").Query<Replies["scc seats"]>} query */
function seatsCard(form, query) {
  const controls = fields(
    form.field("players", { fallback: "3" }),
    form.field("cap", { wide: true }),
  );
  return answerCard(
    "Which seat wins?",
    query,
    ({ shares, assumes }) => {
      const rows = shares.map((share, at) => ({ seat: at + 1, share }));
      return html`<p class="answer">With five dice and best play, the first seat wins ${percent(shares[0].value)} of rounds and the last ${percent(shares[shares.length - 1].value)}.</p>
        ${table("Share of the win", rows, [words("Seat", (it) => it.seat), chances("Share", (it) => it.share)])}
        ${method({ method: "exact" })}${notes([assumes])}`;
    },
    controls,
  );
}

export function sccOddsView() {
  ensureSeed();
  const builtIn = Object.keys(catalogue.strategies);
  const keys = [...new Set([...builtIn, param("strategy")].filter(Boolean))];
  const queries = keys.map((strategy) =>
    ask("scc odds", requestFor("scc odds", { strategy, turns: undefined }), strategy),
  );
  const run = simulation.use(
    "scc simulate",
    keys.map((strategy) => requestFor("scc simulate", { strategy })),
    "Simulate",
  );
  const seats = ask("scc seats", requestFor("scc seats", { players: param("players", "3") }));
  const form = new Form("scc simulate", [...queries, ...run.queries]);
  const own =
    ownChoices().length || param("strategy")
      ? form.field("strategy", { label: "Add your own", choices: [["", "None"]] })
      : "";
  const settings = html`${fields(form.field("dice"), form.field("throws"), form.field("cargo"), own)}${form.footer("New seed")}`;
  const turns = fields(form.field("turns"));
  const solved = queries.flatMap((it) => it.reply ?? []);
  const simulated = run.replies.filter((_, at) => queries[at].reply);
  const show = (/** @type {Odds} */ first) => {
    // An estimate may come out on top by luck.
    const exact = solved.filter((odds) => odds.method === "exact");
    const best = exact.reduce((top, it) => (it.mean.value > top.mean.value ? it : top), first);
    return html`<p class="answer">You get ship, captain and crew in ${percent(first.qualify.value)} of turns (${oneIn(first.qualify.value)}).
        Keeping only those three scores ${fixed(first.mean.value)} on average; ${best === first ? "nothing does better" : `the “${best.strategy}” strategy scores ${fixed(best.mean.value)}`}.</p>
      ${solved.map((odds) => slips(odds.notes, odds.strategy))}
      ${scoresChart(solved, simulated)}<div class="run-row">${turns}${run.button}</div>
      ${summaryTable("Strategies side by side", solved)}${method(withoutSlips(solved.find((it) => it.method !== "exact") ?? first), "turns")}
      ${simulatedTable(simulated.flatMap((sample) => sample ?? []))}`;
  };
  const all = { ...queries[0], busy: queries.some((it) => it.busy), partial: undefined };
  const rules = Object.values(catalogue.strategies).map(
    (it) => html`<p><strong>${it.label}.</strong> ${it.rule}</p>`,
  );
  return layout(
    answerCard("The odds of a turn", all, show, form.problem()),
    settings,
    html`${seatsCard(new Form("scc seats", [seats]), seats)}${card("The strategies", rules)}`,
  );
}
