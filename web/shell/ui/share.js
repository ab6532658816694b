// Copying the address of what is on the page.

import { html, nothing } from "lit-html";
import { address, href, link, NAMES } from "../app/link.js";
import { action, redraw } from "../app/redraw.js";

/** @type {{url: string, copied: boolean} | undefined} */
let last;
let withNames = false;

/** @param {string} [hash] another address than the page's own */
export function copyLink(hash) {
  const hasNames = !hash && link.params.getAll(NAMES).some(Boolean);
  const url = address(hash ?? href(link.path, link.params, { withNames }));
  const toggle = action(() => {
    withNames = !withNames;
  });
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      last = { url, copied: true };
    } catch {
      last = { url, copied: false };
    }
    redraw();
  }
  const tried = last?.url === url ? last : undefined;
  return html`<button aria-live="polite" @click=${copy}>${tried?.copied ? "Link copied" : "Copy link"}</button>
    ${hasNames ? html`<span class="ticks one"><label><input type="checkbox" .checked=${withNames} @change=${toggle}>With the players’ names</label></span>` : nothing}
    ${tried && !tried.copied ? html`<input class="link" aria-label="Link to copy" readonly .value=${url}>` : nothing}`;
}
