// A lesson's guess: asked for at the start, and later set beside the truth.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { update } from "../shell/app/link.js";
import { oneOf, wholeNumber } from "./address.js";

const PER_CENT = [0, 100];

/** In per cent. */
export const guessedShare = () => wholeNumber("guess", PER_CENT);

/** @param {boolean} isMade @param {string} how */
const prompt = (isMade, how) =>
  html`<p class="lesson-aside" role="status">${isMade ? "Your guess is noted. Press Next to try it out." : how}</p>`;

/** @param {string} question */
export function guessShare(question) {
  const guess = guessedShare();
  const note = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    update({ guess: target.value });
  // A click on the knob changes nothing, yet it is how one guesses the middle.
  return html`<div class="card guess">
    <label for="guess">${question}</label>
    <p class="guessed" aria-hidden="true">${guess === undefined ? "?" : `${guess}%`}</p>
    <input id="guess" type="range" min="0" max="100" aria-valuetext=${guess === undefined ? "No guess yet" : `${guess}%`}
      .value=${live(`${guess ?? 50}`)} @input=${note} @click=${note} />
    ${prompt(guess !== undefined, "Slide to your guess. Nobody is marking.")}
  </div>`;
}

/** @typedef {[key: string, label: string, picture?: unknown][]} Choices */

/** @param {Choices} choices */
export function guessedChoice(choices) {
  const guess = oneOf(
    "guess",
    choices.map(([key]) => key),
  );
  return choices.find(([key]) => key === guess);
}

/** @param {string} question @param {Choices} choices */
export function guessChoice(question, choices) {
  const guess = guessedChoice(choices)?.[0];
  const options = choices.map(
    ([key, label, picture]) => html`<label class="guess-choice">
      <input type="radio" name="guess" .checked=${live(key === guess)} @change=${() => update({ guess: key })} />
      ${label}${picture ? html`<span aria-hidden="true">${picture}</span>` : nothing}
    </label>`,
  );
  return html`<div class="card guess">
    <fieldset><legend>${question}</legend>${options}</fieldset>
    ${prompt(guess !== undefined, "Pick one. Nobody is marking.")}
  </div>`;
}

/** @param {string | undefined} guess @param {string} truth */
export const besideTruth = (guess, truth) => html`<dl class="beside-truth">
  <div><dt>Your guess</dt><dd>${guess ?? "None made"}</dd></div>
  <div><dt>The exact answer</dt><dd>${truth}</dd></div>
</dl>`;

/** @param {string} truth */
export function shareBesideTruth(truth) {
  const guess = guessedShare();
  return besideTruth(guess === undefined ? undefined : `${guess}%`, truth);
}
