// What is there on request. Once opened, a fold stays open until the visitor closes it.

import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { link } from "../app/link.js";

/** The open folds, which a view may take off the page for a while, as during an error. */
const opened = new Set();

/** Opens a fold that was open before, or that has just come to need it. It never closes one. */
class Opener extends Directive {
  #isNew = true;
  #hadToShow = false;

  /** @param {string} _key @param {boolean} _mustShow */
  render(_key, _mustShow) {
    return nothing;
  }

  /** @param {any} part @param {[string, boolean]} values */
  update({ element }, [key, mustShow]) {
    if ((this.#isNew && opened.has(key)) || (mustShow && !this.#hadToShow)) element.open = true;
    this.#isNew = false;
    this.#hadToShow = mustShow;
    return nothing;
  }
}
const opener = directive(Opener);

/**
 * @param {unknown} summary @param {unknown} content
 * @param {boolean} [mustShow] opens it, as for an error inside
 * @param {string} [name] tells it from the view's other folds, if its summary does not
 */
export function fold(summary, content, mustShow = false, name = `${summary}`) {
  const key = `${link.path} ${name}`;
  const note = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    target.open ? opened.add(key) : opened.delete(key);
  return html`<details ${opener(key, mustShow)} @toggle=${note}><summary>${summary}</summary><div class="folded">${content}</div></details>`;
}
