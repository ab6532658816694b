// Numbered balls.

import { html, nothing } from "lit-html";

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

/** When a ball drops, as a share of the whole draw. @param {number[]} order @param {number} value */
const turnOf = (order, value) => (order.includes(value) ? order.indexOf(value) / order.length : 1);

/**
 * Balls that drop in the order drawn, then slide into ascending order.
 * @param {Draw} draw @param {number[]} order @param {Draw} [matched] these get a tick
 */
export function droppingBalls({ balls: sorted, extra }, order, matched) {
  const waiting = [...order];
  const count = sorted.length + extra.length;
  const main = sorted.map((value, place) => {
    const drawn = waiting.indexOf(value);
    waiting[drawn] = 0;
    // Sliding sideways only makes sense while the balls fit on one line.
    const shift = count <= 7 ? drawn - place : 0;
    return html`<span class="ball ${tint(value)} ${matched?.balls.includes(value) ? "lit" : ""}" style="--turn:${drawn / sorted.length};--shift:${shift}">${value}</span>`;
  });
  return html`<div class="balls dropping ${count > 7 ? "many" : ""}" aria-hidden="true">
    ${main}${extra.map((value) => html`<span class="ball extra ${matched?.extra.includes(value) ? "lit" : ""}" style="--turn:1;--shift:0">${value}</span>`)}
  </div>`;
}

/**
 * The player's line. Each match lights up, with a tick, as its ball drops.
 * @param {Draw} line @param {Draw} [matched] @param {number[]} [order]
 */
export function litLine(line, matched, order = []) {
  // A line with no extra numbers of its own matches a bonus ball with a main one.
  const main = matched ? [...matched.balls, ...(line.extra.length ? [] : matched.extra)] : [];
  const said = matched && `; matched ${ballsText(matched).trim() || "none"}`;
  /** @param {number} value @param {string} look @param {boolean | undefined} isHit @param {number} turn */
  const ball = (value, look, isHit, turn) =>
    html`<span class="ball ${look} ${isHit ? "lit" : "unlit"}" style="--turn:${turn}">${value}</span>`;
  return html`<div class="balls own-line ${line.balls.length + line.extra.length > 7 ? "many" : ""}" role="img" aria-label="Your line: ${ballsText(line)}${said}">
    ${line.balls.map((value) => ball(value, tint(value), main.includes(value), turnOf(order, value)))}
    ${line.extra.map((value) => ball(value, "extra", matched?.extra.includes(value), 1))}
  </div>`;
}

/**
 * A drum, with a gap for each ball that has left it.
 * @param {number} count @param {number[]} [left] the balls still in it; all of them, if not given
 */
export function drum(count, left) {
  const room = Math.max(count, 30);
  const heap = Array.from({ length: count }, (_, at) => {
    if (left && !left.includes(at + 1)) return nothing;
    // A sunflower spiral spreads any number of balls evenly.
    const [radius, angle] = [43 * Math.sqrt((at + 0.5) / room), at * 2.4];
    return html`<span class="ball ${tint(at + 1)}" style="left:${50 + radius * Math.cos(angle)}%;top:${50 + radius * Math.sin(angle)}%">${at + 1}</span>`;
  });
  return html`<div class="drum" style="--across:${1.5 * Math.sqrt(room)}" aria-hidden="true">${heap}</div>`;
}
