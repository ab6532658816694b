// Packs the standard library and the engine; pack.py says what goes where.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

/** Where build.py installs the engine's packages. @param {string} root the checkout */
export const packagesIn = (root) => join(root, ".cache", "packages");

/**
 * The deflated zips by name, the modules in each later part, and the engine's catalogue. Only
 * Pyodide's own Python can write its `.pyc` files, which takes seconds, so the result is cached
 * until the engine changes.
 * @param {string} root the checkout
 */
export async function packPython(root) {
  const engine = join(root, "engine");
  const [startUp, libraryParts, fileQuestions, ...scripts] = [
    "runtime/sitecustomize.py",
    "runtime/library_parts.py",
    "runtime/file_questions.py",
    "tools/survey.py",
    "tools/survey_files.py",
    "tools/pack.py",
  ].map((path) => readFileSync(join(root, "web", path), "utf8"));
  const hash = createHash("sha256").update(
    [version, startUp, libraryParts, fileQuestions, ...scripts].join(),
  );
  // Some of these names hold the packages' versions.
  hash.update(readdirSync(packagesIn(root)).sort().join());
  const files = readdirSync(engine, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.(py|json)$/.test(name)).sort()) {
    hash.update(file).update(readFileSync(join(engine, file)));
  }
  const cache = join(root, ".cache", "python");
  const folder = join(cache, hash.digest("hex").slice(0, 16));
  if (!existsSync(join(folder, "catalogue.json"))) {
    // Started as the site starts it, so that the same modules are in use.
    const pyodide = await loadPyodide({
      // Compiled code keeps its line numbers but not its columns, which nothing shows.
      env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
      async fsInit(inside, { sitePackages }) {
        inside.writeFile(`${sitePackages}/sitecustomize.py`, startUp);
        inside.writeFile(`${sitePackages}/library_parts.py`, libraryParts);
        inside.writeFile(`${sitePackages}/file_questions.py`, fileQuestions);
      },
    });
    pyodide.mountNodeFS("/engine", engine);
    pyodide.mountNodeFS("/packages", packagesIn(root));
    for (const script of scripts) pyodide.runPython(script);
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const name of pyodide.FS.readdir("/tmp/zips").filter(isZip)) {
      writeFileSync(
        join(folder, name),
        deflateSync(pyodide.FS.readFile(`/tmp/zips/${name}`), { level: 9 }),
      );
    }
    // The catalogue comes last, because it marks the cache as complete.
    for (const name of ["parts.json", "catalogue.json"]) {
      writeFileSync(join(folder, name), pyodide.FS.readFile(`/tmp/${name}`));
    }
  }
  const zips = readdirSync(folder).filter(isZip).sort();
  return {
    zips: Object.fromEntries(zips.map((name) => [name, readFileSync(join(folder, name))])),
    /** @type {Record<string, string[]>} */
    partContents: JSON.parse(readFileSync(join(folder, "parts.json"), "utf8")),
    catalogue: readFileSync(join(folder, "catalogue.json"), "utf8"),
  };
}

/** @param {string} name */
const isZip = (name) => name.endsWith(".bin");
