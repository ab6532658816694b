// The service worker's copy of one release. It holds only files that match their hashes.

/** @type {string} */
export const scope = /** @type {any} */ (self).registration.scope;
export const PAGE = "index.html";

// Caches belong to the whole host, so the name says which copy of the site this is.
const prefix = `longodds ${scope} `;
const cacheName = prefix + RELEASE.name;

/**
 * A copy of the response, if it is this release's file. Unlike a redirected response, a copy can
 * answer a navigation.
 * @param {string} path @param {Response | undefined} response
 */
async function verified(path, response) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== RELEASE.hashes[path]) return undefined;
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(bytes, { headers });
}

/** The file, unless it is missing or damaged. @param {string} path */
export async function kept(path) {
  const stored = await caches.match(path, { cacheName });
  const sound = await verified(path, stored).catch(() => undefined);
  if (stored && !sound) await (await caches.open(cacheName)).delete(path);
  return sound;
}

/** @param {string} path */
async function fetchAndKeep(path) {
  // The browser's own copy spares a download, but it may be old or damaged.
  const file =
    (await verified(path, await fetch(path, { cache: "force-cache" }))) ??
    (await verified(path, await fetch(path, { cache: "reload" })));
  if (!file) throw new Error(`The host lacks this release's ${path}.`);
  await (await caches.open(cacheName)).put(path, file);
}

/** The paths that are missing or damaged. */
export async function gaps() {
  const missing = [];
  for (const path of Object.keys(RELEASE.hashes)) {
    if (!(await kept(path))) missing.push(path);
  }
  return missing;
}

/** @param {string[]} paths */
export async function fill(paths) {
  // A host with another page has another release, so the large files are not worth asking for.
  if (paths.includes(PAGE)) await fetchAndKeep(PAGE);
  await Promise.all(paths.filter((path) => path !== PAGE).map(fetchAndKeep));
}

export async function deleteOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

export async function deleteEveryRelease() {
  await deleteOtherReleases();
  await caches.delete(cacheName);
}
