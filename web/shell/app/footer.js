// The foot of every page: the offline state, the one-file edition and the licences.

import { html, nothing } from "lit-html";
import { isOneFile, unpack } from "../engine/assets.js";
import { download } from "../ui/download.js";
import { offline } from "./offline.js";

export function footer() {
  const saveLicences = async () =>
    download("licences.txt", await new Response(await unpack("licences.txt")).blob(), "text/plain");
  const links = isOneFile
    ? html`<button class="quiet" @click=${saveLicences}>Licences</button>`
    : html`<a href="longodds.html" download>Download as one file</a><a href="licences.txt">Licences</a>`;
  return html`<footer>
    <p>Play money only. No system beats the edge, and no number is ever due.</p>
    <p class="links">${offline.installed || isOneFile ? html`<span>Works offline</span>` : nothing}${links}</p>
  </footer>`;
}
