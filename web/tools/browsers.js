// The oldest browsers that the site runs in. runtime/browser-check.js tests for what sets them.

const OLDEST = { Chrome: "110", Firefox: "115", Safari: "16.4" };

/** For esbuild, which rewrites newer syntax and adds the prefixes that these need. */
export const targets = Object.entries(OLDEST).map(
  ([name, version]) => name.toLowerCase() + version,
);

export const oldestInWords = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  Object.entries(OLDEST).map(([name, version]) => `${name}&nbsp;${version}`),
);
