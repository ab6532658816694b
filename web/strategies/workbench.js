// The editor with its files and its output: the part of "Write your own" that both games share.

import "./editor-element.js";
import { html, nothing } from "lit-html";
import { href, link } from "../shell/app/link.js";
import { action, redraw } from "../shell/app/redraw.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { download, fileName } from "../shell/ui/download.js";
import { control, fields, message } from "../shell/ui/form.js";
import { listed, number } from "../shell/ui/format.js";
import { printedOutput, slips } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { fileButton } from "../shell/ui/upload.js";
import { codeParam } from "./carried-code.js";
import { adopt, currentDraft, EXAMPLES } from "./draft.js";
import { OWN_PREFIX, remove, save, saved } from "./library.js";

const LONGEST_NAME = 60;

/** The settings that make a request use the code last run; none before the first run. */
export function draftRequest() {
  const { ran } = currentDraft();
  return ran
    ? { strategy_file: [{ name: "Your code", text: ran }], strategy: undefined, system: undefined }
    : undefined;
}

/** Each press of Run is a query of its own, so it starts afresh even after a failure. */
export const runName = () => `run ${currentDraft().runs}`;

const run = action(() => {
  const draft = currentDraft();
  Object.assign(draft, { ran: draft.state.code || " ", runs: draft.runs + 1 });
});

const saveDraft = action(() => {
  const draft = currentDraft();
  const { code, lastSeen } = draft.state;
  const wanted = draft.state.name.trim().slice(0, LONGEST_NAME) || "My strategy";
  try {
    const name = save(wanted, code, lastSeen);
    draft.keep({ name, lastSeen: code });
    const notice =
      name === wanted
        ? `Saved as “${name}”.`
        : `“${wanted}” holds other work, perhaps from another tab, so this is saved as “${name}”.`;
    Object.assign(draft, { notice, failure: "" });
  } catch (error) {
    const cause = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
    Object.assign(draft, {
      notice: "",
      failure: `Not saved: this browser’s storage is ${cause}. Download the file to keep your code.`,
    });
  }
});

/** @param {File} file */
async function openFile(file) {
  const most = catalogue.most_code_characters;
  const code = file.size > 4 * most ? undefined : textOf(new Uint8Array(await file.arrayBuffer()));
  if (code === undefined || code.length > most || code.includes("\0")) {
    currentDraft().failure = `${file.name} is not Python text of at most ${number(most)} characters.`;
  } else {
    adopt({ name: file.name.replace(/\.py$/i, ""), code: code.replace(/\r\n?/g, "\n") });
  }
  redraw();
}

/** Read here and not by Python, so that a file opens even when the engine is down.
 * @param {Uint8Array} bytes */
function textOf(bytes) {
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function openMenu() {
  const own = [...saved()].map(([name, code]) => ({ name, code, lastSeen: code }));
  const all = [...own, ...EXAMPLES[currentDraft().game]];
  return control("open", {
    label: "Open",
    value: "",
    choices: [
      ["", "Choose…"],
      ...all.map(
        (it, at) =>
          /** @type {[string, string]} */ ([
            `${at}`,
            `${at < own.length ? "Saved" : "Example"}: ${it.name}`,
          ]),
      ),
    ],
    set: action((at) => at && adopt(all[Number(at)])),
  });
}

/** @param {[tab: string, path: string, params: (key: string) => Parameters<typeof href>[1]][]} uses */
export function filePanel(uses) {
  const draft = currentDraft();
  const { name, code, lastSeen, replaced } = draft.state;
  const isSaved = saved().get(name) === code;
  const forget = action(() => {
    remove(name);
    draft.keep({ lastSeen: undefined });
    draft.notice = `“${name}” is deleted. Its code is still in the editor.`;
  });
  const links = uses.map(
    ([tab, path, params]) => html`<a href=${href(path, params(OWN_PREFIX + name))}>${tab}</a>`,
  );
  const shared = href(
    link.path,
    new URLSearchParams([...link.params, ...Object.entries(codeParam(name || "Shared", code))]),
  );
  return html`${fields(
    openMenu(),
    control("name", {
      label: "Name",
      wide: true,
      value: name,
      set: action((it) => draft.keep({ name: it })),
    }),
  )}
    <div class="buttons">
      <button @click=${saveDraft}>Save</button>
      ${lastSeen !== undefined && saved().get(name) === lastSeen ? html`<button @click=${forget}>Delete</button>` : nothing}
      <button @click=${() => download(`${fileName(name).replaceAll("-", "_")}.py`, code, "text/x-python")}>Download</button>
      ${fileButton("Open a .py file", openFile, ".py,.txt")}${copyLink(shared)}
    </div>
    <div aria-live="polite">${message("saving", draft.failure, draft.notice)}</div>
    ${replaced ? html`<p class="hint">“${replaced.name}” was not saved. <button class="quiet" @click=${action(() => adopt(replaced))}>Bring it back</button></p>` : nothing}
    <p class="hint uses">${isSaved ? html`Use it in: ${links}` : `Once saved, it joins the built-in ones in ${listed(uses.map(([tab]) => tab))}.`}</p>`;
}

/** The lines to mark: an error's, and that of each note which starts "Line N:".
 * @param {Problem | undefined} error @param {string[]} notes @returns {LineMark[]} */
function lineMarks(error, notes) {
  if (error?.line) return [{ line: error.line, message: error.message, severity: "error" }];
  return notes.flatMap((note) => {
    const [, line, message] = note.match(/^Line (\d+): (.*)/) ?? [];
    return line ? [{ line: Number(line), message, severity: "warning" }] : [];
  });
}

/** @param {{error?: Problem, current?: {notes: string[]}, printed: string} | undefined} query @param {string} about */
export function editorCard(query, about) {
  const draft = currentDraft();
  const error = query?.error?.field === "strategy_file" ? query.error : undefined;
  const notes = query?.current?.notes ?? [];
  const calls = error?.trace?.slice(0, -1).reverse() ?? [];
  const edited = action((/** @type {CustomEvent<string>} */ event) =>
    draft.keep({ code: event.detail }),
  );
  const isCurrent = draft.ran === draft.state.code;
  return html`<section class="card">
    <h2>Your strategy</h2>
    <p class="muted">${about}</p>
    <code-editor .code=${draft.state.code} .marks=${isCurrent ? lineMarks(error, notes) : []} @edit=${edited} @run=${run}></code-editor>
    <div class="run">
      <button class="primary" @click=${run}>Run</button>
      <span class="hint">${draft.ran && !isCurrent ? "The code has changed since it ran." : "Ctrl+Enter runs. Escape, then Tab, leaves the editor."}</span>
    </div>
    ${
      error
        ? html`<div class="problem" role="alert"><div>
            <p>${error.line ? html`<strong>Line ${error.line}:</strong> ` : nothing}${error.message}</p>
            ${calls.map((it) => html`<p class="hint">called from ${it.function}, line ${it.line}</p>`)}
          </div></div>`
        : nothing
    }
    ${slips(notes)}
  </section>
  ${printedOutput(query?.printed)}`;
}
