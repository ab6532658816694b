// Writing a dice strategy, and holding it against best play.

import { html, nothing } from "lit-html";
import { requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { fixed, percent } from "../shell/ui/format.js";
import {
  answerCard,
  chanceStat,
  layout,
  meanStat,
  method,
  stats,
  withoutSlips,
} from "../shell/ui/panels.js";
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

/** @param {Replies["scc shortfall"]} odds */
function result(odds) {
  const gap = odds.shortfall.value;
  return html`<p class="answer">${draftName()} scores ${fixed(odds.mean.value, 3)} on average:
      ${gap > 0 ? `${fixed(gap, 3)} short of best play.` : gap ? "no worse than best play." : "that is best play."}</p>
    ${method(withoutSlips(odds), "turns")}
    ${stats([chanceStat("Qualifies", odds.qualify), meanStat("Mean score", odds.mean, (it) => fixed(it, 6)), meanStat("Best play", odds.best_mean, (it) => fixed(it, 6))])}
    ${scoresChart([{ ...odds, strategy: draftName() }])}
    ${table("Where it loses most", odds.positions, [
      positionColumn((it) => `, in ${percent(it.chance)} of turns`),
      diceColumn("It keeps", (it) => it.kept),
      diceColumn("Best", (it) => it.best),
      {
        head: "Mean lost",
        value: (it) => it.loss,
        show: (it) => html`${fixed(it.loss, 4)}<small>${fixed(it.cost)} each time</small>`,
      },
    ])}`;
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
