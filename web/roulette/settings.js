// The fields of a session, which roulette's views share.

import { html } from "lit-html";
import { fields } from "../shell/ui/form.js";
import { betField } from "./bet-picker.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

export const TABLE_RULES = ["minimum", "limit", "limit_on", "zero_rule"];

/** @param {Form} form @param {Record<string, Parameters<Form["field"]>[1]>} [custom] */
export const sessionFields = (form, custom = {}) =>
  html`${fields(
    betField(form),
    form.field("wheel", custom.wheel),
    form.field("stake"),
    form.field("spins", custom.spins),
    form.field("unit"),
    form.field("goal", { placeholder: "none" }),
  )}${form.more("Table rules", [...TABLE_RULES, "floor", "trailing", "over_limit", "short"])}`;
