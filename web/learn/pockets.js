// A wheel's pockets, laid out by colour so that they can be counted.

import { html } from "lit-html";
import { pocketChip, wheelOf } from "../roulette/wheel.js";

/** @param {string} kind @param {string} colour */
export function pocketsOf(kind, colour) {
  const { colours } = wheelOf(kind);
  return Object.keys(colours).filter((name) => colours[name] === colour);
}

/** @param {string} kind @param {(colour: string) => string} caption follows the number of pockets */
export const pocketRows = (kind, caption) =>
  html`<div class="felt pocket-rows">${["black", "red", "green"].map((colour) => {
    const names = pocketsOf(kind, colour);
    return html`<p>${names.length} ${caption(colour)}</p>
      <div aria-hidden="true">${names.map((name) => pocketChip(name, colour))}</div>`;
  })}</div>`;
