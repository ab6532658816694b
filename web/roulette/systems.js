// Choosing one system, or several.

import { html } from "lit-html";
import { link } from "../shell/app/link.js";
import { setting } from "../shell/app/next-game.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { fields, message } from "../shell/ui/form.js";
import { ownChoices } from "../strategies/library.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

/** @param {Form} form @param {string[]} systems */
const systemSettings = (form, systems) =>
  systems
    .flatMap((key) => catalogue.systems[key]?.settings ?? [])
    .map((name) => form.field(name, { wide: true }));

/** @param {Form} form */
export function oneSystem(form) {
  const [first] = Object.keys(catalogue.systems);
  const key = setting("system", first);
  return fields(
    form.field("system", { fallback: first, hint: catalogue.systems[key]?.rule }),
    systemSettings(form, [key]),
  );
}

/** @param {string[]} usual */
export const chosenSystems = (usual) =>
  link.params.has("system") ? link.params.getAll("system") : usual;

/** @param {Form} form @param {string[]} chosen */
export function severalSystems(form, chosen) {
  const offered = new Map([...chosen.map((key) => /** @type {const} */ ([key, key]))]);
  const known = [...(catalogue.commands["roulette compare"].system.choices ?? []), ...ownChoices()];
  for (const [key] of known) offered.delete(key);
  const boxes = [...known, ...offered].map(([key, label]) => {
    const on = chosen.includes(key);
    const toggle = () =>
      form.change({ system: on ? chosen.filter((it) => it !== key) : [...chosen, key] });
    return html`<label title=${catalogue.systems[key]?.rule ?? label}><input type="checkbox" .checked=${on} ?disabled=${on && chosen.length === 1} @change=${toggle}>${label}</label>`;
  });
  return html`<fieldset class="ticks"><legend>Systems</legend>${boxes}</fieldset>
    ${message("system-about", form.errorFor("system")?.message)}${fields(systemSettings(form, chosen))}`;
}
