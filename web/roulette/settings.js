// The fields of a session, which roulette's views share.

import { html } from "lit-html";
import { link } from "../shell/app/link.js";
import { setting } from "../shell/app/next-game.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { fields, message } from "../shell/ui/form.js";
import { ownChoices } from "../strategies/library.js";
import { wheelOf } from "./wheel.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

export const TABLE_RULES = ["minimum", "limit", "zero_rule"];

/** @param {Form} form */
export function betField(form) {
  const bets = wheelOf(setting("wheel")).bets.toSorted((a, b) => a.odds - b.odds);
  return form.field("bet", { choices: bets.map((it) => [it.key, `${it.name} (${it.odds} to 1)`]) });
}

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

/** @param {Form} form @param {Record<string, Parameters<Form["field"]>[1]>} [custom] */
export const sessionFields = (form, custom = {}) =>
  html`${fields(
    betField(form),
    form.field("wheel", custom.wheel),
    form.field("stake"),
    form.field("spins", custom.spins),
    form.field("unit"),
    form.field("goal", { placeholder: "none" }),
  )}${form.more("Table rules", [...TABLE_RULES, "floor", "over_limit", "short"])}`;
