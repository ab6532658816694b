// What the page asks Python about a file itself; runtime/file_questions.py answers.

import { base64Of } from "../store/blobs.js";
import { ownEngine } from "./engines.js";
import { Query } from "./query.js";

/** @type {WeakMap<object, Query<{sheets: string[]}>>} */
const sheetQueries = new WeakMap();

/** A workbook's sheets, none for another file, or undefined for now. The first call asks.
 * @param {import("../ui/upload.js").FileForEngine} file */
export function sheetsOf(file) {
  const query = sheetQueries.get(file) ?? new Query();
  sheetQueries.set(file, query);
  query.want("sheets of", { file });
  return query.reply?.sheets;
}

/** The file's text, in whichever encoding it was saved. @param {Blob} file @returns {Promise<string>} */
export async function textOf(file) {
  const request = { file: { base64: await base64Of(file) } };
  const reply = await ownEngine.answer("text of", request);
  if (reply.error) throw new Error(reply.error.message);
  return reply.text;
}
