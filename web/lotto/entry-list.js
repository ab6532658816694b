// A raffle's list as it is published: each name with its chances, to search, copy and download.

import { html, nothing } from "lit-html";
import { action, redraw } from "../shell/app/redraw.js";
import { copyText } from "../shell/ui/clipboard.js";
import { download } from "../shell/ui/download.js";
import { control, fields } from "../shell/ui/form.js";
import { count, number } from "../shell/ui/format.js";
import { table, words } from "../shell/ui/table.js";

/** @typedef {[first: number, last: number]} Run Entries that follow each other, numbered from 1. */
/** @typedef {{name: string, searchable: string, chances: number, runs: Run[]}} Holder */

const RUNS_SHOWN = 5;

/** Kept, since a long list is too slow to go through on every draw. @type {WeakMap<string[], Holder[]>} */
const holdersByList = new WeakMap();
let search = "";
/** @type {{entrants: string[], label: string} | undefined} */
let lastCopy;

/** A search ignores capitals and accents. @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string[]} entrants */
function holdersOf(entrants) {
  const known = holdersByList.get(entrants);
  if (known) return known;
  /** @type {Map<string, Holder>} */
  const byName = new Map();
  entrants.forEach((name, index) => {
    const holder = byName.get(name) ?? { name, searchable: plain(name), chances: 0, runs: [] };
    byName.set(name, holder);
    holder.chances += 1;
    const run = holder.runs.at(-1);
    if (run?.[1] === index) run[1] += 1;
    else holder.runs.push([index + 1, index + 1]);
  });
  const holders = [...byName.values()];
  holdersByList.set(entrants, holders);
  return holders;
}

/** @param {Run[]} runs */
const runsText = (runs) =>
  runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`)).join(", ");

/** @param {Holder[]} holders @param {number} entries */
const holdersTable = (holders, entries) =>
  table(
    "Entries",
    holders,
    [
      words("Name", (holder) => holder.name),
      {
        head: "Chances",
        value: (holder) => holder.chances,
        show: (holder) => `${number(holder.chances)} of ${number(entries)}`,
      },
      words(
        "Entry",
        ({ runs }) => runsText(runs),
        ({ runs }) => runsText(runs.slice(0, RUNS_SHOWN)) + (runs.length > RUNS_SHOWN ? "…" : ""),
      ),
    ],
    { page: 10 },
  );

/** The very text that the fingerprint is the hash of. @param {string[]} entrants */
const listText = (entrants) => `${entrants.join("\n")}\n`;

/** @param {string[]} entrants */
async function copy(entrants) {
  const label = (await copyText(listText(entrants)))
    ? "The list is copied."
    : "This browser would not copy it. Download it instead.";
  lastCopy = { entrants, label };
  redraw();
}

/** @param {string} fingerprint */
export const fingerprintView = (fingerprint) =>
  html`<code class="fingerprint">${fingerprint}</code>`;

/** @param {string[]} entrants */
export function entryList(entrants) {
  const wanted = plain(search).split(/\s+/).filter(Boolean);
  const found = holdersOf(entrants).filter(({ searchable }) =>
    wanted.every((word) => searchable.includes(word)),
  );
  const save = () => download("raffle-list.txt", listText(entrants), "text/plain;charset=utf-8");
  const setSearch = action((/** @type {string} */ text) => {
    search = text;
  });
  return html`<div class="entry-list">
    <div class="buttons">
      <button @click=${() => copy(entrants)}>Copy the list</button>
      <button @click=${save}>Download the list</button>
    </div>
    <p class="hint" aria-live="polite">${lastCopy?.entrants === entrants ? lastCopy.label : "It has one line for each chance."}</p>
    ${fields(control("find-name", { label: "Find a name or a ticket", value: search, set: setSearch, wide: true }))}
    <p class="hint" aria-live="polite">${wanted.length ? `${count(found.length, "match", "matches")}.` : nothing}</p>
    ${holdersTable(found, entrants.length)}
  </div>`;
}
