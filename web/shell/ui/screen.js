// The widths at which the page is built differently. The style sheets use the same two.

import { redraw } from "../app/redraw.js";

const phone = matchMedia("(max-width: 599.98px)");
const twoColumns = matchMedia("(min-width: 900px)");
for (const width of [phone, twoColumns]) width.addEventListener("change", redraw);

export const isPhone = () => phone.matches;

export const hasTwoColumns = () => twoColumns.matches;
