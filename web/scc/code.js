// Writing a dice strategy, and holding it against best play.

import { html, nothing } from "lit-html";
import { requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { fixed, shareOf } from "../shell/ui/format.js";
import {
  answerCard,
  chanceStat,
  fold,
  layout,
  meanStat,
  method,
  stats,
  withoutSlips,
} from "../shell/ui/panels.js";
import { answer } from "../shell/ui/result.js";
import { table } from "../shell/ui/table.js";
import {
  draftName,
  draftRequest,
  editorCard,
  filePanel,
  runName,
} from "../strategies/workbench.js";
import { diceColumn, positionColumn } from "./dice.js";
import { scoresChart } from "./odds.js";

const ABOUT =
  "Subclass ShipCaptainCrew and override evaluate, which runs after each throw. Keep any memory in self, and the odds are exact.";

/** @typedef {Replies["scc shortfall"]} Shortfall */

/** A sample can fall on either side of best play by luck, so it names no gap. @param {Shortfall} odds */
function standing({ mean, best_mean: best, shortfall, method: how }) {
  if (how !== "exact")
    return `about ${fixed(mean.value)} on average, against ${fixed(best.value)} for best play`;
  const gap = shortfall.value < 0.0005 ? "under 0.001" : fixed(shortfall.value, 3);
  const verdict = shortfall.value ? `${gap} short of best play` : "that is best play";
  return `${fixed(mean.value, 3)} on average: ${verdict}`;
}

/** @param {Shortfall} odds */
const mistakes = ({ positions }) =>
  table("Where it loses most", positions, [
    positionColumn((position) => `, in ${shareOf(position.chance, "turns")}`),
    diceColumn("It keeps", (position) => position.kept),
    diceColumn("Best", (position) => position.best),
    {
      head: "Mean lost",
      label: "Lost a turn",
      minor: true,
      value: (position) => position.loss,
      show: ({ loss, cost }) =>
        html`${loss < 0.00005 ? "under 0.0001" : fixed(loss, 4)}<small>${fixed(cost)} each time</small>`,
    },
  ]);

/** @param {Shortfall} odds */
function result(odds) {
  const name = draftName();
  const about = odds.method === "exact" ? "" : "about ";
  const inFull = (/** @type {number} */ value) => fixed(value, 6);
  const figures = stats([
    chanceStat("Gets all three", odds.qualify),
    meanStat("Average score", odds.mean, inFull),
    meanStat("Best play’s average", odds.best_mean, inFull),
  ]);
  return html`${answer({
    title: `“${name}” at Ship, Captain, Crew: ${about}${fixed(odds.mean.value)} a turn`,
    sentence: `“${name}” scores ${standing(odds)}.`,
    method: odds.method,
  })}
    ${method(withoutSlips(odds), "turns")}${scoresChart([{ ...odds, strategy: name }])}
    ${odds.positions.length ? fold("Its costliest choices", mistakes(odds)) : nothing}
    ${fold("All the figures", figures)}`;
}

export function sccCodeView() {
  const draft = draftRequest();
  const query =
    draft && ask("scc shortfall", requestFor("scc shortfall", { seed: 0, ...draft }), runName());
  const form = new Form("scc shortfall", [query]);
  const settings = html`${filePanel("scc shortfall", [
    ["Play", "/scc", (strategy) => ({ strategy })],
    [
      "Match",
      "/scc/match",
      (key) =>
        new URLSearchParams([
          ["player", "person:"],
          ["player", `bot:${key}`],
        ]),
    ],
    ["Odds", "/scc/odds", (strategy) => ({ strategy })],
  ])}${fields(form.field("dice"), form.field("throws"), form.field("cargo"))}`;
  const odds =
    query && !form.errorFor("strategy_file")
      ? answerCard("Its odds", query, result, form.problem())
      : nothing;
  return layout(html`${editorCard(query, ABOUT)}${odds}`, settings);
}
