// Numbered balls.

import { html } from "lit-html";

/** @param {Draw} draw */
export const ballsText = ({ balls: main, extra }) =>
  main.join(" ") + (extra.length ? ` + ${extra.join(" ")}` : "");

/** @param {number} value */
const tint = (value) => `tint-${Math.floor((value - 1) / 10) % 5}`;

/** @param {Draw} draw @param {Draw} [matched] marks these, and fades the others */
export function balls(draw, matched) {
  const state = (/** @type {boolean | undefined} */ hit) => (matched ? (hit ? "hit" : "miss") : "");
  return html`<span class="balls" role="img" aria-label=${ballsText(draw) + (matched ? `; matched ${ballsText(matched)}` : "")}>
    ${draw.balls.map((it) => html`<span class="ball ${tint(it)} ${state(matched && [...matched.balls, ...(draw.extra.length ? [] : matched.extra)].includes(it))}">${it}</span>`)}
    ${draw.extra.map((it) => html`<span class="ball extra ${state(matched?.extra.includes(it))}">${it}</span>`)}
  </span>`;
}

/** Balls that drop in the order drawn, then slide into ascending order. @param {Draw & {order: number[]}} draw */
export function droppingBalls({ balls: sorted, extra, order }) {
  const waiting = [...order];
  const main = sorted.map((value, place) => {
    const drawn = waiting.indexOf(value);
    waiting[drawn] = 0;
    // Sliding sideways only makes sense while the balls fit on one line.
    const shift = sorted.length + extra.length <= 7 ? drawn - place : 0;
    return html`<span class="ball ${tint(value)}" style="--turn:${drawn / sorted.length};--shift:${shift}">${value}</span>`;
  });
  return html`<div class="balls dropping" aria-hidden="true">
    ${main}${extra.map((value) => html`<span class="ball extra" style="--turn:1;--shift:0">${value}</span>`)}
  </div>`;
}

/** A drum full of balls. @param {number} count */
export function drum(count) {
  const heap = Array.from({ length: Math.min(count, 36) }, (_, at) => {
    // A sunflower spiral spreads any number of balls evenly.
    const [radius, angle] = [6.6 * Math.sqrt(at + 0.5), at * 2.4];
    return html`<span class="ball ${tint(at + 1)}" style="left:${50 + radius * Math.cos(angle)}%;top:${50 + radius * Math.sin(angle)}%">${at + 1}</span>`;
  });
  return html`<div class="drum" aria-hidden="true">${heap}</div>`;
}
