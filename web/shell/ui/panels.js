// The pieces that every view is laid out from.

import { html, nothing } from "lit-html";
import { action } from "../app/redraw.js";
import { Query } from "../engine/query.js";
import { capital, fixed, number, oneIn, percent, range } from "./format.js";

/**
 * The stage, the settings beside it, and the details below. A phone stacks them in that order.
 * @param {unknown} stage @param {unknown} settings @param {unknown} [details]
 */
export const layout = (stage, settings, details) => html`<div class="layout">
  <div class="stage">${stage}</div>
  <section class="settings card" aria-label="Settings">${settings}</section>
  <div class="details">${details}</div>
</div>`;

/** One column, for a view whose input comes first. @param {unknown[]} cards */
export const column = (...cards) => html`<div class="narrow">${cards}</div>`;

/** @param {string} title @param {unknown} content */
export const card = (title, content) =>
  html`<section class="card"><h2>${title}</h2>${content}</section>`;

/** @param {string} summary @param {unknown} content @param {boolean} [mustShow] opens it, as for an error inside */
export const fold = (summary, content, mustShow = false) =>
  html`<details ?open=${mustShow}><summary>${summary}</summary>${content}</details>`;

/** @param {(string | undefined)[] | undefined} lines */
export const notes = (lines) =>
  lines?.map((line) => (line ? html`<p class="note">${line}</p>` : nothing));

/** Likely slips in a visitor's strategy. @param {string[] | undefined} lines @param {string} [owner] its name, among several */
export const slips = (lines, owner) =>
  lines?.map(
    (line) =>
      html`<p class="note slip">${owner ? html`<strong>${owner}:</strong> ` : nothing}${line}</p>`,
  );

/** For a view that shows a result's slips in a place of their own. @template Result @param {Result} result */
export const withoutSlips = (result) => ({ ...result, notes: [] });

/** What a visitor's strategy printed. @param {string | undefined} text */
export const printedOutput = (text) =>
  text
    ? card("Output", html`<pre tabindex="0" role="group" aria-label="Output">${text}</pre>`)
    : nothing;

/** @param {{busy: boolean, share: number}} query */
export const progress = ({ busy, share }) =>
  html`<progress class=${busy ? "working" : "working idle"} aria-label="Working" value=${busy ? share : 0}></progress>`;

/**
 * Stop, for a job that started by itself. It floats in the card's corner,
 * so nothing moves when it comes and goes.
 * @param {Query<any>} query
 */
function stopButton(query) {
  if (query.stopped)
    return html`<button class="stop" @click=${() => query.again()}>Run again</button>`;
  return query.busy
    ? html`<button class="stop waiting" @click=${action(() => query.stop())}>Stop</button>`
    : nothing;
}

/**
 * A card for a query's answer. The last answer stays, dimmed, until the next one comes.
 * @template Reply
 * @param {string} title @param {{reply?: Reply, partial?: Reply, error?: Problem, busy: boolean, stopped?: boolean, share: number}} query
 * @param {(reply: Reply) => unknown} show @param {unknown} [problem]
 */
export function answerCard(title, query, show, problem) {
  const reply = query.partial ?? query.reply;
  const unfinished = query.stopped ? "Stopped before there was an answer." : "Working it out…";
  const waiting = query.error ? "There is no answer until that is corrected." : unfinished;
  return html`<section class="card answer-card" aria-busy=${query.busy}>
    ${progress(query)}<h2>${title}</h2>${query instanceof Query ? stopButton(query) : nothing}${problem}
    <div class="content ${query.busy && !query.partial ? "stale" : ""}">${reply ? show(reply) : html`<p class="muted">${waiting}</p>`}</div>
  </section>`;
}

/** @param {Pick<SessionSummary, "method" | "reason" | "trials" | "seed" | "unresolved"> & {notes?: string[]}} reply */
export function method({ method, reason, trials, seed, unresolved, notes }, unit = "trials") {
  const how = {
    exact: "Every possibility is counted.",
    bounded: `${percent(unresolved ?? 0)} of the probability is unresolved, so each figure is a range.`,
    estimated: `From ${number(trials ?? 0)} ${unit} with seed ${seed}; ranges are 95% intervals.`,
  };
  return html`<p class="method"><span class="badge ${method}">${capital(method)}</span> ${how[method]} ${reason}</p>${slips(notes)}`;
}

/** @param {[label: string, value: unknown, ...asides: string[]][]} entries */
export const stats = (entries) => html`<dl class="stats">
  ${entries.map(([label, value, ...asides]) => html`<div><dt>${label}</dt><dd>${value}${asides.map((it) => (it ? html`<small>${it}</small>` : nothing))}</dd></div>`)}
</dl>`;

/** @param {string} label @param {Figure} figure @returns {[string, string, ...string[]]} */
export const chanceStat = (label, figure) => [
  label,
  percent(figure.value),
  oneIn(figure.value),
  range(figure, percent),
];

/** @param {string} label @param {Figure} figure @returns {[string, string, ...string[]]} */
export const meanStat = (label, figure, show = (/** @type {number} */ value) => fixed(value)) => [
  label,
  show(figure.value),
  figure.sd === undefined ? "" : `sd ${show(figure.sd)}`,
  range(figure, show),
];
