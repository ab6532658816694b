// Runs in a sandboxed frame. Its origin is opaque, so its worker has no storage and no caches.

import { startWorker } from "./start-worker.js";

addEventListener("message", ({ source, data, ports }) => {
  if (source === parent) startWorker(data, ports[0], (cause) => ports[1].postMessage(cause));
});
