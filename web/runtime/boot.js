// The only module that knows Pyodide.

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
  const { loadPyodide } = await loader();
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
    pyodide.FS.writeFile(REST, new Uint8Array(await inflated(restOfLibrary)));
    pyodide.pyimport("sys").path.append(REST);
  }
  const jobs = pyodide.pyimport("longodds.api.jobs");
  pyodide.pyimport("sitecustomize").finish();
  return jobs;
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
