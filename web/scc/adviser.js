// Advice for real dice on a real table.

import { html, nothing } from "lit-html";
import { address, href, link, param, update } from "../shell/app/link.js";
import { redraw } from "../shell/app/redraw.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { ask } from "../shell/engine/query.js";
import { Form, fields, message } from "../shell/ui/form.js";
import { chanceInWords, count, fixed, listed } from "../shell/ui/format.js";
import { answerCard, card, fold, layout, method, notes } from "../shell/ui/panels.js";
import { declareResult } from "../shell/ui/result.js";
import { shareButtons } from "../shell/ui/share.js";
import { holdsTable, holdText, warmUp, worthText } from "./coach.js";
import { face } from "./dice.js";

/** @typedef {import("../shell/engine/query.js").Query<Replies["scc advise"]>} AdviceQuery */

const PUZZLE = { roll: "6,6,6,6,6", throws_left: "2", aim: "need", need: "12" };
/** @type {[string, string][]} */
const AIMS = [
  ["mean", "Best average"],
  ["need", "Reach a score"],
  ["win", "Win the round"],
];

const USUAL_NEED = "8";
const EXAMPLE = "6,5,4,4,2";
const OPTIONS = catalogue.commands["scc advise"];
const DICE = catalogue.commands["scc play"].dice;
const [FEWEST_DICE, MOST_DICE] = DICE.limits ?? [0, 0];
/** @type {[string, string][]} */
const DICE_CHOICES = Array.from({ length: MOST_DICE - FEWEST_DICE + 1 }, (_, at) => [
  `${FEWEST_DICE + at}`,
  `${FEWEST_DICE + at}`,
]);

/** The address at which a face was tapped with no die left to take it. */
let tappedWhenFull = "";

/**
 * What is drawn, and also all that is asked about. `kept` has the places of the dice that were held.
 * @typedef {{size: number, faces: string[], kept: number[]}} OnTable
 * @returns {OnTable}
 */
function onTable() {
  const entered = param("roll", EXAMPLE)
    .split(/[\s,]+/)
    .filter(Boolean);
  const wanted =
    Math.trunc(Number(param("dice"))) || Math.max(Number(DICE.default), entered.length);
  const size = Math.max(FEWEST_DICE, Math.min(MOST_DICE, wanted));
  const faces = entered.slice(0, size);
  return { size, faces, kept: [...faces.keys()].filter((at) => param("kept").includes(`${at}`)) };
}

/** @param {OnTable} dice @param {Parameters<typeof update>[0]} [more] @param {{remember?: boolean}} [how] */
function lay({ size, faces, kept }, more = {}, how = {}) {
  const dice = size === Number(DICE.default) ? null : size;
  update({ roll: faces.join(","), kept: kept.join("") || null, dice, ...more }, how);
}

const afterFirstThrow = () =>
  Math.max(0, (Number(param("throws")) || Number(OPTIONS.throws.default)) - 1);
const usualThrowsLeft = () => `${Math.min(Number(OPTIONS.throws_left.default), afterFirstThrow())}`;
const neededScore = () => param("need") || USUAL_NEED;
const throwsLeft = () => param("throws_left") || usualThrowsLeft();

/** The first face replaces the example. One too many changes nothing. @param {number} value */
function addFace(value) {
  const dice = onTable();
  if (!link.params.has("roll") && dice.faces.length === dice.size) {
    lay({ ...dice, faces: [`${value}`], kept: [] });
  } else if (dice.faces.length < dice.size) {
    lay({ ...dice, faces: [...dice.faces, `${value}`] });
  } else {
    tappedWhenFull = address();
    redraw();
  }
}

/** @param {number} at */
function toggleHeld(at) {
  const dice = onTable();
  const kept = dice.kept.includes(at) ? dice.kept.filter((die) => die !== at) : [...dice.kept, at];
  lay({ ...dice, kept }, { roles: null });
}

function undo() {
  const { size, faces, kept } = onTable();
  const last = faces.length - 1;
  tappedWhenFull = "";
  lay(
    { size, faces: faces.slice(0, -1), kept: kept.filter((die) => die !== last) },
    kept.includes(last) ? { roles: null } : {},
  );
}

