// The visitor's strategies: those saved in the browser, and guests accepted from links.

import { link } from "../shell/app/link.js";
import { redraw } from "../shell/app/redraw.js";
import { storageKey, tabState } from "../shell/app/storage.js";

/** In menus and links, a visitor's strategy is its name after this. */
export const OWN_PREFIX = "my:";
const SAVED_VERSION = 1;

/** @type {Record<string, string>} The code of each "game:name" that the visitor has agreed to run. */
const noGuests = {};
const guests = tabState("guests", noGuests);

const game = () => link.path.split("/")[1];
const keyOf = (/** @type {string} */ name) => storageKey(`strategy:${game()}:${name}`);

/** Each strategy has a key of its own, so saving one never rewrites another. */
export function saved() {
  /** @type {Map<string, string>} */
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage).sort()) {
      const code = key.startsWith(keyOf("")) ? codeIn(localStorage[key]) : undefined;
      if (code !== undefined) found.set(key.slice(keyOf("").length), code);
    }
  } catch {
    // Blocked storage holds nothing; `save` reports it when it matters.
  }
  return found;
}

/** @param {string} record @returns {string | undefined} */
function codeIn(record) {
  try {
    const { version, code } = JSON.parse(record);
    return version === SAVED_VERSION && typeof code === "string" ? code : undefined;
  } catch {
    return undefined;
  }
}

/** Every strategy of this game that may run, by name. */
export function trusted() {
  const prefix = `${game()}:`;
  const accepted = Object.entries(guests.state).filter(([key]) => key.startsWith(prefix));
  return new Map([
    ...accepted.map(([key, code]) => /** @type {const} */ ([key.slice(prefix.length), code])),
    ...saved(),
  ]);
}

/** @param {string} name @param {(name: string) => boolean} isTaken */
function freeName(name, isTaken) {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name} (${copy})`;
  return free;
}

/**
 * Saves, and gives the name used: another one if the name holds work that this tab has not seen.
 * Throws if storage is full or blocked.
 * @param {string} name @param {string} code @param {string | undefined} lastSeen
 */
export function save(name, code, lastSeen) {
  const used = freeName(name, (it) => {
    const record = localStorage.getItem(keyOf(it));
    const there = record === null ? code : codeIn(record);
    return there !== code && !(it === name && there !== undefined && there === lastSeen);
  });
  localStorage.setItem(keyOf(used), JSON.stringify({ version: SAVED_VERSION, code }));
  return used;
}

/** @param {string} name */
export const remove = (name) => localStorage.removeItem(keyOf(name));

/** Lets a link's code run in this tab, under a name that hides nothing of the visitor's own.
 * @param {string} name @param {string} code */
export function accept(name, code) {
  const known = trusted();
  const used = freeName(name, (it) => known.has(it) && known.get(it) !== code);
  guests.keep({ [`${game()}:${used}`]: code });
  return used;
}

/** @returns {[string, string][]} */
export const ownChoices = () =>
  [...trusted().keys()].map((name) => [OWN_PREFIX + name, `${name} (yours)`]);

/** The names of the visitor's strategies among some settings. @param {unknown[]} values */
export function ownNames(values) {
  const keys = values.map((value) => `${value}`.replace(/^bot:/, ""));
  return [
    ...new Set(
      keys.filter((key) => key.startsWith(OWN_PREFIX)).map((key) => key.slice(OWN_PREFIX.length)),
    ),
  ];
}

/** @param {unknown[]} values */
export function filesFor(values) {
  const names = ownNames(values);
  const known = names.length ? trusted() : new Map();
  return names
    .filter((name) => known.has(name))
    .map((name) => ({ name: OWN_PREFIX + name, text: known.get(name) }));
}

addEventListener("storage", redraw);
