// Writing a betting system.

import { html, nothing } from "lit-html";
import { requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { Form } from "../shell/ui/form.js";
import { answerCard, layout, withoutSlips } from "../shell/ui/panels.js";
import {
  draftName,
  draftRequest,
  editorCard,
  filePanel,
  runName,
} from "../strategies/workbench.js";
import { diagramCard } from "./diagram.js";
import { finalsChart, headline, summary } from "./results.js";
import { sessionFields } from "./settings.js";

const ABOUT =
  "Subclass Player: place_bets bets, and win and lose learn what happened. Keep any memory in self, and the odds are exact.";

export function rouletteCodeView() {
  const draft = draftRequest();
  const odds =
    draft && ask("roulette odds", requestFor("roulette odds", { seed: 0, ...draft }), runName());
  const diagram =
    odds?.reply && ask("roulette diagram", requestFor("roulette diagram", draft), runName());
  const form = new Form("roulette odds", [odds]);
  const settings = html`${filePanel("roulette odds", [
    ["Play", "/roulette", (system) => ({ system })],
    ["Odds", "/roulette/odds", (system) => ({ system })],
    [
      "Compare",
      "/roulette/compare",
      (key) =>
        new URLSearchParams([
          ["system", key],
          ["system", "1326"],
          ["system", "flat"],
        ]),
    ],
    ["Replay", "/roulette/replay", (system) => ({ system })],
  ])}${sessionFields(form)}`;
  const show = (/** @type {Replies["roulette odds"]} */ reply) =>
    html`${headline(reply)}${finalsChart(reply)}${summary(withoutSlips(reply))}`;
  const result =
    odds && !form.errorFor("strategy_file")
      ? answerCard(`Odds of ${draftName()}`, odds, show, form.problem())
      : nothing;
  return layout(html`${editorCard(odds, ABOUT)}${result}${diagramCard(diagram?.reply)}`, settings);
}
