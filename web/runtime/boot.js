// The only module that knows Pyodide.

import "./not-classic.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide ships no types for its inner module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const HOME = "longodds:/";
const REST = "/lib/python-rest.zip";

/**
 * Starts Python from bytes that the page supplies, and gives the engine's `jobs` module.
 * @param {Record<"wasm" | "library", Promise<ArrayBuffer>> & {rest: Promise<ArrayBuffer | null>, mostMemory: Promise<number>}} parts
 *   `rest` is the part of the standard library that only visitors' code needs
 * @param {(cause: unknown) => void} onFatal
 */
export async function boot({ wasm, library, rest, mostMemory }, onFatal) {
  // Pyodide only logs a failure to compile, and then waits for ever.
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const compiling = WebAssembly.instantiate(await wasm, imports);
    compiling.catch(onFatal);
    return compiling;
  };
  const realFetch = fetch;
  self.fetch = /** @type {typeof fetch} */ (
    async (url) => new Response(`${url}`.endsWith(".zip") ? await library : null)
  );
  limitMemory(await mostMemory);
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
  const restOfLibrary = await rest;
  if (restOfLibrary) {
    pyodide.FS.writeFile(REST, new Uint8Array(restOfLibrary));
    pyodide.pyimport("sys").path.append(REST);
  }
  const jobs = pyodide.pyimport("longodds.api.jobs");
  pyodide.pyimport("sitecustomize").finish();
  return jobs;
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
