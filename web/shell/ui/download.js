// Saving files.

/** @param {string} name @param {BlobPart | BlobPart[]} content @param {string} type */
export function download(name, content, type) {
  const url = URL.createObjectURL(new Blob([content].flat(), { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/** @param {string} title */
export const fileName = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "") || "longodds";

/** @param {string | number | undefined} value */
function csvCell(value = "") {
  if (typeof value === "number") return `${value}`;
  // A spreadsheet would run text that starts like a formula, even inside quotes.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** @param {(string | number | undefined)[][]} rows */
export const csvLines = (rows) =>
  rows.map((row) => `${row.map((cell) => csvCell(cell ?? "")).join(",")}\r\n`).join("");

/** The byte-order mark makes Excel read accents rightly.
 * @param {string} title @param {BlobPart[]} pieces */
export const saveCsv = (title, pieces) =>
  download(`${fileName(title)}.csv`, ["\ufeff", ...pieces], "text/csv");
