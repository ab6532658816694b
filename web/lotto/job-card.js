// The card of an answer that can take a while.

import { html, nothing } from "lit-html";
import { answerCard } from "../shell/ui/panels.js";
import { stopButton } from "../shell/ui/run.js";

/**
 * An `answerCard` with Stop, for a job that has nothing to show before its end.
 * @template Reply
 * @param {string} title @param {import("../shell/engine/query.js").Query<Reply>} query
 * @param {(reply: Reply) => unknown} show @param {unknown} [problem]
 */
export function jobCard(title, query, show, problem = nothing) {
  const above = html`${stopButton(query)}${problem}`;
  if (!query.stopped) return answerCard(title, query, show, above);
  const stopped = { reply: "Stopped before there was an answer.", busy: false, share: 0 };
  return answerCard(title, stopped, (text) => html`<p class="muted">${text}</p>`, above);
}
