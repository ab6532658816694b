import { render } from "lit-html";
import { ownEngine } from "./shell/engines.js";
import { number } from "./shell/format.js";
import { link } from "./shell/link.js";
import { goOffline } from "./shell/offline.js";
import { page } from "./shell/page.js";
import { sweepQueries } from "./shell/query.js";
import { drawWith } from "./shell/redraw.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let path = link.path;
let wentOffline = false;

drawWith(() => {
  render(page(), app);
  const busy = sweepQueries();
  Object.assign(document.documentElement.dataset, { engine: ownEngine.state, busy });
  if (path !== link.path) scrollTo(0, 0);
  path = link.path;
  if (ownEngine.state === "ready" && !busy && !wentOffline) {
    wentOffline = true;
    setTimeout(goOffline, 100);
  }
});

// The first number to be formatted loads the browser's locale data: do that while Python starts.
setTimeout(() => number(0), 500);
