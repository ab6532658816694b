// The lessons, at #/learn/NAME.

import { html } from "lit-html";

export const LEARN = "/learn";

export const learnView = () => html`<h1>Lessons</h1>`;
