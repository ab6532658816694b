// The first rows of a history, with a menu for each column's role.
// Its options have names of their own, since it shares a view with the tickets' file.

import { update } from "../shell/app/link.js";
import { FILE_ANSWERS, previewPanel } from "../shell/ui/preview.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */
/** @typedef {import("../shell/ui/upload.js").Upload} Upload */

const PREFIX = "history_";
export const OPENING = FILE_ANSWERS.map((name) => PREFIX + name);

const ROLES = { ball: "Balls", extra: "Extra balls", date: "Date", "": "Not used" };

/**
 * The last preview, and a copy with the roles as the visitor has set them since. Moving a ball
 * takes two changes, and the engine refuses the first.
 * @type {{asRead: Preview, corrected: Preview} | undefined}
 */
let last;

/** @param {string} role @param {number} number the column's, from 1 */
function setRole(role, number) {
  if (!last) return;
  const { columns } = last.corrected;
  const touched = [columns[number - 1].role, role];
  if (role === "date") {
    for (const column of columns) if (column.role === "date") column.role = "";
  }
  columns[number - 1].role = role;
  /** @param {string} wanted */
  const numbersOf = (wanted) =>
    columns.flatMap((column, at) => (column.role === wanted ? [at + 1] : []));
  /** @type {Record<string, string>} */
  const changes = {};
  if (touched.includes("date")) changes.date_column = `${role === "date" ? number : 0}`;
  if (touched.includes("ball") || touched.includes("extra"))
    changes.columns = `${numbersOf("ball")}+${numbersOf("extra")}`;
  update(changes);
}

/** @param {Upload} upload @param {Form} form @param {Preview} [preview] @param {Problem} [error] */
export function historyPreview(upload, form, preview, error) {
  if (preview && preview !== last?.asRead)
    last = { asRead: preview, corrected: structuredClone(preview) };
  return previewPanel(upload, form, {
    preview: preview && last?.corrected,
    error,
    prefix: PREFIX,
    whose: "history’s ",
    roles: ROLES,
    setRole,
  });
}
