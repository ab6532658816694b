// Runs the engine's jobs in short steps, by turns, so that a new request never waits long.

import { boot } from "./boot.js";

/** @typedef {{id: number, command: string, request: string, started?: boolean}} Job */

/** @param {unknown} cause */
const lastLine = (cause) =>
  `${/** @type {any} */ (cause)?.message ?? cause}`.trim().split("\n").at(-1);

addEventListener("message", ({ ports: [port], data }) => start(port, data.touchPoints), {
  once: true,
});

/** The page sends Python's files as they arrive, and its requests once Python is ready.
 * @param {MessagePort} port @param {number} touchPoints */
async function start(port, touchPoints) {
  /** @param {unknown} cause */
  const fail = (cause) => port.postMessage({ failed: lastLine(cause) });
  // Pyodide reports some failures to start only in this way.
  self.onunhandledrejection = (event) => fail(event.reason);
  /** @param {string} name @returns {Promise<any>} */
  const received = (name) =>
    new Promise((resolve) =>
      port.addEventListener("message", function take({ data }) {
        if (!(name in data)) return;
        port.removeEventListener("message", take);
        resolve(data[name]);
      }),
    );
  port.start();
  try {
    const [wasm, library, firstParts, mostMemory] = [
      "wasm",
      "library",
      "firstParts",
      "mostMemory",
    ].map(received);
    const python = await boot({ wasm, library, mostMemory }, touchPoints, fail);
    for (const [part, bytes] of await firstParts) await python.mount(part, bytes);
    self.onunhandledrejection = null;
    serve(port, python);
  } catch (cause) {
    fail(cause);
  }
}

/** @param {MessagePort} port @param {import("./boot.js").Python} python */
function serve(port, python) {
  /** @type {Job[]} */
  let queue = [];
  /** @type {Map<string, Job[]>} The jobs that wait for each part that the page has been asked for. */
  const waiting = new Map();
  // Unlike a timer, a message to oneself lets other messages in without a delay.
  const ticker = new MessageChannel();
  let ticking = false;

  function tick() {
    if (!ticking && queue.length) ticker.port2.postMessage(null);
    ticking = queue.length > 0;
  }

  ticker.port1.onmessage = () => {
    ticking = false;
    const job = queue.shift();
    if (job) advance(job);
    tick();
  };

  /** @param {Job} job */
  function advance(job) {
    const text = step(job);
    if (text.startsWith('{"needs"')) return waitFor(JSON.parse(text).needs, job);
    port.postMessage({ id: job.id, text });
    if (!text.startsWith('{"reply"')) queue.push({ ...job, started: true });
  }

  /** @param {Job} job */
  function step({ id, command, request, started }) {
    try {
      return started ? python.step(id) : python.step(id, command, request);
    } catch (cause) {
      return JSON.stringify({
        reply: { error: { field: "", message: `Python stopped: ${lastLine(cause)}` } },
      });
    }
  }

  /** The api is stateless, so the job can begin again when the part has come.
   * @param {string} part @param {Job} job */
  function waitFor(part, job) {
    if (!waiting.has(part)) port.postMessage({ needs: part });
    waiting.set(part, [...(waiting.get(part) ?? []), { ...job, started: false }]);
  }

  /** @param {{part: string, bytes?: ArrayBuffer, cause?: string}} delivery */
  async function receivePart({ part, bytes, cause }) {
    const failure = bytes ? await python.mount(part, bytes).catch(lastLine) : cause;
    const jobs = waiting.get(part) ?? [];
    waiting.delete(part);
    if (failure) {
      const error = { field: "", message: `More of Python is needed for this, but ${failure}` };
      const text = JSON.stringify({ reply: { error }, mayRetry: true });
      for (const { id } of jobs) port.postMessage({ id, text });
    } else {
      queue.unshift(...jobs);
      tick();
    }
  }

  /** @param {number} id */
  function stop(id) {
    const others = (/** @type {Job[]} */ jobs) => jobs.filter((job) => job.id !== id);
    queue = others(queue);
    for (const [part, jobs] of waiting) waiting.set(part, others(jobs));
    python.stop(id);
    port.postMessage({ id, text: '{"reply":null}' });
  }

  port.onmessage = ({ data }) => {
    if (data.part) receivePart(data);
    else if (data.command) queue.unshift(data);
    else stop(data.id);
    tick();
  };
  port.postMessage({ ready: true });
}
