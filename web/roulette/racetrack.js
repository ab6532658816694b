// The racetrack: the pockets in the wheel's order, for call bets. Places are on a grid, from 1:
// `u` along the track from the zero's end, `v` across it.

import { html } from "lit-html";
import { action } from "../shell/app/redraw.js";
import { moveFocus } from "./arrow-keys.js";

/** @typedef {{u: number, v: number, length: number, width: number}} Cell */

/** How many pockets lie along each long side. */
const SIDE = 16;
/** The fixed calls lie inside the track, each beside its pockets. */
const SECTORS = [
  { key: "jeu-zero", u: 2, length: 2 },
  { key: "voisins", u: 4, length: 5 },
  { key: "orphelins", u: 9, length: 4 },
  { key: "tiers", u: 13, length: 5 },
];

/** Clockwise: the zero's corner, a long side, two pockets, the other side, and two more.
 * @param {number} place a pocket's, counted from the zero @returns {Cell} */
function cellOf(place) {
  const back = place - (SIDE + 3);
  if (place === 0) return { u: 1, v: 9, length: 1, width: 4 };
  if (place <= SIDE) return { u: 1 + place, v: 10, length: 1, width: 3 };
  if (back < 0) return { u: SIDE + 2, v: back === -2 ? 7 : 1, length: 1, width: 6 };
  if (back < SIDE) return { u: SIDE + 1 - back, v: 1, length: 1, width: 3 };
  return { u: 1, v: back === SIDE ? 1 : 5, length: 1, width: 4 };
}

/** The racetrack is one tab stop; the arrow keys move within it. */
let focused = "voisins";

/** @param {WheelData} wheel @param {PlacedBet[]} placed @param {string | undefined} winner @param {(key: string) => void} place */
export function racetrack(wheel, placed, winner, place) {
  const calls = Object.fromEntries(wheel.calls.map((call) => [call.key, call]));
  // An inside bet's key lists its pockets.
  const covered = new Set(placed.flatMap((bet) => bet.key.split("-")));
  /** @param {CallData} call @param {Cell} cell @param {string} text */
  const button = ({ key, name, chips }, { u, v, length, width }, text, look = "") => {
    const label = `${name}, ${chips} chips`;
    const focus = action(() => {
      focused = key;
    });
    return html`<button class=${look} style="--u:${u};--v:${v};--length:${length};--width:${width}" data-call=${key}
      aria-label=${label} title=${label} tabindex=${key === focused ? 0 : -1} @focus=${focus} @click=${() => place(key)}><span>${text}</span></button>`;
  };
  const sectors = SECTORS.map(({ key, u, length }) =>
    button(calls[key], { u, v: 4, length, width: 6 }, calls[key].name),
  );
  const pockets = wheel.clockwise.map((pocket, at) => {
    const look = `${wheel.colours[pocket]} ${pocket === winner ? "winner" : ""} ${covered.has(pocket) ? "covered" : ""}`;
    return button(calls[`neighbours${pocket}`], cellOf(at), pocket, look);
  });
  return html`<div class="racetrack" role="group" aria-label="The racetrack; arrow keys move between call bets" @keydown=${moveFocus}>${sectors}${pockets}</div>`;
}
