// Copying the address of what is on the page.

import { html, nothing } from "lit-html";
import { address } from "../app/link.js";
import { redraw } from "../app/redraw.js";

/** @type {{url: string, copied: boolean} | undefined} */
let last;

/** @param {string} [hash] another address than the page's own */
export function copyLink(hash) {
  const url = address(hash);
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
    ${tried && !tried.copied ? html`<input class="link" aria-label="Link to copy" readonly .value=${url}>` : nothing}`;
}
