// What a visitor typed or opened, as it is saved and as Saved describes it.

import { count, listed, number } from "./format.js";

/**
 * @typedef {object} Input
 * @property {string} text What was typed. It waits behind an open file.
 * @property {{name: string, bytes: Blob} | null} file
 * @property {number | null} count How many things the engine found in it, once it has said.
 */

/** @type {Input} */
export const NO_INPUT = { text: "", file: null, count: null };

const NAMED = 3;
const LONGEST_WORDS = 30;

/** @param {string} text */
export const linesOf = (text) => text.split("\n").filter((line) => line.trim());

/** @param {string} text */
export const shortened = (text) =>
  text.length > LONGEST_WORDS ? `${[...text].slice(0, LONGEST_WORDS).join("")}…` : text;

/** Such as "Ann, Bo, Cy and 4 more". @param {string[]} names */
export function someOf(names) {
  const all = [...new Set(names.map((name) => name.trim()).filter(Boolean))];
  const more = all.length > NAMED ? [`${number(all.length - NAMED)} more`] : [];
  return listed([...all.slice(0, NAMED).map(shortened), ...more]);
}

/** @param {Input} input @param {string} one @param {string} [many] */
export function sizeOf(input, one, many) {
  if (input.count !== null) return count(input.count, one, many);
  if (input.file) return `${number(Math.ceil(input.file.bytes.size / 1000))} kB`;
  return count(linesOf(input.text).length, "line");
}

/** The file's name, or how the text starts. @param {Input} input */
export const nameOf = ({ text, file }) =>
  file?.name ?? (shortened(text.trim().replace(/\s+/g, " ")) || "Empty");
