// The buttons with which a game is played or a job is started.

import { html, nothing } from "lit-html";
import { OBSTACLE_NOTE, unless } from "./obstacle.js";

/**
 * @typedef {object} MoveOptions
 * @property {boolean} [primary]
 * @property {boolean} [idle] It only looks unavailable: a click made ahead of the reply must still count.
 * @property {boolean} [disabled] There is nothing for it to act on yet.
 * @property {import("./obstacle.js").Obstacle} [obstacle] It is unavailable, and `obstacleNote` says why.
 */

/** @param {string} label @param {(event: MouseEvent) => unknown} move @param {MoveOptions} [options] */
export const moveButton = (label, move, { primary, idle, disabled, obstacle } = {}) =>
  html`<button class="${primary ? "primary" : ""} ${idle || obstacle ? "idle" : ""}" ?disabled=${disabled && !obstacle}
    aria-disabled=${obstacle ? "true" : nothing} aria-describedby=${obstacle ? OBSTACLE_NOTE : nothing}
    @click=${unless(obstacle, move)}>${label}</button>`;
