// Following a betting system spin by spin.

import { html, nothing } from "lit-html";
import { declareGame } from "../shell/app/games.js";
import { param, update } from "../shell/app/link.js";
import { addOne, ensureSeed, requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form } from "../shell/ui/form.js";
import { count, listed, number, signed } from "../shell/ui/format.js";
import { moveButton } from "../shell/ui/move-button.js";
import { obstacleIn, obstacleNote } from "../shell/ui/obstacle.js";
import { layout, printedOutput, slips, stats } from "../shell/ui/panels.js";
import { sessionCard, spinText } from "./log.js";
import { sessionFields } from "./settings.js";
import { oneSystem, systemLabel } from "./systems.js";
import { wheel } from "./wheel.js";

/** @typedef {Replies["roulette play"]} Session */

const TO_THE_END = "end";

/** @param {Session} session */
function statusText({ spins, ending }) {
  const last = spins.at(-1);
  const over = ending
    ? ` The session is over after ${count(spins.length, "spin")}: ${catalogue.endings[ending].toLowerCase()}.`
    : "";
  return (last ? spinText(last) : ending ? "" : "The first bet is down.") + over;
}

/** @param {Session} session */
function standing({ final, start, next_bets: bets, in_prison: inPrison, ending, states }) {
  const next = ending
    ? "–"
    : listed(bets.map((it) => `${number(it.amount)} on ${it.on}`)) || "Sits out";
  return html`${stats([
    ["Stake", number(final), signed(final - start)],
    [inPrison ? "In prison" : "Next bet", next],
  ])}
    ${
      states.length
        ? html`<ol class="states" aria-label="States of the system">
            ${states.map((it) => html`<li aria-current=${it.current ? "step" : nothing}><b>${number(it.bet)}</b>${it.name}</li>`)}
          </ol>`
        : nothing
    }`;
}

declareGame("/roulette", {
  kind: "session",
  title: "Roulette session",
  moves: "played",
  counted: true,
  describe: (params) => ({
    name: systemLabel(params.get("system") ?? Object.keys(catalogue.systems)[0], params),
    detail:
      params.get("played") === TO_THE_END
        ? "played to the end"
        : count(Number(params.get("played")), "spin"),
  }),
});

export function sessionView() {
  ensureSeed();
  const toEnd = param("played") === TO_THE_END;
  const query = ask(
    "roulette play",
    requestFor("roulette play", { played: toEnd ? undefined : param("played") || "0" }),
  );
  const session = query.reply;
  const form = new Form("roulette play", [query]);
  const settings = html`${oneSystem(form)}${sessionFields(form)}${form.footer("New session")}`;
  const idle = Boolean(session?.ending);
  const obstacle = obstacleIn(query);
  const stage = html`<div class="felt">
      <div class="wheel-side">${wheel(param("wheel"), session?.spins.at(-1))}<div>${session ? standing(session) : nothing}</div></div>
      <p role="status">${session ? statusText(session) : obstacle ? "" : "Place your bets."}</p>
      <div class="buttons">
        ${moveButton("Spin", () => query.current?.ending || addOne("played"), { primary: true, idle, obstacle })}
        ${moveButton("Play to the end", () => update({ played: TO_THE_END }, { remember: !toEnd }), { idle, obstacle })}
      </div>
      ${obstacleNote(obstacle, form.problem())}
    </div>
    ${slips(session?.notes)}`;
  return layout(stage, settings, html`${sessionCard(session)}${printedOutput(query.printed)}`);
}
