// Installing the hosted site for use offline, and offering a newer release.

import { asset, isOneFile } from "../engine/assets.js";
import { flush } from "./link.js";
import { redraw } from "./redraw.js";

/** @type {{installed: boolean, update?: () => void}} */
export const offline = { installed: false };

function reload() {
  flush();
  location.reload();
}

/** Called once Python is up, so that it does not compete with the first move. */
export async function goOffline() {
  if (isOneFile) return;
  // With them all in memory, this page needs no file that a newer release could replace.
  for (const name of Object.keys(BUILD.assets)) asset(name).catch(() => {});
  try {
    await register();
  } catch {
    // Plain HTTP and some private windows have no service workers; the site then needs its host.
  }
}

async function register() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const first = registration.active;

  function check() {
    const { active, waiting } = registration;
    offline.installed = active?.state === "activated";
    if (waiting && active) {
      offline.update = () => {
        waiting.addEventListener("statechange", () => waiting.state === "activated" && reload());
        waiting.postMessage("take over");
      };
    } else if (offline.update || (first && active !== first)) {
      offline.update = reload; // Another tab has already moved on.
    }
    redraw();
  }

  const follow = () =>
    (registration.installing ?? registration.waiting)?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  addEventListener("focus", () => registration.update().catch(() => {}));
  follow();
  check();
}
