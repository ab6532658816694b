// All that a visitor has made, kept on the device. Views read a copy in memory, so they never wait.

import { openDB } from "idb";
import { isEmbedded } from "../app/embed.js";
import { redraw } from "../app/redraw.js";
import { storageKey } from "../app/storage.js";

export const ITEM_VERSION = 1;

/**
 * @template [Data=any]
 * @typedef {object} Item One saved thing. It is never changed in place.
 * @property {string} id
 * @property {number} version
 * @property {string} kind
 * @property {string} name What the visitor calls it; empty if its kind's description will do.
 * @property {number} changed When its data last changed, in milliseconds since 1970.
 * @property {string} revision New with each change of data, so that tabs notice each other's.
 * @property {Data} data JSON, which may also hold blobs.
 */

/** @type {Map<string, Item>} */
const items = new Map();
/** The revision of each item that this tab last saw on the device. @type {Map<string, string>} */
const onDevice = new Map();
/** @type {Set<string>} */
const unwritten = new Set();
/** @type {import("idb").IDBPDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
const PATIENCE_MILLISECONDS = 3000;

export const store = {
  /** Why the latest change is only in this tab. @type {"" | "full" | "blocked"} */
  trouble: "",
  /** Whether the browser has promised not to clear it when short of space. */
  persistent: false,
  writing: false,
  /** False until what is on the device has been read. */
  isOpen: false,
  /** Tells when it has "opened" or failed to, of "written" changes, and of those made "elsewhere". */
  events: new EventTarget(),
};

const token = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Never fails: without the device's storage, as when embedded, things last as long as the page. */
export async function openStore() {
  if (isEmbedded) {
    store.isOpen = true;
    return;
  }
  const opened = connect().catch(() => {
    store.trouble = "blocked";
  });
  navigator.storage?.persisted().then(notePersistence, () => {});
  // A tab that was asleep has missed those messages.
  document.addEventListener("visibilitychange", () => document.hidden || read());
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([opened, tooSlow]);
  store.events.dispatchEvent(new Event("opened"));
}

async function connect() {
  otherTabs = new BroadcastChannel(storageKey("store"));
  otherTabs.onmessage = ({ data }) => read(data);
  database = await openDB(storageKey("store"), 1, {
    upgrade: (fresh) => fresh.createObjectStore("items", { keyPath: "id" }),
  });
  await read();
  store.isOpen = true;
  write();
}

/** @param {boolean} promised */
function notePersistence(promised) {
  store.persistent = promised;
  redraw();
}

/** @param {string[]} [ids] all, by default */
async function read(ids) {
  const db = database;
  if (!db) return;
  /** @type {(Item | undefined)[]} */
  const stored = await (ids
    ? Promise.all(ids.map((id) => db.get("items", id)))
    : db.getAll("items"));
  const found = new Map(stored.flatMap((item) => (item ? [[item.id, item]] : [])));
  for (const id of ids ?? [...onDevice.keys(), ...found.keys()]) {
    if (unwritten.has(id)) continue;
    const item = found.get(id);
    if (item) items.set(id, item);
    else items.delete(id);
    onDevice.set(id, item?.revision ?? "");
  }
  store.events.dispatchEvent(new Event("elsewhere"));
  redraw();
}

/** Writes what has changed, in one transaction. What fails is tried again with the next change. */
async function write() {
  if (isEmbedded || store.writing || !unwritten.size) return;
  store.writing = true;
  try {
    while (unwritten.size) await writeOnce();
    store.trouble = "";
    store.events.dispatchEvent(new Event("written"));
  } catch (error) {
    store.trouble = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
  }
  store.writing = false;
  redraw();
}

async function writeOnce() {
  if (!database) throw new Error("The device's storage is not open.");
  const batch = new Map([...unwritten].map((id) => [id, items.get(id)]));
  const transaction = database.transaction("items", "readwrite");
  /** @type {string[]} */
  const copies = [];
  const writes = [...batch].map(async ([id, item]) => {
    /** @type {Item | undefined} */
    const theirs = await transaction.store.get(id);
    if (theirs && theirs.revision !== onDevice.get(id)) {
      // Another tab wrote at the same moment, so both versions are kept.
      const copy = { ...theirs, id: token() };
      copies.push(copy.id);
      await transaction.store.put(copy);
    }
    await (item ? transaction.store.put(item) : transaction.store.delete(id));
  });
  await Promise.all([transaction.done, ...writes]);
  for (const [id, item] of batch) {
    onDevice.set(id, item?.revision ?? "");
    if (items.get(id) === item) unwritten.delete(id);
  }
  otherTabs?.postMessage([...batch.keys(), ...copies]);
  if (copies.length) await read(copies);
}

let hasAskedToPersist = false;

/** @template Data @param {Item<Data>} item */
export function put(item) {
  items.set(item.id, item);
  unwritten.add(item.id);
  if (!hasAskedToPersist && !isEmbedded)
    navigator.storage?.persist().then(notePersistence, () => {});
  hasAskedToPersist = true;
  write();
  redraw();
  return item;
}

/** @template Data @param {string} kind @param {Data} data @returns {Item<Data>} */
export const create = (kind, data, name = "") =>
  put({
    id: token(),
    version: ITEM_VERSION,
    kind,
    name,
    changed: Date.now(),
    revision: token(),
    data,
  });

/**
 * Gives an item new data. If it has changed since the caller saw it, as in another tab, that
 * version stays and this one becomes a new item.
 * @template Data @param {Item<Data>} seen @param {Data} data @returns {Item<Data>}
 */
export function revise(seen, data) {
  const present = items.get(seen.id);
  if (present?.revision !== seen.revision) return create(seen.kind, data, seen.name);
  return put({ ...present, changed: Date.now(), revision: token(), data });
}

/** @param {string} id @param {string} name */
export function rename(id, name) {
  const item = items.get(id);
  if (item) put({ ...item, name });
}

/** @param {string} id */
export function remove(id) {
  items.delete(id);
  unwritten.add(id);
  write();
  redraw();
}

/** @param {string} id */
export const itemById = (id) => items.get(id);

/** Everything, newest first, even what only a later release can open. */
export const allItems = () => [...items.values()].sort((a, b) => b.changed - a.changed);

/** @param {string} kind @returns {Item[]} newest first */
export const itemsOf = (kind) =>
  allItems().filter((item) => item.kind === kind && item.version === ITEM_VERSION);
