// How a raffle's public numbers were read, and what is doubtful about them.

import { html, nothing } from "lit-html";
import { slips } from "../shell/ui/panels.js";

/** @param {SourceReading[]} sources @param {string[]} doubts */
export function sourceReadings(sources, doubts) {
  if (!sources.length) return nothing;
  return html`<ul class="readings" aria-label="How the numbers were read">
      ${sources.map(({ source, read_as: readAs }) => html`<li>Source ${source} is ${readAs}</li>`)}
    </ul>
    ${slips(doubts)}`;
}
