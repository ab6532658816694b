// Everything that is saved, as one JSON file. A blob is written as {"$base64": …}.

import { fromBase64 } from "../engine/assets.js";
import { number } from "../ui/format.js";
import { base64Of } from "./blobs.js";
import { described, kindOf } from "./kinds.js";
import { allItems, itemById, put } from "./store.js";

/** @typedef {import("./store.js").Item} Item */

const FORMAT = "longodds-saved";
const VERSION = 1;
// Browsers cannot hold much more in one string.
const MOST_BYTES = 400e6;
const MOST_ITEMS = 20_000;
const ITEM_SHAPE = { id: "", version: 0, kind: "", name: "", changed: 0, revision: "", data: {} };

/** @param {unknown} value */
async function jsonWithBlobs(value) {
  /** @type {Map<Blob, object>} */
  const packed = new Map();
  JSON.stringify(value, (_, part) => (part instanceof Blob ? packed.set(part, {}) && null : part));
  for (const blob of packed.keys()) packed.set(blob, { $base64: await base64Of(blob) });
  return JSON.stringify(value, (_, part) => (part instanceof Blob ? packed.get(part) : part));
}

export const exportAll = () =>
  jsonWithBlobs({ format: FORMAT, version: VERSION, items: allItems() });

/** @param {unknown} value */
const typeOf = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

/** Whether each value has the type that it has in `shape`. @param {any} value @param {object} shape */
const fits = (value, shape, mayLack = false) =>
  Object.entries(shape).every(
    ([key, usual]) =>
      usual == null || (mayLack && !(key in value)) || typeOf(value?.[key]) === typeOf(usual),
  );

/** @param {Item} item */
function isSound(item) {
  if (!fits(item, ITEM_SHAPE) || !fits(item.data, kindOf(item)?.blank ?? {}, true)) return false;
  try {
    described(item);
    new Date(item.changed).toISOString();
  } catch {
    return false;
  }
  return true;
}

/** @param {File} file @returns {Promise<Item[]>} */
async function itemsIn(file) {
  if (file.size > MOST_BYTES)
    throw new Error(`it is larger than the limit of ${number(MOST_BYTES / 1e6)} MB`);
  let archive;
  try {
    archive = JSON.parse(await file.text(), (_, part) =>
      typeof part?.$base64 === "string" ? new Blob([fromBase64(part.$base64)]) : part,
    );
  } catch {
    throw new Error("it is not an export from Long Odds, or it was cut short");
  }
  if (archive?.format !== FORMAT || !Array.isArray(archive.items))
    throw new Error("it is not an export from Long Odds");
  if (archive.version !== VERSION) throw new Error("it comes from a newer Long Odds");
  if (archive.items.length > MOST_ITEMS)
    throw new Error(`it has more than the limit of ${number(MOST_ITEMS)} items`);
  const damaged = archive.items.findIndex((/** @type {Item} */ item) => !isSound(item));
  if (damaged >= 0) throw new Error(`item ${damaged + 1} is damaged`);
  return archive.items;
}

/** Adds what is new in a file, and replaces nothing. Throws, having added nothing, if it is damaged.
 * @param {File} file */
export async function importAll(file) {
  const items = await itemsIn(file);
  const revisions = new Set(allItems().map((item) => item.revision));
  const fresh = items.filter((item) => !revisions.has(item.revision));
  for (const item of fresh) {
    const id = itemById(item.id) ? `${item.id}.${item.revision}` : item.id;
    const name = kindOf(item)?.allowName?.(item.name, { ...item, id }) ?? item.name;
    put({ ...item, id, name });
  }
  return { added: fresh.length, known: items.length - fresh.length };
}
