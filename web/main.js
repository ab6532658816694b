import { render } from "lit-html";
import { link } from "./shell/app/link.js";
import { goOffline } from "./shell/app/offline.js";
import { page } from "./shell/app/page.js";
import { drawWith } from "./shell/app/redraw.js";
import { ownEngine } from "./shell/engine/engines.js";
import { sweepQueries } from "./shell/engine/query.js";
import { openStore, store } from "./shell/store/store.js";
import { number } from "./shell/ui/format.js";
import { takeOverOldStrategies } from "./strategies/old-storage.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let path = link.path;
let wentOffline = false;

function draw() {
  render(page(), app);
  const busy = sweepQueries() || store.writing;
  Object.assign(document.documentElement.dataset, { engine: ownEngine.state, busy });
  if (path !== link.path) scrollTo(0, 0);
  path = link.path;
  if (ownEngine.state === "ready" && !busy && !wentOffline) {
    wentOffline = true;
    setTimeout(goOffline, 100);
  }
}

openStore().then(() => {
  takeOverOldStrategies();
  drawWith(draw);
});

// The first number to be formatted loads the browser's locale data: do that while Python starts.
setTimeout(() => number(0), 500);
