// Packs the standard library and the engine into zips; pack.py says what goes where.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";

/**
 * The zips and the engine's catalogue. Only Pyodide's own Python can write its `.pyc` files,
 * which takes seconds, so the result is cached until the engine changes.
 * @param {string} root the checkout
 */
export async function packPython(root) {
  const engine = join(root, "engine");
  const script = readFileSync(join(root, "web", "tools", "pack.py"), "utf8");
  const startUp = readFileSync(join(root, "web", "runtime", "sitecustomize.py"));
  const hash = createHash("sha256").update(version).update(script).update(startUp);
  const files = readdirSync(engine, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".py")).sort()) {
    hash.update(file).update(readFileSync(join(engine, file)));
  }
  const cache = join(root, ".cache", "python");
  const folder = join(cache, hash.digest("hex").slice(0, 16));
  if (!existsSync(join(folder, "catalogue.json"))) {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.mountNodeFS("/engine", engine);
    pyodide.FS.writeFile("/tmp/sitecustomize.py", startUp);
    pyodide.runPython(script);
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const name of ["python.zip", "python-rest.zip", "catalogue.json"]) {
      writeFileSync(join(folder, name), pyodide.FS.readFile(`/tmp/${name}`));
    }
  }
  return {
    zip: readFileSync(join(folder, "python.zip")),
    rest: readFileSync(join(folder, "python-rest.zip")),
    catalogue: readFileSync(join(folder, "catalogue.json"), "utf8"),
  };
}
