// The frame of an embedded view: no navigation, and a way out to the full site.

import { html, nothing } from "lit-html";
import { allItems } from "../store/store.js";
import { sharedHash } from "../ui/result.js";
import { fullAddress } from "./embed.js";
import { go } from "./link.js";

/** The site's own links stay embedded, unless they are opened elsewhere. @param {MouseEvent} event */
function followInFrame(event) {
  const anchor =
    event.target instanceof Element && event.target.closest('a[href^="#/"]:not([target])');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || opensElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  go(`${anchor.getAttribute("href")}`);
}

/** @param {unknown} content */
export const embeddedPage = (content) => html`<main class="embedded" @click=${followInFrame}>
  <a class="way-out" href=${fullAddress(sharedHash())} target="_blank" rel="noopener">Open in Long Odds<span class="hidden"> (new tab)</span></a>
  ${content}
  ${allItems().length ? html`<p class="hint">Nothing is saved on your device here. To keep things, open the full site.</p>` : nothing}
</main>`;
