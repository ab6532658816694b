// The page's end of a Python worker.

import { asset, forget } from "./assets.js";

/**
 * @typedef {{reply?: any, share?: number, partial?: any, mayRetry?: boolean}} Message
 *   `mayRetry` marks an error that the same request may not meet again
 * @typedef {(port: MessagePort, onFailure: (cause: string) => void) => Promise<() => void>} Spawn
 *   Starts a worker that talks through the port, and gives a function that ends it.
 */

const START_SECONDS = 60;

/** Sending bytes to a worker takes them from the page. @param {string} name */
const copyOf = async (name) => (await asset(name)).slice().buffer;

export class Engine {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  cause = "";
  #channel = new MessageChannel();
  /** @type {Map<number, (message: Message) => void>} */
  #jobs = new Map();
  /** @type {object[]} Messages that wait for Python to be ready. */
  #early = [];
  /** @type {Set<string>} The parts of the library that the worker has asked for. */
  #partsAsked = new Set();
  #partsOnTheirWay = 0;
  #lastId = 0;
  #end = () => {};
  #timer = 0;
  #tellFailure = () => {};
  /** The reply that stands in for any other once Python has failed. */
  #failure = new Promise((resolve) => {
    this.#tellFailure = () =>
      resolve({ error: { field: "", message: "That needs Python, which is not running." } });
  });
  #onChange;
  #patience;

  /**
   * @param {Spawn} spawn @param {() => void} onChange
   * @param {{mostMemory: number, firstParts?: string[], patience?: {seconds: number, cause: string}}} options
   *   `firstParts` are parts of the library to load before any job needs them;
   *   `patience` is how long one step may take
   */
  constructor(spawn, onChange, { mostMemory, firstParts = [], patience }) {
    this.#onChange = onChange;
    this.#patience = patience;
    this.#channel.port1.onmessage = ({ data }) => this.#receive(data);
    this.#channel.port1.postMessage({ mostMemory });
    const spawned = spawn(this.#channel.port2, (cause) => this.fail(cause)).then((end) => {
      this.#end = end;
      if (this.state === "failed") end();
    });
    Promise.all([
      spawned,
      this.#supply("wasm", "python.wasm"),
      this.#supply("library", "library.bin"),
      this.#supplyFirstParts(firstParts),
    ]).then(
      () => this.#watch(),
      (error) => this.fail(error.message),
    );
  }

  /** @param {"wasm" | "library"} role @param {string} name */
  async #supply(role, name) {
    const bytes = await copyOf(name);
    this.#channel.port1.postMessage({ [role]: bytes }, [bytes]);
  }

  /** @param {string[]} parts */
  async #supplyFirstParts(parts) {
    const copies = await Promise.all(parts.map(copyOf));
    const firstParts = parts.map((part, at) => [part, copies[at]]);
    this.#channel.port1.postMessage({ firstParts }, copies);
  }

  /** Sends a part of the library that a job has turned out to need. @param {string} part */
  async #supplyPart(part) {
    if (!BUILD.libraryParts.includes(part)) return this.fail("Python asked for an unknown file.");
    // The worker asks twice only if the first copy was of no use.
    if (this.#partsAsked.has(part)) forget([part]);
    this.#partsAsked.add(part);
    this.#partsOnTheirWay += 1;
    await copyOf(part).then(
      (bytes) => this.#channel.port1.postMessage({ part, bytes }, [bytes]),
      (error) => this.#channel.port1.postMessage({ part, cause: error.message }),
    );
    this.#partsOnTheirWay -= 1;
    this.#watch();
  }

  get idle() {
    return this.#jobs.size === 0;
  }

  /**
   * Starts a job, and gives a function that stops it.
   * @param {string} command @param {object} request @param {(message: Message) => void} listener
   */
  ask(command, request, listener) {
    const id = ++this.#lastId;
    const wasIdle = this.idle;
    this.#jobs.set(id, listener);
    this.#send({ id, command, request: JSON.stringify(request) });
    if (wasIdle && this.state === "ready") this.#watch();
    return () => {
      if (!this.#jobs.has(id)) return;
      // The job stays listed until the worker confirms, so that a stuck one is still noticed.
      this.#jobs.set(id, () => {});
      this.#send({ id });
    };
  }

  /** A short job's reply. @param {string} command @param {object} request @returns {Promise<any>} */
  answer(command, request) {
    return Promise.race([
      new Promise((resolve) => this.ask(command, request, ({ reply }) => reply && resolve(reply))),
      this.#failure,
    ]);
  }

  /** @param {object} message */
  #send(message) {
    if (this.state === "ready") this.#channel.port1.postMessage(message);
    else this.#early.push(message);
  }

  /** @param {string} cause */
  fail(cause) {
    if (this.state === "failed") return;
    this.state = "failed";
    this.cause = cause;
    clearTimeout(this.#timer);
    this.#channel.port1.close();
    this.#end();
    this.#jobs.clear();
    this.#tellFailure();
    this.#onChange();
  }

  /** @param {{failed?: string, ready?: true, needs?: string, id: number, text: string}} data */
  #receive({ failed, ready, needs, id, text }) {
    if (failed !== undefined) return this.fail(`${failed}`);
    if (ready) {
      this.state = "ready";
      for (const message of this.#early.splice(0)) this.#send(message);
      this.#onChange();
    } else if (needs) {
      this.#supplyPart(needs);
    } else {
      const message = JSON.parse(text);
      const listener = this.#jobs.get(id);
      if ("reply" in message) this.#jobs.delete(id);
      listener?.(message);
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    const starting = {
      seconds: START_SECONDS,
      cause: `Python did not start within ${START_SECONDS} seconds.`,
    };
    // A slow download is not the job's fault.
    const patience = this.idle || this.#partsOnTheirWay ? undefined : this.#patience;
    const limit = this.state === "loading" ? starting : patience;
    if (limit) this.#timer = window.setTimeout(() => this.fail(limit.cause), 1000 * limit.seconds);
  }
}