/** Leaves the dice that the advice keeps, for the others to be tapped in. @param {Advice} advice */
function nextThrow({ holds: [{ keep }], roles }) {
  lay(
    { ...onTable(), faces: keep.map(String), kept: [...keep.keys()] },
    { throws_left: Number(throwsLeft()) - 1, roles: Math.min(roles.length, keep.length) || null },
    { remember: true },
  );
}

function newTurn() {
  const dice = onTable();
  lay(
    { ...dice, faces: [], kept: [] },
    { throws_left: afterFirstThrow(), roles: null },
    { remember: dice.faces.length > 0 },
  );
}

/** @param {OnTable} dice @param {number[]} keep the faces that the advice keeps */
function diceButtons({ size, faces, kept }, keep) {
  const buttons = Array.from({ length: size }, (_, at) => {
    const value = Number(faces[at] ?? 0);
    const alikeBefore = faces.slice(0, at).filter((other) => Number(other) === value).length;
    const isBest = alikeBefore < keep.filter((other) => other === value).length;
    const held = kept.includes(at);
    const name = `Die ${at + 1}: ${faces[at] ?? "blank"}${isBest ? ", best to keep" : ""}, was held before this roll`;
    return html`<button class="die" aria-label=${name} aria-pressed=${held} ?disabled=${!faces[at]} @click=${() => toggleHeld(at)}>
      <span class="advice">${isBest ? "★ keep" : nothing}</span>
      ${face(value)}<span class="held">${held ? "was held" : nothing}</span>
    </button>`;
  });
  return html`<div class="dice" style="--count: ${size}">${buttons}</div>`;
}

/** @param {Advice} advice */
function outcome({ aim, holds: [best] }) {
  const { value } = best.worth;
  if (aim === "mean") return `you score ${best.throw ? `${fixed(value)} on average` : value}`;
  const goal = aim === "need" ? `of ${neededScore()} or more` : "to win the round";
  return value ? `your chance ${goal} is ${chanceInWords(value)}` : `you have no chance ${goal}`;
}

/** @param {Advice} advice */
const headline = (advice) => `${holdText(advice.holds[0])}: ${outcome(advice)}.`;

/** @param {OnTable} dice @param {Advice} advice @returns {import("../shell/ui/result.js").Result} */
function adviceResult({ faces }, advice) {
  const position = `${faces.join(" ")} with ${count(Number(throwsLeft()), "throw")} left`;
  return {
    title: `${position}: ${holdText(advice.holds[0]).toLowerCase()}`,
    sentence: `Ship, Captain, Crew. ${headline(advice)}`,
    method: advice.method,
  };
}

/** @param {OnTable} dice @param {AdviceQuery | undefined} query */
function statusText({ size, faces }, query) {
  if (!query) return `Tap in ${count(size - faces.length, "more die", "more dice")}.`;
  if (query.current) return headline(query.current);
  if (query.busy) return "Working it out…";
  return query.stopped
    ? "The adviser was stopped. Press “Run again” below for its advice."
    : "There is no advice until the entry marked below is corrected.";
}

/** @param {OnTable} dice @param {AdviceQuery | undefined} query @param {string | undefined} error */
function felt(dice, query, error) {
  const advice = query?.current;
  const hint =
    tappedWhenFull === address()
      ? `All ${dice.size} dice are in. Undo takes one back; Next throw or New turn goes on.`
      : "Tap in your dice here. Then tap, above, any that you held before this throw.";
  const canThrow = Boolean(advice?.holds[0].throw);
  return html`<div class="felt adviser">
    ${diceButtons(dice, advice?.holds[0].keep ?? [])}
    <div class="verdict">${error ? message("roll-about", error) : html`<p role="status">${statusText(dice, query)}</p>`}</div>
    <div class="palette" role="group" aria-label="Faces">
      ${[1, 2, 3, 4, 5, 6].map((value) => html`<button aria-label="Add a ${value}" @click=${() => addFace(value)}>${face(value)}</button>`)}
    </div>
    <div class="buttons">
      <button @click=${undo}>Undo</button>
      <button ?disabled=${!canThrow} @click=${() => advice && nextThrow(advice)}>Next throw</button>
      <button @click=${newTurn}>New turn</button>
    </div>
    <p class="hint" aria-live="polite">${hint}</p>
  </div>`;
}

