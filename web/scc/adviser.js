// Advice for real dice on a real table.

import { html, nothing } from "lit-html";
import { href, param, update } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields, message } from "../shell/ui/form.js";
import { count, listed } from "../shell/ui/format.js";
import { answerCard, card, layout, method, notes } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { holdsTable, holdText, warmUp, worthText } from "./coach.js";
import { face } from "./dice.js";

const PUZZLE = { roll: "6,6,6,6,6", throws_left: "2", aim: "need", need: "12" };
/** @type {[string, string][]} */
const AIMS = [
  ["mean", "Highest mean"],
  ["need", "Reach a score"],
  ["win", "Win the round"],
];

const roll = () => param("roll", "6,5,4,4,2").split(",").filter(Boolean);

function diceWanted() {
  const { limits: [fewest, most] = [0, 0], default: usual } = catalogue.commands["scc play"].dice;
  return Math.max(fewest, Math.min(most, Number(param("dice")) || Number(usual)));
}

/** Tapping a face when the table is full starts the next roll. @param {number} value */
function addFace(value) {
  update(
    roll().length >= diceWanted()
      ? { roll: `${value}`, kept: null }
      : { roll: [...roll(), value].join(",") },
  );
}

/** @param {string | undefined} error */
function entry(error) {
  const [faces, kept] = [roll(), param("kept")];
  const toggle = (/** @type {number} */ at) =>
    update({ kept: kept.includes(`${at}`) ? kept.replaceAll(`${at}`, "") : kept + at });
  const dice = Array.from({ length: diceWanted() }, (_, at) => {
    const held = kept.includes(`${at}`);
    return html`<button class="die" aria-label="Die ${at + 1}: ${faces[at] ?? "blank"}, held before this roll" aria-pressed=${held} ?disabled=${!faces[at]} @click=${() => toggle(at)}>
      ${face(Number(faces[at] ?? 0))}<span class="held">${held ? "was held" : nothing}</span>
    </button>`;
  });
  const undo = () =>
    update({
      roll: faces.slice(0, -1).join(","),
      kept: kept.replaceAll(`${faces.length - 1}`, "") || null,
    });
  return html`<div class="felt">
    <div class="dice" style="--count: ${dice.length}">${dice}</div>
    ${message("roll-about", error)}
    <p>Tap in your dice below. Then tap, above, any that you held before this throw.</p>
    <div class="palette" role="group" aria-label="Faces">
      ${[1, 2, 3, 4, 5, 6].map((value) => html`<button aria-label="Add a ${value}" @click=${() => addFace(value)}>${face(value)}</button>`)}
    </div>
    <div class="buttons"><button @click=${undo}>Undo</button><button @click=${() => update({ roll: "", kept: null })}>Clear</button></div>
  </div>`;
}

/** @param {Replies["scc advise"]} advice */
function answer(advice) {
  const { aim, roles, holds, assumes } = advice;
  const [best] = holds;
  const worth = worthText(aim)(best.worth.value);
  const outcome = {
    mean: `you score ${worth} on average`,
    need: `you reach the score ${worth} of the time`,
    win: `your share of the win is ${worth}`,
  };
  return html`<p class="answer" role="status">${holdText(best)}: ${outcome[aim]}.</p>
    <p class="muted">${roles.length ? `You have the ${listed(roles)}.` : "You have no ship yet."}</p>
    ${holdsTable(advice)}${method(advice)}${notes([assumes])}`;
}

function puzzle() {
  const holds = ask(
    "scc advise",
    { roll: PUZZLE.roll, throws_left: PUZZLE.throws_left, need: PUZZLE.need },
    "puzzle",
  ).reply?.holds;
  const exact = (/** @type {number} */ kept) => {
    const worth = holds?.find((it) => it.keep.length === kept)?.worth;
    return worth ? `${worthText("need")(worth.value)} (${worth.fraction})` : "…";
  };
  return card(
    "The five-sixes puzzle",
    html`<p>Your first throw is five sixes, and you need 12. The author of the original Smalltalk game guessed, after a few beers, that keeping three sixes gives about 5%, against 2% for keeping only the ship.</p>
      <p>The move is right and the guesses are low: exactly, it is <strong>${exact(3)}</strong> against <strong>${exact(1)}</strong>.</p>
      <a href=${href("/scc/advise", PUZZLE)}>Put the five sixes on the table</a>`,
  );
}

export function adviserView() {
  const [aim, faces] = [param("aim", "mean"), roll()];
  const toWin = aim === "win";
  const request = requestFor("scc advise", {
    roll: faces.join(","),
    held: faces.filter((_, at) => param("kept").includes(`${at}`)).join(","),
    need: aim === "need" ? param("need") || "8" : undefined,
    to_beat: toWin ? param("to_beat") : undefined,
    after: toWin ? param("after") || "1" : undefined,
  });
  if (toWin) warmUp(catalogue.commands["scc match"].player.repeats);
  const missing = diceWanted() - faces.length;
  const query = missing > 0 ? undefined : ask("scc advise", request);
  const form = new Form("scc advise", [query]);
  const winning = toWin
    ? [
        form.field("to_beat", { placeholder: "none yet" }),
        form.field("after", { fallback: "1" }),
        form.field("tied"),
      ]
    : [];
  const position = html`<section class="card position" aria-label="Position">${fields(
    form.field("throws_left"),
    form.field("aim", { label: "Aim", fallback: "mean", choices: AIMS, wide: false }),
    aim === "need" ? form.field("need", { fallback: "8", hint: "That score or more." }) : nothing,
    winning,
  )}</section>`;
  const rules = ["cargo", "throws", "roles", ...(toWin ? ["cap"] : [])];
  const settings = html`${fields(form.field("dice", { label: "Dice", kind: "whole", fallback: "5" }))}
    ${form.more("House rules and more", rules)}<div class="buttons">${copyLink()}</div>`;
  const onTable = entry((form.errorFor("roll") ?? form.errorFor("held"))?.message);
  const advice = query
    ? answerCard("Advice", query, answer, form.problem())
    : card("Advice", html`<p class="muted">Tap in ${count(missing, "more die", "more dice")}.</p>`);
  return layout(html`${onTable}${position}${advice}`, settings, puzzle());
}
