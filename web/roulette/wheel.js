// A wheel in true pocket order, which turns until the engine's pocket is under the ball.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { catalogue } from "../shell/engine/catalogue.js";

/** @param {string} kind a damaged link's wheel is drawn as the American one */
export const wheelOf = (kind) =>
  Object.hasOwn(catalogue.wheels, kind) ? catalogue.wheels[kind] : catalogue.wheels.american;

let last = { spins: 0, turns: 0 };

/** @param {WheelData} data */
function pockets({ clockwise, colours }) {
  const half = Math.PI / clockwise.length;
  const edge = (/** @type {number} */ radius, /** @type {number} */ side) =>
    `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;
  const wedge = `M${edge(58, -1)}L${edge(92, -1)}A92 92 0 0 1 ${edge(92, 1)}L${edge(58, 1)}Z`;
  return clockwise.map(
    (name, at) =>
      svg`<g transform="rotate(${(360 * at) / clockwise.length})"><path class=${colours[name]} d=${wedge} /><text class=${name.length > 2 ? "long" : nothing} y="-80">${name}</text></g>`,
  );
}

/** @param {string} kind @param {LoggedSpin} [spin] the latest */
export function wheel(kind, spin) {
  const data = wheelOf(kind);
  const spins = spin?.spin ?? 0;
  if (spins !== last.spins) last = { spins, turns: last.turns + 1 };
  const place = Math.max(0, data.clockwise.indexOf(spin?.pocket ?? ""));
  const angle = -360 * (last.turns + place / data.clockwise.length);
  return html`<svg class="wheel" viewBox="-100 -100 200 200" aria-hidden="true" data-pocket=${spin?.pocket ?? nothing}>
    <circle class="rim" r="99" />
    <g class="rotor" style="transform: rotate(${angle}deg)">${guard([data], () => pockets(data))}</g>
    <circle class="track" r="74" /><circle class="cone" r="58" />
    <circle class="hub ${spin?.colour ?? ""}" r="30" />
    ${spin ? svg`<circle class="ball" cy="-66" r="4.6" /><text class="result ${spin.pocket.length > 2 ? "long" : ""}" y="10">${spin.pocket}</text>` : nothing}
  </svg>`;
}

/** @param {string} name @param {string} colour */
export const pocketChip = (name, colour) =>
  html`<span class="pocket ${colour} ${name.length > 2 ? "long" : ""}">${name}</span>`;
