// One system's odds, with a simulation drawn over them.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { ensureSeed, requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { answerCard, card, layout } from "../shell/ui/panels.js";
import { Run } from "../shell/ui/run.js";
import { againstBest, bestForGoal } from "./goal.js";
import {
  bandsChart,
  barsChart,
  cycleTable,
  endingsTable,
  finalsChart,
  headline,
  summary,
} from "./results.js";
import { sessionFields } from "./settings.js";
import { oneSystem } from "./systems.js";

const simulation = new Run();

/** @param {Replies["roulette simulate"]} sample */
const simulatedCard = (sample) =>
  card(
    "Simulated",
    html`${summary(sample)}${barsChart("How long sessions last", "Spins", sample.durations)}
      ${barsChart("The highest stake reached", "Highest stake", sample.highest)}`,
  );

export function rouletteOddsView() {
  ensureSeed();
  const query = ask("roulette odds", requestFor("roulette odds", { sessions: undefined }));
  // The simulation takes the solver's bars, so that one can be drawn over the other.
  const run = simulation.use(
    "roulette simulate",
    [requestFor("roulette simulate")],
    "Simulate",
    query.busy ? null : { bar: query.current?.bar },
  );
  const best = bestForGoal(query);
  const [sample] = run.replies;
  const form = new Form("roulette simulate", [query, ...run.queries]);
  const settings = html`${oneSystem(form)}${sessionFields(form)}${form.footer("New seed")}`;
  const sessions = fields(form.field("sessions"));
  const show = (/** @type {Replies["roulette odds"]} */ odds) =>
    html`${headline(odds)}${againstBest(odds, best)}${finalsChart(odds, sample?.finals)}<div class="run-row">${sessions}${run.button}</div>${summary(odds)}`;
  const odds = query.partial ?? query.reply;
  const story =
    odds &&
    card(
      "How a session goes",
      html`${bandsChart(odds)}${endingsTable(odds)}${cycleTable(odds, param("zero_rule") === "prison")}`,
    );
  return layout(
    answerCard(`${odds?.system ?? "The system"} on trial`, query, show, form.problem()),
    settings,
    html`${sample ? simulatedCard(sample) : nothing}${story}`,
  );
}
