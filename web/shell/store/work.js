// The item of one kind that this tab is working on, such as a raffle or a draft.

import { tabState } from "../app/storage.js";
import { declareKind } from "./kinds.js";
import { create, itemById, itemsOf, revise, store } from "./store.js";

/** The id that this tab has open, by kind; empty for something not yet begun. @type {Record<string, string>} */
const noneOpen = {};
const opened = tabState("open", noneOpen);

/** @template {object} State */
export class Work {
  #kind;
  #blank;
  /** This tab's own version, whatever other tabs do. @type {import("./store.js").Item<State> | undefined} */
  #item;
  /** @type {State | undefined} */
  #state;
  #hasWritten = false;

  /**
   * @param {string} kind
   * @param {{title: string, path: string, blank: State, describe: import("./kinds.js").Kind<State>["describe"], onResume?: () => void}} about
   */
  constructor(kind, { path, onResume, ...about }) {
    this.#kind = kind;
    this.#blank = about.blank;
    const resume = (/** @type {{id: string}} */ { id }) => {
      this.open(id);
      onResume?.();
      return `#${path}`;
    };
    declareKind(kind, { ...about, resume });
    store.events.addEventListener("elsewhere", () => this.#rescue());
  }

  /** A tab goes on with what it had open, and a new tab with the latest. @returns {Readonly<State>} */
  get state() {
    if (!this.#state) this.open(opened.state[this.#kind] ?? itemsOf(this.#kind)[0]?.id ?? "");
    if (this.#item && !itemById(this.#item.id)) this.startAfresh();
    return /** @type {State} */ (this.#state);
  }

  /** Empty until something is kept. */
  get id() {
    return this.state && (this.#item?.id ?? "");
  }

  /** Changes some of the state, and saves it. @param {Partial<State>} changes */
  keep(changes) {
    const state = { ...this.state, ...changes };
    this.#hold(this.#item ? revise(this.#item, state) : create(this.#kind, state), state);
    this.#hasWritten = true;
  }

  /** @param {string} id */
  open(id) {
    const item = itemById(id);
    this.#hold(item, { ...this.#blank, ...item?.data });
    this.#hasWritten = false;
  }

  /** Leaves the present item saved as it is. The new one is saved at its first change.
   * @param {Partial<State>} [state] */
  startAfresh(state) {
    this.#hold(undefined, { ...this.#blank, ...state });
  }

  /** @param {import("./store.js").Item<State> | undefined} item @param {State} state */
  #hold(item, state) {
    this.#item = item;
    this.#state = state;
    opened.keep({ [this.#kind]: item?.id ?? "" });
  }

  /** If another tab has changed what this one wrote, this version becomes an item of its own. */
  #rescue() {
    const present = this.#item && itemById(this.#item.id);
    if (this.#hasWritten && present && present.revision !== this.#item?.revision) this.keep({});
  }
}
