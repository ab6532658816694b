// What one line is worth.

import { html } from "lit-html";
import { ask } from "../shell/engine/query.js";
import { Form } from "../shell/ui/form.js";
import { cash, fixed } from "../shell/ui/format.js";
import { answerCard, layout, meanStat, method, notes, stats } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { chances, table, words } from "../shell/ui/table.js";
import { gameFields, knownPrizesRequest, lottoRequest, prizeFields } from "./settings.js";

/** @param {Replies["lotto worth"]} worth */
function answer(worth) {
  const { price, mean_return: mean, break_even: even, mean_loss: loss, format, tiers } = worth;
  const money = (/** @type {number} */ value) => cash(value, format.currency);
  let sentence = `A line returns ${money(mean.value)} on average. Enter its price to see where it breaks even.`;
  if (tiers.every((it) => it.prize === null))
    sentence = `${format.label}’s prizes vary: enter them, and the price, to see what a line is worth.`;
  else if (price !== undefined && even)
    sentence = `A ${money(price)} ${format.label} line returns ${money(mean.value)} on average with a jackpot of ${money(tiers[0].prize ?? 0)}. It breaks even at ${money(even.value)}.`;
  return html`<p class="answer">${sentence}</p>
    ${stats([meanStat("Mean return", mean, money), ...(loss ? [meanStat("Mean loss", loss, money)] : [])])}
    ${notes([worth.leaves_out, ...worth.notices])}
    ${table("Where the return comes from", tiers, [
      words("Matches", (it) => it.name),
      chances("Chance", (it) => it.chance),
      {
        head: "Prize",
        value: (it) => it.prize ?? undefined,
        show: (it) => (it.prize === null ? "–" : money(it.prize)),
      },
      { head: "Adds", value: (it) => it.adds, show: (it) => format.currency + fixed(it.adds, 4) },
    ])}${method(worth)}`;
}

export function worthView() {
  const query = ask("lotto worth", lottoRequest("lotto worth"));
  const known = ask("lotto worth", knownPrizesRequest("lotto worth"), "known");
  const form = new Form("lotto worth", [query]);
  const { prices, prizes } = prizeFields(form, "lotto worth", known.reply);
  const settings = html`${gameFields(form, "lotto worth")}${prices}<h2>Prizes</h2>${prizes}<div class="buttons">${copyLink()}</div>`;
  return layout(answerCard("What is my ticket worth?", query, answer, form.problem()), settings);
}
