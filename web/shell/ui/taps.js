// Telling a double tap from two moves.

import { action } from "../app/redraw.js";

const MILLISECONDS = 450;
const PIXELS = 30;

/** @type {MouseEvent | undefined} */
let first;
/** @type {MouseEvent | undefined} */
let second;

/** Whether a click is the second of a quick pair in one place. A key press never is.
 * @param {Event} event */
export const isSecondTap = (event) => event === second;

/** A handler that a double tap calls once. @param {() => unknown} step */
export const once = (step) => action((/** @type {Event} */ event) => isSecondTap(event) || step());

// By time and place, since Safari does not count taps and a redraw may replace the button.
addEventListener(
  "click",
  (event) => {
    const isPair =
      first &&
      event.detail > 0 &&
      event.timeStamp - first.timeStamp < MILLISECONDS &&
      Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) < PIXELS;
    second = isPair ? event : undefined;
    first = isPair || !event.detail ? undefined : event;
  },
  true,
);
