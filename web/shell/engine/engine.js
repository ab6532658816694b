// The page's end of a Python worker.

import { asset } from "./assets.js";

/**
 * @typedef {{reply?: any, share?: number, partial?: any}} Message
 * @typedef {(port: MessagePort, onFailure: (cause: string) => void) => Promise<() => void>} Spawn
 *   Starts a worker that talks through the port, and gives a function that ends it.
 */

const START_SECONDS = 60;

export class Engine {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  cause = "";
  #channel = new MessageChannel();
  /** @type {Map<number, (message: Message) => void>} */
  #jobs = new Map();
  /** @type {object[]} Messages that wait for Python to be ready. */
  #early = [];
  #lastId = 0;
  #end = () => {};
  #timer = 0;
  #onChange;
  #patience;

  /**
   * @param {Spawn} spawn @param {() => void} onChange
   * @param {{mostMemory: number, wholeLibrary?: boolean, patience?: {seconds: number, cause: string}}} options
   *   `patience` is how long one step may take
   */
  constructor(spawn, onChange, { mostMemory, wholeLibrary, patience }) {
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
      wholeLibrary
        ? this.#supply("rest", "library-rest.bin")
        : this.#channel.port1.postMessage({ rest: null }),
    ]).then(
      () => this.#watch(),
      (error) => this.fail(error.message),
    );
  }

  /** @param {string} part @param {string} name */
  async #supply(part, name) {
    const { buffer } = (await asset(name)).slice();
    this.#channel.port1.postMessage({ [part]: buffer }, [buffer]);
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
    this.#onChange();
  }

  /** @param {{failed?: string, ready?: true, id: number, text: string}} data */
  #receive({ failed, ready, id, text }) {
    if (failed !== undefined) return this.fail(`${failed}`);
    if (ready) {
      this.state = "ready";
      for (const message of this.#early.splice(0)) this.#send(message);
      this.#onChange();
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
    const limit = this.state === "loading" ? starting : this.idle ? undefined : this.#patience;
    if (limit) this.#timer = window.setTimeout(() => this.fail(limit.cause), 1000 * limit.seconds);
  }
}
