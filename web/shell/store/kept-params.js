// Parameters of the address that belong to a saved item, such as a pool's lottery or a file's column.

import { link, param, update } from "../app/link.js";

export class KeptParams {
  #work;
  #key;
  #names;
  #linkWins;
  /** The address and the item, as they were when last looked at. */
  #seen = { arrival: -1, id: "", params: "" };

  /**
   * @param {import("./work.js").Work<any>} work @param {string} key where its state has them, as a query string
   * @param {string[]} names @param {(kept: URLSearchParams) => boolean} [linkWins] whether an address that has some of them stands
   */
  constructor(work, key, names, linkWins = () => false) {
    this.#work = work;
    this.#key = key;
    this.#names = names;
    this.#linkWins = linkWins;
  }

  /** Its own, as a query string. */
  among(all = link.params) {
    const params = new URLSearchParams([...all].filter(([name]) => this.#names.includes(name)));
    params.sort();
    return `${params}`;
  }

  /** Puts these in the address, in place of those there. @param {string} text */
  show(text) {
    const params = new URLSearchParams(text);
    if (text !== this.among())
      update(Object.fromEntries(this.#names.map((name) => [name, params.getAll(name)])));
  }

  /** Call it before a view reads the address. An item brings its own back, and keeps any change. */
  follow() {
    const { id, state } = this.#work;
    const kept = state[this.#key];
    const hasArrived = this.#seen.arrival !== link.arrivals;
    if (id && (hasArrived || id !== this.#seen.id)) {
      const stands = hasArrived && this.among() && this.#linkWins(new URLSearchParams(kept));
      if (!stands) this.show(kept);
    } else if (id && this.among() !== this.#seen.params && this.among() !== kept) {
      this.#work.keep({ [this.#key]: this.among() });
    }
    this.#seen = { arrival: link.arrivals, id: this.#work.id, params: this.among() };
  }
}

/**
 * Tells somebody's link from the settings that a neighbouring view passes on: it loaded the page,
 * or it differs in a parameter that no other view has.
 * @param {string | undefined} own
 */
export const isFromOutside = (own) => (/** @type {URLSearchParams} */ kept) =>
  link.arrivals === 1 || Boolean(own && param(own) && param(own) !== kept.get(own));
