// The address holds the view, its settings, the seed and the moves: #/scc?v=1&seed=7&moves=tt

import { EMBED, embedding, isEmbedded } from "./embed.js";
import { redraw } from "./redraw.js";

export const LINK_VERSION = "1";

// Browsers drop or refuse history updates beyond about a hundred in ten seconds.
const BURST = 60;
const REFILL_MILLISECONDS = 250;

/** People's names. They are among `link.params`, but enter an address only when asked for. */
export const NAMES = "name";

/** `arrivals` counts the times that the page came to an address, as against changing its own. */
export const link = { path: "/", params: new URLSearchParams(), arrivals: 0 };

let credit = BURST;
let creditAt = 0;
let lateWrite = 0;

/** @param {string} hash */
function read(hash) {
  clearTimeout(lateWrite);
  lateWrite = 0;
  const [, path, query] = hash.match(/^#?([^?]*)\??(.*)$/) ?? [];
  link.path = path.replace(/\/+$/, "") || "/";
  link.params = new URLSearchParams(query);
  link.params.delete(EMBED);
  link.arrivals += 1;
  redraw();
}

/** @param {string} path @param {URLSearchParams | Record<string, string>} [params] */
export function href(path, params = {}, { withNames = false } = {}) {
  const query = new URLSearchParams(params);
  if (!withNames) query.delete(NAMES);
  if (query.has("v") || ![...query].length) return `#${path}${query.has("v") ? `?${query}` : ""}`;
  return `#${path}?v=${LINK_VERSION}&${query}`;
}

/** The whole address, even if the browser has not been told yet. */
export const address = (hash = href(link.path, link.params)) =>
  new URL(isEmbedded ? embedding(hash) : hash, location.href).href;

/** Writes an update that is being held back. */
export function flush() {
  if (!lateWrite) return;
  clearTimeout(lateWrite);
  lateWrite = 0;
  history.replaceState(null, "", address());
}

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  credit = Math.min(BURST, credit + (performance.now() - creditAt) / REFILL_MILLISECONDS);
  creditAt = performance.now();
  if (credit >= 1 || method === "pushState") {
    credit -= 1;
    history[method](null, "", address());
  } else {
    lateWrite ||= window.setTimeout(() => {
      credit -= 1;
      flush();
    }, REFILL_MILLISECONDS);
  }
}

/** @param {URLSearchParams} params @param {Parameters<typeof update>[0]} changes */
export function applyChanges(params, changes) {
  for (const [name, value] of Object.entries(changes)) {
    params.delete(name);
    for (const each of value === null ? [] : [value].flat()) params.append(name, `${each}`);
  }
  return params;
}

/**
 * Changes some parameters; `null` removes one. With `remember`, Back returns to the old ones.
 * @param {Record<string, string | number | string[] | null>} changes
 */
export function update(changes, { remember = false } = {}) {
  if (remember) flush();
  applyChanges(link.params, changes);
  write(remember ? "pushState" : "replaceState");
  redraw();
}

/** Goes to an address, without any names in it reaching the browser's. @param {string} hash */
export function go(hash) {
  flush();
  read(hash);
  write("pushState");
}

/** @param {string} name */
export const param = (name, fallback = "") => link.params.get(name) ?? fallback;

/** A seed from the system's entropy. The draws themselves are all Python's. */
export function freshSeed(digits = 9) {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return `${bits % 10n ** BigInt(digits)}`;
}

addEventListener("hashchange", () => read(location.hash));
addEventListener("beforeunload", flush);
addEventListener(
  "click",
  (event) => event.target instanceof Element && event.target.closest("a") && flush(),
  true,
);
read(location.hash);
