// The fields of a session, which roulette's views share.

import { html } from "lit-html";
import { fields } from "../shell/ui/form.js";
import { betField } from "./bet-picker.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

export const TABLE_RULES = ["minimum", "limit", "limit_on", "zero_rule"];

/**
 * @param {Form} form @param {Record<string, Parameters<Form["field"]>[1]>} [custom]
 * @param {string[]} [elsewhere] those that the view shows as its main settings
 */
export function sessionFields(form, custom = {}, elsewhere = []) {
  const usual = ["stake", "goal", "spins", "unit", "wheel"]
    .filter((name) => !elsewhere.includes(name))
    .map((name) => form.field(name, name === "goal" ? { placeholder: "none" } : custom[name]));
  const rare = [...TABLE_RULES, "floor", "trailing", "over_limit", "short"];
  return html`${fields(usual, betField(form))}${form.more("Table rules", rare)}`;
}
