// The foot of every page: the offline state, the one-file edition and the licences.

import { html, nothing } from "lit-html";
import { isOneFile, unpack } from "../engine/assets.js";
import { download } from "../ui/download.js";
import { offline } from "./offline.js";
import { redraw } from "./redraw.js";

const ONE_FILE = "longodds.html";
const PATIENCE_MILLISECONDS = 5000;

let isAsking = false;
let trouble = "";

/** Why the host cannot give the one-file edition now, or "" if it can. */
async function obstacle() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const { ok, status } = await fetch(ONE_FILE, { method: "HEAD", cache: "no-store", signal });
    return ok ? "" : `The site’s host did not give the one-file edition (status ${status}).`;
  } catch {
    return "The one-file edition is not kept offline, and the site’s host cannot be reached. Try again when you are online.";
  }
}

/** A download that fails tells the page nothing, so this asks the host first. @param {Event} click */
async function downloadOneFile(click) {
  click.preventDefault();
  if (isAsking) return;
  isAsking = true;
  trouble = "";
  redraw();
  trouble = await obstacle();
  isAsking = false;
  if (!trouble)
    Object.assign(document.createElement("a"), { href: ONE_FILE, download: "" }).click();
  redraw();
}

addEventListener("hashchange", () => {
  trouble = "";
  redraw();
});

export function footer() {
  const saveLicences = async () =>
    download("licences.txt", await new Response(await unpack("licences.txt")).blob(), "text/plain");
  const links = isOneFile
    ? html`<button class="quiet" @click=${saveLicences}>Licences</button>`
    : html`<a href=${ONE_FILE} download @click=${downloadOneFile}>Download as one file</a><a href="licences.txt">Licences</a>`;
  return html`<footer>
    ${trouble ? html`<p class="problem" role="alert">${trouble}</p>` : nothing}
    <p>Play money only. No system beats the edge, and no number is ever due.</p>
    <p class="links">${offline.works || isOneFile ? html`<span>Works offline</span>` : nothing}${links}</p>
  </footer>`;
}
