// Packs the standard library and the engine; pack.py says what goes where.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

/**
 * The two deflated zips and the engine's catalogue. Only Pyodide's own Python can write its `.pyc`
 * files, which takes seconds, so the result is cached until the engine changes.
 * @param {string} root the checkout
 */
export async function packPython(root) {
  const engine = join(root, "engine");
  const [startUp, ...scripts] = [
    "runtime/sitecustomize.py",
    "tools/survey.py",
    "tools/pack.py",
  ].map((path) => readFileSync(join(root, "web", path), "utf8"));
  const hash = createHash("sha256").update([version, startUp, ...scripts].join());
  const files = readdirSync(engine, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".py")).sort()) {
    hash.update(file).update(readFileSync(join(engine, file)));
  }
  const cache = join(root, ".cache", "python");
  const folder = join(cache, hash.digest("hex").slice(0, 16));
  if (!existsSync(join(folder, "catalogue.json"))) {
    // Started as the site starts it, so that the same modules are in use.
    const pyodide = await loadPyodide({
      env: { PYTHONHASHSEED: "0" },
      fsInit: async (inside, { sitePackages }) =>
        inside.writeFile(`${sitePackages}/sitecustomize.py`, startUp),
    });
    pyodide.mountNodeFS("/engine", engine);
    for (const script of scripts) pyodide.runPython(script);
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const name of ["library", "library-rest"]) {
      writeFileSync(join(folder, name), deflateSync(pyodide.FS.readFile(`/tmp/${name}.zip`)));
    }
    writeFileSync(join(folder, "catalogue.json"), pyodide.FS.readFile("/tmp/catalogue.json"));
  }
  return {
    library: readFileSync(join(folder, "library")),
    rest: readFileSync(join(folder, "library-rest")),
    catalogue: readFileSync(join(folder, "catalogue.json"), "utf8"),
  };
}
