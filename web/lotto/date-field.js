// A date, with the browser's own picker.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { param } from "../shell/app/link.js";
import { message } from "../shell/ui/form.js";

/** @param {import("../shell/ui/form.js").Form} form @param {string} name @param {string} [problem] one that the page found itself */
export function dateField(form, name, problem) {
  const error = form.errorFor(name)?.message ?? problem;
  /** @param {Event} event */
  const changed = ({ target }) =>
    form.change({ [name]: /** @type {HTMLInputElement} */ (target).value || null });
  return html`<div class="field wide date">
    <label for=${name}>${form.labelOf(name)}</label>
    <input id=${name} type="date" max="2199-12-31" aria-describedby=${error ? `${name}-about` : nothing} aria-invalid=${error ? "true" : nothing} .value=${live(param(name))} @input=${changed}>
    ${message(`${name}-about`, error)}
  </div>`;
}
