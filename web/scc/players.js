// Who sits at a match's table. A player is "person:NAME" or "bot:STRATEGY".

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { link, update } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { message } from "../shell/ui/form.js";
import { ownChoices } from "../strategies/library.js";

const LONGEST_NAME = 40;

export const players = () =>
  link.params.has("player") ? link.params.getAll("player") : ["person:", "bot:best"];

/** @param {import("../shell/ui/form.js").Form} form */
export function playersEditor(form) {
  const all = players();
  const { player: option } = catalogue.commands["scc match"];
  const strategies = [...(catalogue.commands["scc play"].strategy.choices ?? []), ...ownChoices()];
  const kinds = [
    ["person:", "Person"],
    ...strategies.map(([key, label]) => [`bot:${key}`, `Bot: ${label}`]),
  ];
  const typed = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).value;
  const rows = all.map((player, seat) => {
    const kind = player.startsWith("bot:") ? player : "person:";
    const rename = (/** @type {Event} */ event) =>
      update({ player: all.with(seat, `person:${typed(event)}`) });
    return html`<li>
      <select aria-label="Player ${seat + 1} is" @change=${(/** @type {Event} */ event) => form.change({ player: all.with(seat, typed(event)) })}>
        ${kinds.map(([key, label]) => html`<option value=${key} .selected=${live(key === kind)}>${label}</option>`)}
      </select>
      ${kind === "person:" ? html`<input aria-label="Name of player ${seat + 1}" placeholder="Player ${seat + 1}" maxlength=${LONGEST_NAME} .value=${live(player.replace(/^person:/, ""))} @input=${rename}>` : nothing}
      <button class="quiet" aria-label="Remove player ${seat + 1}" ?disabled=${all.length === 1} @click=${() => form.change({ player: all.toSpliced(seat, 1) })}>✕</button>
    </li>`;
  });
  return html`<h2>Players</h2>
    <ol class="players">${rows}</ol>
    ${message("player-about", form.errorFor("player")?.message)}
    <button ?disabled=${all.length >= option.repeats} @click=${() => form.change({ player: [...all, "person:"] })}>Add a player</button>`;
}
