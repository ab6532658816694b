// A bad setting that stops a button from working, and what the page says of it beside that button.

import { html, nothing } from "lit-html";

/**
 * @typedef {object} Obstacle
 * @property {Problem} error
 * @property {boolean} isSettled False while the engine checks newer settings, which may be right.
 */

/** The id of the note, by which a button is described. */
export const OBSTACLE_NOTE = "obstacle";

/** Where a problem may be on show, the most direct first. */
const PLACES = ['[aria-invalid="true"]', ".question", '.error[role="alert"]', ".problem"];
const CONTROLS = "input, select, textarea, button";

/**
 * The first error of these queries.
 * @param {({error?: Problem, busy?: boolean} | undefined)[]} queries @returns {Obstacle | undefined}
 */
export function obstacleIn(...queries) {
  const query = queries.find((it) => it?.error);
  return query?.error && { error: query.error, isSettled: !query.busy };
}

/**
 * A handler that does nothing while the obstacle stands. A click ahead of the reply still counts.
 * @template {unknown[]} Args
 * @param {Obstacle | undefined} obstacle @param {(...args: Args) => unknown} act
 */
export const unless =
  (obstacle, act) =>
  /** @param {Args} args */
  (...args) => {
    if (!obstacle?.isSettled) act(...args);
  };

function goToSetting() {
  const place = PLACES.map((it) => document.querySelector(`main ${it}`)).find(Boolean);
  if (!place) return;
  for (
    let fold = place.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  )
    fold.open = true;
  const control = place.matches(CONTROLS)
    ? place
    : (place.querySelector(CONTROLS) ?? place.parentElement?.querySelector(CONTROLS));
  place.scrollIntoView({ block: "center" });
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

export const goToSettingButton = () =>
  html`<button class="quiet" @click=${goToSetting}>Go to the setting</button>`;

/**
 * Put it just after the buttons, so that they stay where they are. It is not announced, since the
 * field's own message is.
 * @param {Obstacle | undefined} obstacle
 * @param {unknown} [problem] `form.problem()`, which stands in when no field shows the error
 */
export function obstacleNote(obstacle, problem) {
  if (problem) return html`<div class="obstacle" id=${OBSTACLE_NOTE}>${problem}</div>`;
  if (!obstacle) return nothing;
  const { message, field } = obstacle.error;
  return html`<div class="obstacle beside">
    <p id=${OBSTACLE_NOTE}>${message}</p>${field ? goToSettingButton() : nothing}
  </div>`;
}
