// How lucky a result was: a sentence, and a strip that shows where it falls among all results.

import { html } from "lit-html";
import { number } from "./format.js";

/**
 * The engine's chances of a result that is worse than this one, equal to it, and better.
 * @typedef {{worse: Figure, equal: Figure, better: Figure, method: "exact" | "bounded" | "estimated"}} Luck
 */

/** Ties rarer than this go unsaid. */
const FEW_TIES = 0.005;

/** Whole percentages, except near the ends, which it never rounds to all or none.
 * @param {Figure} figure @param {Luck["method"]} method */
function shareText({ value, low = value }, method) {
  const chance = method === "bounded" ? low : value;
  if (method !== "estimated" && chance > 0.999 && chance < 1) return "over 99.9%";
  if (method === "exact" && chance > 0 && chance < 0.001) return "under 0.1%";
  const digits = chance > 0.99 || chance < 0.01 ? 1 : 0;
  const roundedDown = Math.floor(100 * 10 ** digits * chance + 1e-9) / 10 ** digits;
  if (method === "bounded") return `at least ${number(roundedDown)}%`;
  if (method === "exact") return `${number(100 * chance, digits)}%`;
  // No sample shows that a result beats every other.
  return chance > 0.999 ? "nearly 100%" : `about ${number(100 * chance, digits)}%`;
}

/** Such as "Worse than 94% of sessions." @param {Luck} luck @param {string} things */
export function luckSentence({ worse, equal, better, method }, things) {
  const share = (/** @type {Figure} */ figure) => shareText(figure, method);
  const sampled = method === "estimated" ? `simulated ${things}` : things;
  if (!worse.value && !better.value)
    return method === "bounded"
      ? `The same as ${share(equal)} of ${things}.`
      : `All ${sampled} end like this.`;
  const ties = equal.value >= FEW_TIES ? `, and the same as ${share(equal)}` : "";
  if (better.value > 0.5 || !worse.value)
    return `Worse than ${share(better)} of ${sampled}${ties}.`;
  if (worse.value > 0.5 || !better.value)
    return `Better than ${share(worse)} of ${sampled}${ties}.`;
  return `In the middle: better than ${share(worse)} of ${sampled}, worse than ${share(better)}${ties}.`;
}

/** @param {Luck} luck @param {string} things such as "sessions" or "turns" */
export function luckLine(luck, things) {
  const { worse, equal, better } = luck;
  const all = worse.value + equal.value + better.value || 1;
  const [start, width] = [worse, equal].map(({ value }) => (100 * value) / all);
  return html`<div class="luck">
    <p>${luckSentence(luck, things)}</p>
    <div class="luck-scale" aria-hidden="true">
      <span>Worst</span>
      <span class="luck-strip">
        <span class="luck-ties" style="left: ${start}%; width: ${width}%"></span>
        <span class="luck-mark" style="left: ${start + width / 2}%"></span>
      </span>
      <span>Best</span>
    </div>
  </div>`;
}
