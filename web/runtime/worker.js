// Runs the engine's jobs in short steps, by turns, so that a new request never waits long.

import { boot } from "./boot.js";

/** @param {unknown} cause */
const lastLine = (cause) =>
  `${/** @type {any} */ (cause)?.message ?? cause}`.trim().split("\n").at(-1);

addEventListener("message", ({ ports: [port] }) => start(port), { once: true });

/** The page sends Python's files as they arrive, and its requests once Python is ready.
 * @param {MessagePort} port */
async function start(port) {
  /** @param {unknown} cause */
  const fail = (cause) => port.postMessage({ failed: lastLine(cause) });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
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
    const [wasm, library, rest, mostMemory] = ["wasm", "library", "rest", "mostMemory"].map(
      received,
    );
    serve(port, await boot({ wasm, library, rest, mostMemory }, fail));
  } catch (cause) {
    fail(cause);
  }
}

/** @param {MessagePort} port @param {any} jobs */
function serve(port, jobs) {
  /** @type {{id: number, command?: string, request?: string}[]} */
  let queue = [];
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
    if (job) {
      const text = step(job);
      port.postMessage({ id: job.id, text });
      if (!text.startsWith('{"reply"')) queue.push({ id: job.id });
    }
    tick();
  };

  /** @param {(typeof queue)[number]} job @returns {string} */
  function step({ id, command, request }) {
    try {
      if (command) jobs.start(id, command, request);
      return jobs.step(id);
    } catch (cause) {
      return JSON.stringify({
        reply: { error: { field: "", message: `Python stopped: ${lastLine(cause)}` } },
      });
    }
  }

  port.onmessage = ({ data }) => {
    if (data.command) {
      queue.unshift(data);
    } else {
      queue = queue.filter((job) => job.id !== data.id);
      jobs.stop(data.id);
      port.postMessage({ id: data.id, text: '{"reply":null}' });
    }
    tick();
  };
  port.postMessage({ ready: true });
}
