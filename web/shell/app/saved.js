// The list of all that is saved, and the offer on the home view to go on with the latest.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { exportAll, importAll } from "../store/archive.js";
import { described, kindOf, LONGEST_NAME } from "../store/kinds.js";
import { allItems, put, remove, rename, store } from "../store/store.js";
import { download } from "../ui/download.js";
import { message } from "../ui/form.js";
import { count } from "../ui/format.js";
import { card, column } from "../ui/panels.js";
import { isSecondTap } from "../ui/taps.js";
import { fileButton } from "../ui/upload.js";
import { isEmbedded } from "./embed.js";
import { go } from "./link.js";
import { action, redraw } from "./redraw.js";

/** @typedef {import("../store/store.js").Item} Item */

const PAGE = 30;
let shown = PAGE;
let renaming = "";
let outcome = { error: "", notice: "" };
/** They keep their rows until the page is reloaded, so that deleting can be undone. @type {Map<string, Item>} */
const deleted = new Map();

/** @param {Item} item */
const resume = (item) => () => go(kindOf(item)?.resume(item) ?? "");

/** @param {Item} item */
function summary(item) {
  const { title, name, detail } = described(item);
  const when = new Date(item.changed).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html`<div class="about"><strong>${name}</strong><small>${[title, detail, when].filter(Boolean).join(" · ")}</small></div>`;
}

/** @param {Item} item @param {string} wanted */
const allowedName = (item, wanted) => kindOf(item)?.allowName?.(wanted, item) ?? wanted;

/** @param {Element | undefined} input */
const focusOn = (input) =>
  queueMicrotask(() => input instanceof HTMLInputElement && input.select());

/** @param {Item} item */
function renameForm(item) {
  const stop = action(() => {
    renaming = "";
  });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const typed = `${new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")}`;
    rename(item.id, allowedName(item, typed.trim()));
    stop();
  }
  return html`<form @submit=${submit}>
    <input name="name" aria-label="New name" maxlength=${LONGEST_NAME} .value=${described(item).name} ${ref(focusOn)}>
    <button class="primary">Save</button><button type="button" @click=${stop}>Cancel</button>
  </form>`;
}

/** @param {Item} item */
function row(item) {
  const { name } = described(item);
  const isDeleted = deleted.has(item.id);
  /** @param {MouseEvent} event */
  function toggle(event) {
    if (isSecondTap(event)) return;
    if (deleted.delete(item.id)) {
      put({ ...item, name: allowedName(item, item.name) });
    } else {
      deleted.set(item.id, item);
      remove(item.id);
    }
  }
  const startRenaming = action(() => {
    renaming = item.id;
  });
  if (renaming === item.id) return html`<li>${renameForm(item)}</li>`;
  return html`<li class=${isDeleted ? "deleted" : ""}>
    ${summary(item)}
    <div class="buttons">
      <button class="primary" aria-label="Resume ${name}" ?disabled=${isDeleted || !kindOf(item)} @click=${resume(item)}>Resume</button>
      <button aria-label="Rename ${name}" ?disabled=${isDeleted} @click=${startRenaming}>Rename</button>
      <button class="delete" aria-label="${isDeleted ? "Undo deleting" : "Delete"} ${name}" @click=${toggle}>${isDeleted ? "Undo" : "Delete"}</button>
    </div>
  </li>`;
}

async function exportToFile() {
  try {
    const day = new Date().toISOString().slice(0, 10);
    download(`longodds-${day}.json`, await exportAll(), "application/json");
  } catch (error) {
    outcome = {
      error: `Nothing was exported, because the file could not be made. The browser said: “${/** @type {Error} */ (error).message}”`,
      notice: "",
    };
    redraw();
  }
}

/** @param {File} file */
async function importFile(file) {
  try {
    const { added, known } = await importAll(file);
    for (const { id } of allItems()) deleted.delete(id);
    const already = known ? ` ${count(known, "item was", "items were")} here already.` : "";
    outcome = {
      error: "",
      notice: `${added ? `You have imported ${count(added, "item")}.` : "The file has nothing new."}${already}`,
    };
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    outcome = { error: `Nothing was imported from ${file.name}, because ${cause}.`, notice: "" };
  }
  redraw();
}

export function savedView() {
  const kept = allItems();
  const rows = [...kept, ...deleted.values()].sort((a, b) => b.changed - a.changed);
  const showMore = action(() => {
    shown += PAGE;
  });
  const list = rows.length
    ? html`<ul class="saved">${repeat(rows.slice(0, shown), (item) => item.id, row)}</ul>
        ${rows.length > shown ? html`<button @click=${showMore}>Show more</button>` : nothing}`
    : html`<p>Nothing is saved yet. Your games, strategies, tickets, raffles and files appear here as you make them.</p>`;
  const promise = store.persistent
    ? "This browser has agreed to keep it, but clearing the site’s data still removes it."
    : "A browser may clear it when short of space, and Safari does after seven days without a visit.";
  const keeping = isEmbedded ? "In this frame it lasts only until the page is left." : promise;
  return html`<h1>Saved</h1>${column(
    card(isEmbedded ? "In this frame" : "On this device", list),
    card(
      "Keep a copy",
      html`<p>What you save never leaves this browser. ${keeping}</p>
        <p>An export is one file that holds it all, names and files too. You can import it on any device.</p>
        <div class="buttons">
          <button ?disabled=${!kept.length} @click=${exportToFile}>Export everything</button>${fileButton("Import", importFile, ".json")}
        </div>
        <div aria-live="polite">${message("import-about", outcome.error, outcome.notice)}</div>`,
    ),
  )}`;
}

export function goOnOffer() {
  const latest = allItems().find(kindOf);
  if (!latest) return nothing;
  return html`<section class="card go-on" aria-label="Your latest">
    ${summary(latest)}
    <div class="buttons"><button class="primary" @click=${resume(latest)}>Go on with it</button><a href="#/saved">All that is saved</a></div>
  </section>`;
}

export function storageTrouble() {
  if (!store.trouble) return nothing;
  const remedy = store.trouble === "full" ? "export it, or delete something older" : "export it";
  return html`<div class="banner problem storage-trouble" role="alert">
    <p><strong>Your latest work is not saved, because this browser’s storage is ${store.trouble}.</strong> It will be lost when this tab closes. To keep it, ${remedy}.</p>
    <a href="#/saved">Go to Saved</a>
  </div>`;
}
