// Keeps one whole release for use offline, for as long as the host has the site or cannot be
// reached. A newer release waits until the page asks for it.

import { siteIsGone } from "./host-check.js";
import {
  deleteEveryRelease,
  deleteOtherReleases,
  fill,
  gaps,
  kept,
  PAGE,
  scope,
} from "./release-cache.js";

/** @type {any} The DOM's types and a service worker's cannot be loaded together. */
const worker = self;

/** How long the page waits to hear whether the host still has the site. */
const PATIENCE_MILLISECONDS = 500;

async function install() {
  await fill(await gaps());
}

async function activate() {
  await deleteOtherReleases();
  await worker.clients.claim();
}

/** @param {boolean} worksOffline */
async function tellPages(worksOffline) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage({ scope, worksOffline });
  }
}

async function checkAndRefill() {
  const missing = await gaps();
  if (missing.length) {
    await tellPages(false);
    await fill(missing);
  }
  await tellPages(true);
}

/** Leaves the address to whatever is there now. Saved work is not in the caches, and stays. */
async function standDownIfGone() {
  if (!(await siteIsGone())) return false;
  await tellPages(false);
  await Promise.all([worker.registration.unregister(), deleteEveryRelease()]);
  return true;
}

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  return (await kept(path).catch(() => undefined)) ?? fetch(request);
}

/** An answer that comes too late for this visit counts for the next. @param {any} event */
async function openPage(event) {
  const stoodDown = standDownIfGone();
  event.waitUntil(stoodDown);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, false));
  if (await Promise.race([stoodDown, tooLate])) return fetch(event.request);
  return answer(PAGE, event.request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => {
  // The pages of earlier releases use these words too.
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(checkAndRefill().catch(() => tellPages(false)));
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(scope, "") || PAGE;
  if (request.method !== "GET" || !Object.hasOwn(RELEASE.hashes, path)) return;
  const opensPage = path === PAGE && request.mode === "navigate";
  event.respondWith(opensPage ? openPage(event) : answer(path, request));
});
