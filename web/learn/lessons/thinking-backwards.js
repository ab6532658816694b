// Thinking backwards: the five sixes, and how the coach knows what to keep.

import { html } from "lit-html";
import { smallDice } from "../../scc/dice.js";
import { href } from "../../shell/app/link.js";
import { ask } from "../../shell/engine/query.js";
import { count, listed, number, percent } from "../../shell/ui/format.js";
import { limitsOf, seed, Trials } from "../address.js";
import { besideTruth, guessChoice, guessedChoice } from "../guess.js";
import { barTable, fullView, largeDice, lastScreen, plainTable, repeatMoves } from "../pieces.js";

/** @typedef {{puzzle: Replies["learn sixes"]}} Facts */

const turns = new Trials(limitsOf("learn sixes", "trials")[1]);

/** The positions before the last throw, best first. */
const LETTERS = "ABC";

/** @param {{keep: number[]}} hold */
const holdName = ({ keep }) => `Keep ${count(keep.length, "six", "sixes")}`;

/** @param {Facts["puzzle"]} puzzle @returns {import("../guess.js").Choices} */
const choicesOf = ({ holds }) =>
  holds.map((hold) => [`${hold.keep.length}`, holdName(hold), smallDice(hold.keep)]);

/** @param {number} position */
const letter = (position) =>
  html`<b class="position-mark position-${position}">${LETTERS[position]}</b>`;

/** @param {Figure} chance */
const asFraction = ({ value, fraction }) => (value === 1 ? "1" : fraction);

/** @param {Facts} facts */
const guess = ({ puzzle }) => ({
  title: "Five sixes, and no crew",
  words: html`<p>To score you need a 6 (the ship), then a 5 (the captain), then a 4 (the crew). The other two dice are your cargo, and their sum is your score.</p>
    <p>Tonight only a score of ${puzzle.need} will win. You have thrown this, and have ${count(puzzle.throws_left, "throw")} left.</p>`,
  table: html`<div class="felt">${largeDice(puzzle.roll)}</div>`,
  stage: guessChoice(`What gives the best chance of ${puzzle.need}?`, choicesOf(puzzle)),
});

/** @param {Facts} facts */
function play({ puzzle }) {
  const { holds, tries, need, roll } = puzzle;
  const lanes = holds.map((hold) => {
    const { latest } = hold;
    const blank = [...hold.keep, ...Array(roll.length - hold.keep.length).fill(0)];
    const dice = largeDice(latest?.throws.at(-1) ?? blank, {
      lit: latest?.made_it ? [...roll.keys()] : [],
      throwKey: tries,
    });
    return html`<div class="hold-lane"><span>${holdName(hold)}</span>${dice}<b>${latest?.score ?? ""}</b></div>`;
  });
  const scores = listed(holds.map(({ latest }) => latest?.score ?? 0));
  const status = tries ? `Turn ${number(tries)}: they score ${scores}.` : "No turns yet.";
  // The scale stays put unless luck runs off the end of it.
  const widest = Math.max(0.2, ...holds.map(({ hits }) => hits / (tries || 1)));
  const bars = holds.map((hold) => ({
    name: holdName(hold),
    length: hold.hits / (tries || 1) / widest,
    text: tries ? percent(hold.hits / tries) : "–",
  }));
  return {
    title: "Try them all",
    words: html`<p>Each choice plays out the turn as well as it can. Which scores ${need} most often?</p>`,
    table: html`<div class="felt"><div class="hold-lanes">${lanes}</div>${repeatMoves(turns, "Play", status)}</div>`,
    stage: html`<div class="card">${barTable(`How often each has scored ${need}`, bars)}</div>`,
  };
}

