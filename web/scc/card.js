// A one-page strategy card.

import { html } from "lit-html";
import { param } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields } from "../shell/ui/form.js";
import { count, fixed, percent } from "../shell/ui/format.js";
import { answerCard, layout, method } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { table, words } from "../shell/ui/table.js";

/** @param {Replies["scc card"]} reply */
function strategyCard({ rows }) {
  const lefts = [...new Set(rows.map((it) => it.throws_left))];
  const { cargo } = catalogue.commands["scc card"];
  const rule = cargo.choices?.find(([key]) => key === param("cargo", `${cargo.default}`))?.[1];
  const tables = lefts.map((left) =>
    table(
      `Cargo to keep with ${count(left, "throw")} left`,
      rows.filter((it) => it.throws_left === left),
      [
        words("You want", (it) => it.aim),
        words("No ship", (it) => it.no_ship),
        words("Ship", (it) => it.ship),
        words("Ship, captain", (it) => it.captain),
        words("All three", (it) => it.crew),
      ],
    ),
  );
  const worths = rows
    .filter((it) => it.throws_left === 1)
    .map(
      (it, at) => `${it.aim}: ${at ? percent(it.from_start.value) : fixed(it.from_start.value)}`,
    );
  return html`<div class="strategy-card ${tables.length > 2 ? "dense" : ""}">
    <p class="answer">Always keep ship, captain and crew. Then look at your two highest other dice, and keep what the card lists.</p>
    <p class="muted">Five dice, ${count(lefts.length + 1, "throw")}. ${rule}. “Total 7+” keeps both if they add up to 7 or more, “6·5” keeps just that pair, and “one 5+” keeps one die of 5 or more. Keeping two with all three roles means standing.</p>
    ${tables}<p class="muted">Played this way from the first throw. ${worths.join("; ")}.</p>${method({ method: "exact" })}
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
