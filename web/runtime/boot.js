// The only module that knows Pyodide.

import "./not-classic.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide ships no types for its inner module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const HOME = "longodds:/";

/**
 * Starts Python from bytes that the page supplies; nothing is fetched.
 * @param {Omit<Runtime, "script">} runtime @param {(cause: unknown) => void} onFatal
 */
export async function boot({ wasm, library, mostMemory }, onFatal) {
  // Compiled here because Pyodide only logs a failure to compile, and then waits for ever.
  const module = await WebAssembly.compile(wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const realFetch = fetch;
  self.fetch = /** @type {typeof fetch} */ (
    async (url) => new Response(`${url}`.endsWith(".zip") ? library : null)
  );
  limitMemory(mostMemory);
  const pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    stdLibURL: `${HOME}python.zip`,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    createPyodideModule,
    stdin: () => null,
  });
  self.fetch = realFetch;
  /** @type {any} */ (pyodide)._api.on_fatal = onFatal;
  return pyodide;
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
