// The kinds of thing that can be saved. Each is declared beside its view.

import { ITEM_VERSION } from "./store.js";

/**
 * @template [Data=any]
 * @typedef {object} Kind
 * @property {string} title Such as "Dice match".
 * @property {Data} blank Data of the right shape, which fills in any key that an item lacks.
 * @property {(data: Data) => {name: string, detail?: string}} describe
 * @property {(item: import("./store.js").Item<Data>) => string} resume Opens it, and gives the address to go to.
 * @property {(name: string, item: import("./store.js").Item<Data>) => string} [allowName] The nearest name that it may have.
 */

export const LONGEST_NAME = 60;

/** @type {Map<string, Kind>} */
const kinds = new Map();

/** @template Data @param {string} key @param {Kind<Data>} kind */
export const declareKind = (key, kind) => void kinds.set(key, kind);

/** Nothing for an item of a later release. @param {import("./store.js").Item} item */
export const kindOf = (item) => (item.version === ITEM_VERSION ? kinds.get(item.kind) : undefined);

/** @param {import("./store.js").Item} item */
export function described(item) {
  const kind = kindOf(item);
  if (!kind) return { title: "From a newer Long Odds", name: item.name || item.kind, detail: "" };
  const { name, detail = "" } = kind.describe({ ...kind.blank, ...item.data });
  return { title: kind.title, name: item.name || name, detail };
}
