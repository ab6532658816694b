// Strategies saved in format 1, as {"version", "code"} in local storage, move into the store.

import { storageKey } from "../shell/app/storage.js";
import { store } from "../shell/store/store.js";
import { save } from "./library.js";

const PREFIX = storageKey("strategy:");
/** Each is removed from local storage only once the store has it on the device. @type {Set<string>} */
const moved = new Set();

/** @param {string} record @returns {string | undefined} */
function codeIn(record) {
  try {
    const { version, code } = JSON.parse(record);
    return version === 1 && typeof code === "string" ? code : undefined;
  } catch {
    return undefined;
  }
}

/** @returns {[string, string][]} */
function records() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return []; // Blocked storage holds nothing.
  }
}

export function takeOverOldStrategies() {
  for (const [key, record] of records()) {
    const [game, ...name] = key.slice(PREFIX.length).split(":");
    const code = codeIn(record);
    if (code === undefined || moved.has(key)) continue;
    save(name.join(":"), code, undefined, game);
    moved.add(key);
  }
}

store.events.addEventListener("written", () => {
  for (const key of moved) localStorage.removeItem(key);
  moved.clear();
});
// A tab that still runs the old release may save more of them.
addEventListener("storage", takeOverOldStrategies);
addEventListener("hashchange", takeOverOldStrategies);
