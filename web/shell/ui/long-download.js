// A table too long to hold in the page. Its rows come from the engine in pieces, straight to a file.

import { html } from "lit-html";
import { action, redraw } from "../app/redraw.js";
import { engineFor } from "../engine/engines.js";
import { saveCsv } from "./download.js";
import { progress } from "./panels.js";

/**
 * @template Row
 * @typedef {object} RowSource
 * @property {keyof Replies} command
 * @property {Record<string, any>} request
 * @property {(reply: any) => Row[]} rowsOf the rows that a reply, whole or partial, adds
 * @property {(row: Row) => number} numberOf counts from 1
 */

/** By title. They go on while another view is on show.
 * @type {Map<string, {share: number, engine: import("../engine/engine.js").Engine, stop: () => void}>} */
const running = new Map();
/** @type {Map<string, string>} */
const failures = new Map();

/**
 * @template Row
 * @param {string} title @param {RowSource<Row>} source
 * @param {string} heading @param {(rows: Row[]) => string} linesOf
 */
function start(title, { command, request, rowsOf, numberOf }, heading, linesOf) {
  const engine = engineFor(request.strategy_file);
  const job = { share: 0, engine, stop: () => {} };
  /** @type {BlobPart[]} */
  const pieces = [heading];
  let written = 0;
  failures.delete(title);
  running.set(title, job);
  job.stop = engine.ask(command, request, ({ reply, partial, share = 1 }) => {
    const moved = Math.floor(100 * share) !== Math.floor(100 * job.share);
    job.share = share;
    if (reply) running.delete(title);
    if (reply?.error) {
      failures.set(title, reply.error.message);
    } else if (reply ?? partial) {
      // A job that had to fetch a module starts again, and so repeats its rows.
      const rows = rowsOf(reply ?? partial).filter((row) => numberOf(row) > written);
      written += rows.length;
      pieces.push(new Blob([linesOf(rows)]));
      if (reply) saveCsv(title, pieces);
    }
    if (reply || moved) redraw();
  });
}

/**
 * A CSV button, with the progress and a way to stop while it is at work.
 * @template Row
 * @param {string} title @param {RowSource<Row>} source
 * @param {string} heading @param {(rows: Row[]) => string} linesOf
 */
export function longDownload(title, source, heading, linesOf) {
  const engine = running.get(title)?.engine;
  if (engine?.state === "failed") {
    failures.set(title, engine.cause);
    running.delete(title);
  }
  const job = running.get(title);
  const stop = action(() => {
    job?.stop();
    running.delete(title);
  });
  const begin = action(() => running.has(title) || start(title, source, heading, linesOf));
  const failure = failures.get(title);
  return {
    button: html`<button class="quiet" title="Download “${title}” as CSV" ?disabled=${!!job} @click=${begin}>CSV</button>`,
    state: job
      ? html`<div class="run"><button @click=${stop}>Stop the download</button>${progress({ busy: true, share: job.share })}</div>`
      : failure && html`<p class="note" role="alert">The download failed. ${failure}</p>`,
  };
}
