// The only module that knows Pyodide.

// @ts-expect-error: Pyodide ships no types for its inner module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const HOME = "longodds:/";

/**
 * @typedef {object} Python
 * @property {(id: number, command?: string, request?: string) => string} step
 * @property {(id: number) => void} stop
 * @property {(part: string, bytes: ArrayBuffer) => Promise<void>} mount adds a part of the library
 */

/**
 * Starts Python from bytes that the page supplies.
 * @param {Record<"wasm" | "library", Promise<ArrayBuffer>> & {mostMemory: Promise<number>}} supplies
 * @param {number} touchPoints the page's `navigator.maxTouchPoints`
 * @param {(cause: unknown) => void} onFatal
 * @returns {Promise<Python>}
 */
export async function boot({ wasm, library, mostMemory }, touchPoints, onFatal) {
  const [compiled, zip] = [wasm.then(WebAssembly.compile), library.then(inflated)];
  // Pyodide only logs a failure of these, and then waits for ever.
  for (const part of [compiled, zip]) part.catch(onFatal);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(onFatal);
    return { module, instance: await instantiating };
  };
  const realFetch = fetch;
  // Pyodide also fetches its wasm, but only hands that response to the function above.
  Object.assign(self, { fetch: async () => ({ ok: true, arrayBuffer: () => zip }) });
  limitMemory(await mostMemory);
  // WebAssembly's garbage collection crashes iOS 18, so Pyodide does without it there. It tells an
  // iPad from a Mac by this property, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const { loadPyodide } = await loader();
  const pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    stdLibURL: `${HOME}python.zip`,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    createPyodideModule,
    stdin: () => null,
    // So that a strategy that loops over a set of names plays the same game after a reload.
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = realFetch;
  /** @type {any} */ (pyodide)._api.on_fatal = onFatal;
  const { expect, mount, step, stop } = pyodide.pyimport("library_parts");
  expect(PART_CONTENTS);
  pyodide.pyimport("sitecustomize").finish();
  return {
    step,
    stop,
    async mount(part, bytes) {
      const path = `/lib/${part}.zip`;
      pyodide.FS.writeFile(path, new Uint8Array(await inflated(bytes)));
      mount(part, path);
    },
  };
}

/** As it loads, Pyodide's loader refuses a worker in which `importScripts` works. */
function loader() {
  Object.assign(self, {
    importScripts() {
      throw new TypeError("Scripts cannot be imported here.");
    },
  });
  return import("pyodide");
}

/** @param {ArrayBuffer} bytes */
function inflated(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer().catch(() => {
    throw new Error("Python’s library arrived damaged.");
  });
}

/** Past the limit Python raises MemoryError, before the browser would kill the whole tab.
 * @param {number} bytes */
function limitMemory(bytes) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * 65536 > bytes)
      throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
