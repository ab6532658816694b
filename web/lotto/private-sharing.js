// Sharing from a view whose lists and files never enter the address.

import { html } from "lit-html";
import { shareButtons } from "../shell/ui/share.js";

/** @param {string} what stays on the device, such as "Your lines and names" */
export const privateSharing = (what) =>
  html`<div class="private-sharing">
    ${shareButtons()}
    <p class="hint">${what} stay on this device: no link or picture has them.</p>
  </div>`;
