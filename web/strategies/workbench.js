// The editor with its files and its output: the part of "Write your own" that both games share.

import { moveButton } from "../shell/ui/move-button.js";
import { obstacleIn, obstacleNote, unless } from "../shell/ui/obstacle.js";
import "./editor-element.js";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { href, link } from "../shell/app/link.js";
import { action, redraw } from "../shell/app/redraw.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { textOf } from "../shell/engine/files.js";
import { LONGEST_NAME } from "../shell/store/kinds.js";
import { store } from "../shell/store/store.js";
import { download, fileName } from "../shell/ui/download.js";
import { control, fields, message } from "../shell/ui/form.js";
import { listed, number } from "../shell/ui/format.js";
import { fold, printedOutput, slips } from "../shell/ui/panels.js";
import { isPhone } from "../shell/ui/screen.js";
import { shareButtons } from "../shell/ui/share.js";
import { isSecondTap } from "../shell/ui/taps.js";
import { fileButton } from "../shell/ui/upload.js";
import { codeParam } from "./carried-code.js";
import { currentDraft, EXAMPLES, savedSources, USUAL_NAME } from "./draft.js";
import { OWN_PREFIX, remove, save, saved } from "./library.js";

/** What a strategy is used with, as against the table's settings. */
const NOT_SETTINGS = ["strategy", "system", "strategy_file", "seed"];

/** @param {string} typed */
const tidyName = (typed) => typed.trim().slice(0, LONGEST_NAME) || USUAL_NAME;

/** What the editor's results call the code. */
export const draftName = () => tidyName(currentDraft().state.name);

/** The settings that make a request use the code last run; none before the first run. */
export function draftRequest() {
  const { name, code } = currentDraft().ran;
  const file = { name: OWN_PREFIX + tidyName(name), text: code };
  return code ? { strategy_file: [file], strategy: undefined, system: undefined } : undefined;
}

/** Each press of Run is a query of its own, so it starts afresh even after a failure. */
export const runName = () => `run ${currentDraft().runs}`;

const run = action(() => currentDraft().run());

const saveDraft = action(() => {
  const draft = currentDraft();
  const { code, base } = draft.state;
  const wanted = draftName();
  const name = save(wanted, code, base?.code);
  draft.keep(savedSources(draft.game).find((it) => it.name === name) ?? {});
  draft.notice =
    name === wanted
      ? `Saved as “${name}”.`
      : `“${wanted}” holds other work, perhaps from another tab, so this is saved as “${name}”.`;
});

/** A notice waits until the device has what it speaks of. */
function outcome() {
  const { notice, failure } = currentDraft();
  const trouble = `Your code is not saved: this browser’s storage is ${store.trouble}. Download the file to keep your code.`;
  return message(
    "saving",
    failure || (notice && store.trouble && trouble),
    notice && store.writing ? "Saving…" : notice,
  );
}

/** @param {File} file */
async function openFile(file) {
  const draft = currentDraft();
  const most = catalogue.most_code_characters;
  const tooLong = `It is longer than the limit of ${number(most)} characters.`;
  draft.notice = `Opening ${file.name}…`;
  redraw();
  try {
    if (file.size > 4 * most) throw new Error(tooLong);
    const code = await textOf(file);
    if (code.length > most) throw new Error(tooLong);
    draft.notice = "";
    draft.open({ name: file.name.replace(/\.py$/i, ""), code });
  } catch (error) {
    draft.notice = "";
    draft.failure = `“${file.name}” was not opened. ${/** @type {Error} */ (error).message}`;
  }
  redraw();
}

