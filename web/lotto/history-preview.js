// The first rows of a history, with a menu for each column's role.
// Its options have names of their own, since it shares a view with the tickets' file.

import { html, nothing } from "lit-html";
import { param, update } from "../shell/app/link.js";
import { sheetsOf } from "../shell/engine/files.js";
import { control, fields, relabel } from "../shell/ui/form.js";
import { ENCODINGS, firstRows, HEADINGS } from "../shell/ui/preview.js";

/** @typedef {import("../shell/ui/form.js").Choice} Choice */
/** @typedef {import("../shell/ui/form.js").Form} Form */
/** @typedef {import("../shell/ui/upload.js").Upload} Upload */

export const OPENING = ["history_encoding", "history_sheet", "history_heading"];

const ROLES = { ball: "Balls", extra: "Extra balls", date: "Date", "": "Not used" };

/**
 * The last preview, with the roles as the visitor has set them since. Moving a ball takes two
 * changes, and the engine refuses the first.
 * @type {{source: unknown, sheet: string, preview: Preview, roles: string[]} | undefined}
 */
let last;

/** @param {Preview} preview */
const rolesIn = (preview) => preview.columns.map(({ role }) => role);

/** @param {string[]} roles @param {number} at @param {string} role */
function setRole(roles, at, role) {
  const touched = [roles[at], role];
  if (role === "date") {
    for (const [other, old] of roles.entries()) if (old === "date") roles[other] = "";
  }
  roles[at] = role;
  /** @param {string} wanted */
  const columnsOf = (wanted) => roles.flatMap((it, column) => (it === wanted ? [column + 1] : []));
  /** @type {Record<string, string>} */
  const changes = {};
  if (touched.includes("date")) changes.date_column = `${role === "date" ? at + 1 : 0}`;
  if (touched.includes("ball") || touched.includes("extra"))
    changes.columns = `${columnsOf("ball")}+${columnsOf("extra")}`;
  update(changes);
}

/** @param {{preview: Preview, roles: string[]}} shown */
function rowsWithRoles({ preview, roles }) {
  const columns = preview.columns.map((column, at) => ({ ...column, role: roles[at] }));
  const set = (/** @type {string} */ role, /** @type {number} */ column) =>
    setRole(roles, column - 1, role);
  return firstRows({ ...preview, columns }, { roles: ROLES, setRole: set }, "history’s ");
}

/** A refused file has no preview, and another sheet or encoding may be the cure.
 * @param {Upload["value"]} source @param {Form} form @param {Preview} [preview] @param {Problem} [error] */
function openingMenus(source, form, preview, error) {
  const refusedFile = error && !preview && typeof source === "object" ? source : undefined;
  const sheets = refusedFile ? sheetsOf(refusedFile) : preview?.opening.sheets;
  /** @param {string} name @param {string} label @param {unknown} isOffered @param {Choice[]} choices @param {string | null} [found] */
  function menu(name, label, isOffered, choices, found) {
    const [option, chosen] = [`history_${name}`, param(`history_${name}`)];
    const problem = form.errorFor(option) ?? (chosen ? form.errorFor(name) : undefined);
    if (!isOffered && !chosen && !problem) return nothing;
    const value = chosen || found || "";
    return control(option, {
      label,
      value,
      choices: value ? choices : [["", "Found for you"], ...choices],
      set: (it) => update({ [option]: it || null }),
      error: relabel(problem, label),
      wide: false,
    });
  }
  const { sheet, encoding } = preview?.opening ?? {};
  const mayBeMisread = encoding || (sheets?.length === 0 && refusedFile && !error?.choices);
  /** @type {Choice[]} */
  const sheetChoices = (sheets ?? []).map((name) => [name, name]);
  return fields(
    menu("sheet", "Sheet", sheetChoices.length > 1, sheetChoices, sheet),
    menu("encoding", "Encoding", mayBeMisread, ENCODINGS, encoding),
    menu("heading", "The first row", preview, HEADINGS, preview?.has_heading ? "yes" : "no"),
  );
}

/** @param {Upload} upload @param {Form} form @param {Preview} [preview] @param {Problem} [error] */
export function historyPreview(upload, form, preview, error) {
  const [source, sheet] = [upload.value, param("history_sheet")];
  if (!source) return nothing;
  if (preview && preview !== last?.preview)
    last = { source, sheet, preview, roles: rolesIn(preview) };
  // While a newer reply is on its way the old preview stays, so that nothing jumps.
  const shown = preview || (last?.source === source && last.sheet === sheet) ? last : undefined;
  return html`<div class="preview">
    ${shown ? rowsWithRoles(shown) : nothing}${openingMenus(source, form, shown?.preview, error)}
    ${upload.hasAnswers ? html`<button class="quiet" @click=${() => upload.forgetAnswers()}>Undo my corrections</button>` : nothing}
  </div>`;
}
