// The buttons with which a game is played.

import { html } from "lit-html";

/**
 * A button for a move. It only looks unavailable: a click made ahead of the reply must still count.
 * @param {string} label @param {(event: MouseEvent) => void} move
 */
export const moveButton = (label, move, { primary = false, idle = false } = {}) =>
  html`<button class="${primary ? "primary" : ""} ${idle ? "idle" : ""}" @click=${move}>${label}</button>`;
