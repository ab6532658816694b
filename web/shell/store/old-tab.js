// What the first release kept only in a tab's session storage moves into the store.

import { storageKey, tabState } from "../app/storage.js";
import { store } from "./store.js";

/**
 * Hands over the old states of these names, if there are any, before the page is first drawn.
 * They are removed once the store has written what was made of them.
 * @param {string[]} names @param {(...states: any[]) => void} keep
 */
export function takeOverFromTab(names, keep) {
  function forget() {
    for (const name of names) sessionStorage.removeItem(storageKey(`tab:1:${name}`));
  }
  store.events.addEventListener("opened", () => {
    const states = names.map((name) => tabState(name, {}).state);
    if (!states.some((state) => Object.keys(state).length)) return;
    keep(...states);
    if (store.writing || store.trouble)
      store.events.addEventListener("written", forget, { once: true });
    else forget();
  });
}