/** @param {Facts} facts */
function answer({ puzzle }) {
  const { holds, best, need, roll } = puzzle;
  const bars = holds.map((hold) => ({
    name: holdName(hold),
    length: hold.chance.value / best.chance.value,
    text: percent(hold.chance.value),
    marked: hold.keep.length === best.keep.length,
  }));
  return {
    title: "Keep the cargo before the crew",
    words: html`${besideTruth(guessedChoice(choicesOf(puzzle))?.[1], holdName(best))}
      <p>It feels rash to hunt for a captain and a crew with just ${roll.length - best.keep.length} dice. But the cargo is the hard part, and you have it already.</p>
      <p>The coach knows this without playing a single turn. How?</p>`,
    stage: html`<div class="card">${barTable(`The exact chance of ${need}`, bars)}</div>`,
  };
}

/** @param {Facts} facts */
const lastThrow = ({ puzzle: { positions, best, need } }) => ({
  title: "Start at the end",
  words: html`<p>Say you ${holdName(best).toLowerCase()}, and throw. Before the last throw you can be in just ${positions.length} positions.</p>
    <p>These are easy, because no choices are left: you only count the ways to throw what is missing. That chance is what the position is <em>worth</em>.</p>`,
  stage: html`<div class="card last-column-lit">${plainTable(
    "With one throw left",
    ["You hold", "You need", `Chance of ${need}`],
    positions.map(({ keep, missing, worth }, place) => [
      html`<span class="position-held">${letter(place)}${smallDice(keep)}</span>`,
      smallDice(missing),
      asFraction(worth),
    ]),
  )}</div>`,
});

/** Each way for the two loose dice to fall. @param {NextThrow[]} throws */
function throwGrid(throws) {
  const faces = [...new Set(throws.map((thrown) => thrown.faces[0]))];
  const rows = faces.map((first) => [
    smallDice([first]),
    ...throws.filter((thrown) => thrown.faces[0] === first).map(({ position }) => letter(position)),
  ]);
  const heads = [
    html`<span class="hidden">First die</span>`,
    ...faces.map((face) => smallDice([face])),
  ];
  return html`<div class="card throw-grid">${plainTable("Where the next throw leads", heads, rows)}</div>`;
}

/** @param {Facts} facts */
function stepBack({ puzzle: { positions, next_throws: throws, best } }) {
  const terms = positions.map(
    ({ ways, worth }, place) =>
      html`<li>${letter(place)}<span>${ways} ways</span> <span>${place ? "+" : ""} ${ways}/${throws.length} × ${asFraction(worth)}</span></li>`,
  );
  return {
    title: "Then take one step back",
    words: html`<p>The throw before can fall in ${throws.length} ways, and each leads to a position whose worth you now know. Take the average.</p>
      <ul class="worth-sum">${terms}<li><span>${holdName(best)}</span> <strong>= ${asFraction(best.chance)}, or ${percent(best.chance.value)}</strong></li></ul>`,
    stage: throwGrid(throws),
  };
}

/** @param {Facts} facts @param {import("../frame.js").Lesson | undefined} next */
function more({ puzzle }, next) {
  const { roll, need, throws_left: left } = puzzle;
  const position = { roll: roll.join(","), throws_left: `${left}`, aim: "need", need: `${need}` };
  return lastScreen(
    "That is all the coach does",
    html`<p>A choice is worth the average of where it leads. A position is worth its best choice. From the last throw back to the first, those two rules price every move in the game.</p>
      <p>The method is called <em>backward induction</em>, or dynamic programming.</p>`,
    fullView(
      href("/scc/advise", position),
      "Open this position in the adviser",
      "Aim for the highest average score instead. Does the answer change?",
    ),
    next,
  );
}

/** @type {import("../frame.js").Lesson<Facts>} */
export const thinkingBackwards = {
  name: "thinking-backwards",
  title: "Thinking backwards",
  about: "You throw five sixes. What should you keep, and how does the coach know?",
  picture: () => largeDice([6, 6, 6, 6, 6]),
  ask: () => ({ puzzle: ask("learn sixes", { seed: seed(), trials: turns.count }) }),
  steps: [
    ["guess", "Guess", guess],
    ["play", "Play", play],
    ["answer", "Answer", answer],
    ["last-throw", "Last throw", lastThrow],
    ["why", "Step back", stepBack],
    ["more", "Go on", more],
  ],
};
