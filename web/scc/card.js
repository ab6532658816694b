// A one-page strategy card.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { count, fixed, percent } from "../shell/ui/format.js";
import { answerCard, fold, layout, method } from "../shell/ui/panels.js";
import { declareResult } from "../shell/ui/result.js";
import { hasTwoColumns, isPhone } from "../shell/ui/screen.js";
import { shareButtons } from "../shell/ui/share.js";
import { table, words } from "../shell/ui/table.js";

/** One aim's instructions. @typedef {CardInstruction[]} Steps */

/** The best average comes first, and then the scores that a player may need.
 * @param {Steps} steps @param {number} at */
function aimHeading([{ aim, from_start: worth }], at) {
  return at
    ? html`To score ${aim} <small>${percent(worth.value)} chance</small>`
    : html`For the best average <small>${fixed(worth.value)} a turn</small>`;
}

/** @param {Steps} steps */
const stepList = (steps) =>
  html`<ul>${steps.map((step) => html`<li><strong>${step.when}:</strong> ${step.do}</li>`)}</ul>`;

/** @param {Steps} steps @param {number} at */
const aimSection = (steps, at) =>
  html`<section><h3>${aimHeading(steps, at)}</h3>${stepList(steps)}</section>`;

/** On a phone a player looks up one aim, and need not scroll past the others.
 * @param {Steps[]} aims @param {unknown} legend */
const pocketCard = (aims, legend) => html`<div class="pocket-card">
  <div class="aims">
    ${aims.map((steps, at) => (at ? fold(aimHeading(steps, at), stepList(steps), false, steps[0].aim) : aimSection(steps, at)))}
  </div>
  ${fold("How to read the card", legend)}
</div>`;

/** @param {CardRow[]} rows */
const everyCase = (rows) =>
  table("Every case", rows, [
    words("You want", (row) => row.aim),
    words("Throws left", (row) => row.throws_left),
    words("No ship", (row) => row.no_ship),
    words("Ship", (row) => row.ship),
    words("Ship, captain", (row) => row.captain),
    words("All three", (row) => row.crew),
  ]);

/** @param {Replies["scc card"]} reply */
function strategyCard({ usual, instructions, rows }) {
  const { cargo } = catalogue.commands["scc card"];
  const rule = cargo.choices?.find(([key]) => key === param("cargo", `${cargo.default}`))?.[1];
  const throws = rows[0].throws_left + 1;
  const names = [...new Set(rows.map((row) => row.aim))];
  const aims = names.map((name) => instructions.filter((step) => step.aim === name));
  const forAverage = aims[0].map((step) => `${step.when}: ${step.do}`).join(" ");
  declareResult({
    title: `Strategy card for ${count(throws, "throw")}: ${fixed(rows[0].from_start.value)} a turn`,
    sentence: `${usual} ${forAverage}`,
    method: "exact",
  });
  const legend = html`<p class="muted">This is for Ship, Captain, Crew with five dice, ${count(throws, "throw")} and the house rule “${rule}”. After each throw, find your aim and then the line for what you have. The ship is a 6, the captain a 5 and the crew a 4. If you keep all five dice, stand.</p>`;
  return html`<div class="strategy-card ${throws > 3 ? "dense" : ""}">
    <p class="answer">${usual}</p>
    ${isPhone() ? pocketCard(aims, legend) : nothing}
    <div class="whole-card">${legend}<div class="aims">${aims.map(aimSection)}</div></div>
    ${method({ method: "exact" })}${fold("As a table", everyCase(rows))}
  </div>`;
}

export function cardView() {
  const query = ask("scc card", requestFor("scc card"));
  const form = new Form("scc card", [query]);
  const main = html`<div class="card-rules">${fields(form.field("throws"), form.field("cargo", { wide: hasTwoColumns() }))}</div>`;
  const settings = html`<button class="primary" @click=${() => print()}>Print</button>${shareButtons()}`;
  const stage = answerCard("Strategy card", query, strategyCard, form.problem());
  return layout(stage, settings, nothing, { main });
}
