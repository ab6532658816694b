// What the browser keeps. Keys name the site's folder, so two copies on one host stay apart.

import { isEmbedded } from "./embed.js";

const folder = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;

/** An embedded page finds nothing under its keys. @param {string} name */
export const storageKey = (name) => `longodds:${isEmbedded ? "embedded" : folder}:${name}`;

/**
 * An object that outlives a reload of this tab, where the browser allows it. Call `keep` on a change.
 * @template {object} State
 * @param {string} name @param {State} initial
 */
export function tabState(name, initial) {
  const key = storageKey(`tab:1:${name}`);
  const state = { ...initial };
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(key) ?? "{}"));
  } catch {
    // Blocked storage only means that a reload starts afresh.
  }
  /** @param {Partial<State>} changes */
  function keep(changes) {
    Object.assign(state, changes);
    // The frames of one tab share its storage, and each example must stay its own.
    if (isEmbedded) return;
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {
      // As above.
    }
  }
  return { state, keep };
}
