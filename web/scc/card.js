// A one-page strategy card.

import { html } from "lit-html";
import { param } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { count, fixed, percent } from "../shell/ui/format.js";
import { answerCard, fold, layout, method } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { table, words } from "../shell/ui/table.js";

/** One aim's instructions. @param {CardInstruction[]} instructions @param {number} at */
function aimSection(instructions, at) {
  const [{ aim, from_start: worth }] = instructions;
  // The mean comes first, and then the scores that a player may need.
  const [title, result] = at
    ? [`To score ${aim}`, `${percent(worth.value)} chance`]
    : ["For the highest mean score", `${fixed(worth.value)} a turn`];
  return html`<section>
    <h3>${title} <small>${result}</small></h3>
    <ul>${instructions.map((step) => html`<li><strong>${step.when}:</strong> ${step.do}</li>`)}</ul>
  </section>`;
}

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
  const aims = [...new Set(rows.map((row) => row.aim))];
  const sections = aims.map((aim) => instructions.filter((step) => step.aim === aim));
  return html`<div class="strategy-card ${throws > 3 ? "dense" : ""}">
    <p class="answer">${usual}</p>
    <p class="muted">Five dice, ${count(throws, "throw")}. House rule: “${rule}”. After each throw, find your aim and then the line for what you have. The ship is a 6, the captain a 5 and the crew a 4. If you keep all five dice, stand.</p>
    <div class="aims">${sections.map(aimSection)}</div>
    ${method({ method: "exact" })}${fold("As a table", everyCase(rows))}
  </div>`;
}

export function cardView() {
  const query = ask("scc card", requestFor("scc card"));
  const form = new Form("scc card", [query]);
  const settings = html`${fields(form.field("throws"), form.field("cargo"))}
    <div class="buttons"><button class="primary" @click=${() => print()}>Print</button>${copyLink()}</div>`;
  return layout(
    answerCard("Ship, Captain, Crew: strategy card", query, strategyCard, form.problem()),
    settings,
  );
}
