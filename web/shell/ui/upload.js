// Text that a visitor types, pastes or opens from a file.

import { html, nothing } from "lit-html";
import { action, redraw } from "../app/redraw.js";
import { tabState } from "../app/storage.js";
import { catalogue } from "../engine/catalogue.js";
import { control, message } from "./form.js";
import { capital, count, number } from "./format.js";
import { fold, notes } from "./panels.js";
import { table, words } from "./table.js";

// A text box with more than this makes the whole page sluggish, so a longer paste becomes a file.
const LONGEST_IN_BOX = 100_000;
let uploads = 0;

/** @param {Blob} file @returns {Promise<string>} Python gets the bytes, and works out the encoding. */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}

/** @param {string} label @param {(file: File) => void} open @param {string} [accept] */
export function fileButton(label, open, accept) {
  /** @param {Event} event */
  function chosen({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  }
  return html`<label class="button">${label}<input class="hidden" type="file" accept=${accept ?? nothing} @change=${chosen}></label>`;
}

export class Upload {
  /** @type {{upload: number, name: string, base64: string} | undefined} */
  #file;
  #problem = "";
  #id;
  #typed;
  #onChange;

  /** @param {string} id @param {() => void} [onChange] for forgetting answers about the last file */
  constructor(id, onChange = () => {}) {
    this.#id = id;
    this.#typed = tabState(id, { text: "" });
    this.#onChange = onChange;
  }

  /** What the engine is given, if there is anything. */
  get value() {
    return this.#file ?? (this.#typed.state.text.trim() ? this.#typed.state.text : undefined);
  }

  /** @param {string} text */
  type(text) {
    if (this.#file || (!text && this.value)) this.#onChange();
    this.#file = undefined;
    this.#problem = "";
    this.#typed.keep({ text });
    redraw();
  }

  /** @param {File} file */
  async #open(file) {
    const upload = ++uploads;
    const most = catalogue.most_file_bytes;
    try {
      if (file.size > most)
        throw new Error(`it is larger than the limit of ${number(most / 1e6)} MB`);
      const base64 = await base64Of(file);
      if (this.value) this.#onChange();
      if (upload > (this.#file?.upload ?? 0)) this.#file = { upload, name: file.name, base64 };
      this.#problem = "";
    } catch (error) {
      this.#problem = `${file.name} cannot be opened: ${/** @type {Error} */ (error).message}`;
    }
    redraw();
  }

  /** @param {{label: string, placeholder?: string, error?: Problem, example?: string, open?: string}} options */
  view({ label, placeholder, error, example, open = "Open a file" }) {
    /** @param {ClipboardEvent} event */
    const pasted = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_IN_BOX) return;
      event.preventDefault();
      this.#open(new File([text], "Pasted text"));
    };
    const { text } = this.#typed.state;
    const problem = this.#problem || error?.message;
    const content = this.#file
      ? html`<div class="field wide"><span class="label">${label}</span>
          <p class="file">${this.#file.name} <button class="quiet" @click=${action(() => this.type(text))}>Close</button></p>
          ${message(`${this.#id}-about`, problem)}</div>`
      : control(this.#id, {
          label,
          kind: "lines",
          value: text,
          set: (it) => this.type(it),
          placeholder,
          error: problem,
        });
    return html`<div class="upload" @paste=${pasted}>
      ${content}
      <div class="buttons">
        ${fileButton(open, (file) => this.#open(file))}
        ${example && !this.value ? html`<button @click=${() => this.type(example)}>Try an example</button>` : nothing}
      </div>
    </div>`;
  }
}

/** @param {string} title @param {Skip[]} lines */
export const skippedTable = (title, lines) =>
  table(title, lines, [
    words("Line", (it) => it.line),
    words("Text", (it) => it.text),
    words("Reason", (it) => it.reason),
  ]);

/** The notes on a file that was read, and the lines that were left out. @param {Replay | HistoryReading} reading */
export function leftOut({ notes: lines, skipped, skipped_count: total }) {
  const cut = total > skipped.length ? `; the first ${number(skipped.length)} are listed` : "";
  const list = fold(
    `${count(total, "line")} skipped${cut}`,
    skippedTable("Skipped lines", skipped),
    total <= 10,
  );
  return html`${notes(lines)}${total ? list : html`<p class="muted">No line was skipped.</p>`}`;
}

/** The engine's question about a file with several readings.
 * @param {import("./form.js").Form} form @param {Problem | undefined} error */
export function question(form, error) {
  if (!error?.choices) return nothing;
  form.errorFor(error.field);
  return html`<div class="question" role="alert">
    <p>${capital(error.message)}:</p>
    <div class="buttons">
      ${Object.entries(error.choices).map(([value, meaning]) => html`<button @click=${() => form.change({ [error.field]: value })}>${meaning}</button>`)}
    </div>
  </div>`;
}