/** @param {Advice} advice */
function choices(advice) {
  const { roles, assumes } = advice;
  return html`<p class="answer">${roles.length ? `You have the ${listed(roles)}.` : "You have no ship yet."}</p>
    ${holdsTable(advice)}${notes([assumes])}${method(advice)}`;
}

/** The last answer is not left on show meanwhile, since it was for other dice.
 * @param {AdviceQuery} query @param {unknown} problem */
function choicesCard(query, problem) {
  const working = html`<p class="muted">Working it out…</p>`;
  return answerCard(
    "Your choices",
    query,
    (advice) => (query.busy ? working : choices(advice)),
    problem,
  );
}

function puzzle() {
  const holds = ask(
    "scc advise",
    { roll: PUZZLE.roll, throws_left: PUZZLE.throws_left, need: PUZZLE.need },
    "puzzle",
  ).reply?.holds;
  const exact = (/** @type {number} */ kept) => {
    const worth = holds?.find((hold) => hold.keep.length === kept)?.worth;
    return worth ? `${worthText("need")(worth.value)} (${worth.fraction})` : "…";
  };
  const solution = html`<p>The author of the original Smalltalk game guessed, after a few beers, that keeping three sixes gives about 5%, against 2% for keeping only the ship.</p>
    <p>The move is right and the guesses are low: exactly, it is <strong>${exact(3)}</strong> against <strong>${exact(1)}</strong>.</p>`;
  return card(
    "The five-sixes puzzle",
    html`<p>Your first throw is five sixes, and you need 12. Which do you keep?</p>
      <a href=${href("/scc/advise", PUZZLE)}>Put the five sixes on the table</a>
      ${fold("The story, and the answer", solution)}`,
  );
}

export function adviserView() {
  const [aim, dice] = [param("aim", "mean"), onTable()];
  const toWin = aim === "win";
  const hasLeader = toWin && param("to_beat") !== "";
  const request = requestFor("scc advise", {
    roll: dice.faces.join(","),
    held: dice.kept.map((at) => dice.faces[at]).join(","),
    throws_left: throwsLeft(),
    need: aim === "need" ? neededScore() : undefined,
    to_beat: hasLeader ? param("to_beat") : undefined,
    tied: hasLeader ? param("tied") : undefined,
    after: toWin ? param("after") || "1" : undefined,
  });
  const query = dice.faces.length < dice.size ? undefined : ask("scc advise", request);
  if (query?.current) declareResult(adviceResult(dice, query.current));
  if (toWin && !query) warmUp(Number(request.after) + 1);
  const form = new Form("scc advise", [query]);
  const winning = toWin
    ? [
        form.field("to_beat", { placeholder: "none yet" }),
        form.field("after", { fallback: "1" }),
        hasLeader ? form.field("tied") : nothing,
      ]
    : [];
  const position = html`<section class="card position" aria-label="Position">${fields(
    form.field("throws_left", { fallback: usualThrowsLeft() }),
    form.field("aim", { label: "Aim", fallback: "mean", choices: AIMS, wide: false }),
    aim === "need"
      ? form.field("need", { fallback: USUAL_NEED, hint: "A higher score counts too." })
      : nothing,
    winning,
  )}</section>`;
  const rules = ["cargo", "throws", "roles", ...(toWin ? ["cap"] : [])];
  const diceField = form.field("dice", {
    label: "Dice",
    choices: DICE_CHOICES,
    value: `${dice.size}`,
  });
  const settings = html`${fields(diceField)}
    ${form.more("House rules and more", rules)}${shareButtons()}`;
  const error = form.errorFor("roll") ?? form.errorFor("held");
  const stage = html`${felt(dice, query, query?.busy ? undefined : error?.message)}${position}
    ${query ? choicesCard(query, form.problem()) : nothing}`;
  return layout(stage, settings, puzzle());
}
