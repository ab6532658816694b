// <code-editor .code .marks>, which fires "edit" and "run". It starts from `code`; other code needs a new
// element, so that Undo cannot lead from one file into another.

import { part } from "../shell/engine/assets.js";

class CodeEditor extends HTMLElement {
  /** @type {ReturnType<Parts["editor"]> | undefined} */
  #editor;
  code = "";
  /** @type {LineMark[]} */
  #marks = [];

  /** @param {LineMark[]} marks */
  set marks(marks) {
    if (JSON.stringify(marks) !== JSON.stringify(this.#marks)) this.#editor?.mark(marks);
    this.#marks = marks;
  }

  async connectedCallback() {
    const create = await part("editor").catch(() => undefined);
    if (!create)
      return this.replaceChildren(
        "The editor could not be downloaded. Check the connection and reload.",
      );
    if (!this.isConnected) return;
    this.#editor = create(this, this.code, {
      onEdit: (code) => this.dispatchEvent(new CustomEvent("edit", { detail: code })),
      onRun: () => this.dispatchEvent(new CustomEvent("run")),
    });
    this.#editor.mark(this.#marks);
  }

  disconnectedCallback() {
    this.#editor?.destroy();
    this.#editor = undefined;
  }
}
customElements.define("code-editor", CodeEditor);
