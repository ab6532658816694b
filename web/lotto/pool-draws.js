// Entering a pool's draws by hand.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { fields, message } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { fold } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { dateField } from "./date-field.js";
import { book, keepTypedDraw, takeBack } from "./pool-book.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */
/** @typedef {import("./pool.js").KeptDraw} KeptDraw */

/** @param {Form} form @param {{current?: unknown} | undefined} query @param {string} order how a draw is written */
export function drawFields(form, query, order) {
  const canKeep = query?.current && param("draw").trim() && param("draw_date");
  const draw = form.field("draw", { wide: true, hint: order });
  return html`${fields(draw)}
    <div class="date-and-button">
      ${dateField(form, "draw_date")}
      <button ?disabled=${!canKeep} @click=${keepTypedDraw}>Add another draw</button>
    </div>`;
}

/** @param {Form} form */
export function keptDraws(form) {
  const draws = [...book().draws].sort((one, other) => other.date.localeCompare(one.date));
  if (!draws.length) return nothing;
  const error = form.errorFor("result") ?? form.errorFor("new_result");
  const change = (/** @type {KeptDraw} */ draw) =>
    html`<button class="quiet" aria-label="Change the draw of ${draw.date}" @click=${(/** @type {Event} */ event) => isSecondTap(event) || takeBack(draw)}>Change</button>`;
  const list = table("Draws entered", draws, [
    words("Date", (draw) => draw.date),
    words("Numbers", (draw) => draw.numbers),
    { head: "Action", value: () => "", show: change, pageOnly: true },
  ]);
  const content = html`${message("kept-draws-about", error?.message)}${list}`;
  return fold(`${count(draws.length, "draw")} entered`, content, Boolean(error));
}