function openMenu() {
  const draft = currentDraft();
  /** @param {string} sort */
  const opener = (sort) => (/** @type {import("./draft.js").Source} */ source) => ({
    label: `${sort}: ${source.name}`,
    open: () => draft.open(source),
  });
  const others = draft.all.filter(({ id }) => id !== draft.id);
  const entries = [
    ...savedSources(draft.game).map(opener("Saved")),
    ...others.map(({ id, name, changed }) => ({
      label: `Draft: ${tidyName(name)}, ${new Date(changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`,
      open: () => draft.resume(id),
    })),
    ...EXAMPLES[draft.game].map(opener("Example")),
  ];
  return control("open", {
    label: "Open",
    value: "",
    choices: [
      ["", "Choose…"],
      ...entries.map(({ label }, at) => /** @type {[string, string]} */ ([`${at}`, label])),
    ],
    set: action((at) => at && entries[Number(at)].open()),
  });
}

/**
 * @param {keyof Replies} command whose settings go along with the strategy
 * @param {[tab: string, path: string, params: (key: string) => Parameters<typeof href>[1]][]} uses
 */
export function filePanel(command, uses) {
  const draft = currentDraft();
  const { name, code, base } = draft.state;
  const isSaved = saved().get(name) === code;
  const canDelete = base && saved().get(name) === base.code;
  const forget = action((/** @type {Event} */ event) => {
    if (isSecondTap(event)) return;
    remove(name);
    draft.keep({ base: null });
    draft.notice = `“${name}” is deleted. Its code is still in the editor.`;
  });
  const replaced = draft.all.find(({ id }) => id === draft.replacedId && id !== draft.id);
  const settings = [...link.params].filter(
    ([key]) => key in catalogue.commands[command] && !NOT_SETTINGS.includes(key),
  );
  const links = uses.map(([tab, path, params]) => {
    const naming = new URLSearchParams(params(OWN_PREFIX + name));
    return html`<a href=${href(path, new URLSearchParams([...naming, ...settings]))}>${tab}</a>`;
  });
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
      <button ?disabled=${!canDelete} @click=${forget}>Delete</button>
      <button @click=${() => download(`${fileName(name).replaceAll("-", "_")}.py`, code, "text/x-python")}>Download</button>
      ${fileButton("Open a .py file", openFile, ".py,.txt")}
    </div>
    <div aria-live="polite">${outcome()}</div>
    ${replaced ? html`<p class="hint">“${tidyName(replaced.name)}” is kept as a draft. <button class="quiet" @click=${action((/** @type {Event} */ event) => isSecondTap(event) || draft.resume(replaced.id))}>Bring it back</button></p>` : nothing}
    <p class="hint uses">${isSaved ? html`Use it in: ${links}` : `Once saved, it joins the built-in ones in ${listed(uses.map(([tab]) => tab))}.`}</p>
    ${shareButtons(shared)}`;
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

/** @param {{error?: Problem, busy: boolean, current?: {notes: string[]}, printed: string} | undefined} query @param {string} about */
export function editorCard(query, about) {
  const draft = currentDraft();
  const error = query?.error?.field === "strategy_file" ? query.error : undefined;
  // An error in the code is cured by running it again, and so is one that names no field.
  const obstacle = error || !query?.error?.field ? undefined : obstacleIn(query);
  const notes = query?.current?.notes ?? [];
  const calls = error?.trace?.slice(0, -1).reverse() ?? [];
  const edited = action((/** @type {CustomEvent<string>} */ event) =>
    draft.keep({ code: event.detail }),
  );
  const { code } = draft.state;
  const isCurrent = draft.ran.code === code;
  const help = html`<p class="muted">${about}</p>`;
  return html`<section class="card">
    <h2>Your strategy</h2>
    ${isPhone() ? fold("How to write one", help) : help}
    ${keyed(draft.openings, html`<code-editor .code=${code} .marks=${isCurrent ? lineMarks(error, notes) : []} @edit=${edited} @run=${unless(obstacle, run)}></code-editor>`)}
    <div class="run">
      ${moveButton("Run", run, { primary: true, obstacle })}
      <span class="hint">${draft.ran.code && !isCurrent ? "The code has changed since it ran." : "Ctrl+Enter runs. Escape, then Tab, leaves the editor."}</span>
    </div>
    ${obstacleNote(obstacle)}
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
