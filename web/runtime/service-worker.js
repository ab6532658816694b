// Keeps one whole release for use offline. A newer one waits until the page asks for it.

/** @type {any} The DOM's types and a service worker's cannot be loaded together. */
const worker = self;
const scope = worker.registration.scope;
// Caches belong to the whole host, so the name says which copy of the site this is.
const prefix = `longodds ${scope} `;
const cacheName = prefix + RELEASE.name;

async function install() {
  const responses = await Promise.all(
    RELEASE.paths.map(async (path) => {
      // An asset's name holds its hash, so the browser's own copy of it is always right.
      const response = await fetch(path, {
        cache: path.startsWith("assets/") ? "force-cache" : "reload",
      });
      const fetched = response.ok ? response : await fetch(path, { cache: "reload" });
      if (!fetched.ok) throw new Error(`${path}: ${fetched.status}`);
      // A copy, because a redirected response cannot answer a navigation.
      const headers = { "Content-Type": fetched.headers.get("Content-Type") ?? "" };
      return new Response(await fetched.blob(), { headers });
    }),
  );
  const page = responses[RELEASE.paths.indexOf("index.html")];
  if (!(await page.clone().text()).includes(RELEASE.page)) {
    throw new Error("The host is between two releases.");
  }
  const cache = await caches.open(cacheName);
  await cache.put("./", page.clone());
  await Promise.all(responses.map((response, at) => cache.put(RELEASE.paths[at], response)));
}

async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(scope, "");
  if (event.request.method === "GET" && (path === "" || RELEASE.paths.includes(path))) {
    event.respondWith(answer(event.request));
  }
});

export {};
