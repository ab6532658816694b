// The licences of everything that the site ships.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagesIn } from "./python.js";

/** @param {string} folder where they are installed */
function pythonPackages(folder) {
  const records = readdirSync(folder).filter((name) => name.endsWith(".dist-info"));
  return records.sort().map((record) => {
    const texts = readdirSync(join(folder, record), { recursive: true, encoding: "utf8" })
      .filter((path) => /(LICEN[CS]E|AUTHORS)[.\w]*$/.test(path))
      .sort()
      .map((path) => readFileSync(join(folder, record, path), "utf8"));
    return [record.replace(".dist-info", "").replace("-", " "), ...texts].join("\n\n");
  });
}

/**
 * @param {string} root the checkout
 * @param {string[]} inputs every file that went into a bundle
 */
export function licences(root, inputs) {
  const names = inputs.flatMap(
    (path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  const packages = [...new Set(names)].sort().map((name) => {
    const folder = join(root, "web", "node_modules", name);
    const about = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : "See below.";
    return `${name} ${about.version} (${about.license})\n\n${text}`;
  });
  const own = readFileSync(join(root, "docs", "LICENSE"), "utf8");
  // build.py gathers these.
  const runtime = JSON.parse(
    readFileSync(join(root, ".cache", "licences", "runtime.json"), "utf8"),
  );
  return [`Long Odds\n\n${own}`, ...packages, ...pythonPackages(packagesIn(root)), ...runtime].join(
    `\n${"=".repeat(78)}\n`,
  );
}
