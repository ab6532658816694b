// One in 292 million: counting a lottery, from a drum small enough to list.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { balls, droppingBalls, drum } from "../../lotto/balls.js";
import { href, update } from "../../shell/app/link.js";
import { catalogue } from "../../shell/engine/catalogue.js";
import { ask } from "../../shell/engine/query.js";
import { count, number, oneIn } from "../../shell/ui/format.js";
import { limitsOf, seed, Trials, wholeNumber } from "../address.js";
import { besideTruth, guessChoice, guessedChoice } from "../guess.js";
import { fullView, lastScreen, repeatMoves } from "../pieces.js";

/** @typedef {{small: Replies["learn drum"], grown: Replies["learn count"], real: Replies["learn powerball"]}} Facts */

const draws = new Trials(limitsOf("learn drum", "trials")[1]);

/** @type {import("../guess.js").Choices} */
const CHOICES = [300, 30_000, 3_000_000, 300_000_000].map((years) => [
  `${years}`,
  `${number(years)} years`,
]);

const A_TICKET = { balls: [7, 19, 23, 41, 62], extra: [4] };

/** @param {string} option */
const sizeOf = (option) =>
  wholeNumber(option, limitsOf("learn count", option)) ??
  Number(catalogue.commands["learn count"][option].default);

/** @param {Facts} facts */
const guess = ({ real }) => ({
  title: "How long is the wait?",
  words: html`<p>${real.game} draws ${real.choices.length} balls from ${real.choices[0]}, and one more from a drum of ${real.extra_lines}. A <em>line</em> that matches them all wins the jackpot.</p>
    <p>You buy ${real.lines_a_week} lines every week, for ever.</p>`,
  table: html`<div class="felt lesson-ticket">${balls(A_TICKET)}</div>`,
  stage: guessChoice("On average, about how long until you win it?", CHOICES),
});

/** @param {Facts} facts */
function play({ small }) {
  const { lines, winner, order } = small;
  const drawn = winner === null ? undefined : lines[winner].balls;
  const mostWins = Math.max(1, ...lines.map(({ wins }) => wins));
  const listed = lines.map(
    ({ balls: line, wins }, place) =>
      html`<li aria-current=${place === winner ? "true" : nothing} style="--length: ${wins / mostWins}">${balls({ balls: line, extra: [] })}<span>${number(wins)}<span class="hidden"> wins</span></span></li>`,
  );
  const status = drawn ? `Draw ${number(small.draws)}: ${drawn.join(" ")}.` : "No draws yet.";
  return {
    title: "Start with a tiny drum",
    words: html`<p>Draw ${small.drawn} balls from ${small.balls}, and there are just ${lines.length} lines. Is any luckier than the rest?</p>`,
    table: html`<div class="felt">
      ${keyed(small.draws, html`<div class="small-drum"><div class=${drawn ? "mixing" : ""}>${drum(small.balls, small.in_drum)}</div>${droppingBalls({ balls: drawn ?? [], extra: [] }, order)}</div>`)}
      ${repeatMoves(draws, "Draw", status)}
    </div>`,
    stage: html`<div class="card"><h3>Every line, and its wins</h3><ul class="every-line">${listed}</ul></div>`,
  };
}

/** @param {string} label @param {string} working @param {number} result */
const countRow = (label, working, result) =>
  html`<div><dt>${label}</dt><dd><span>${working} =</span> <b>${number(result)}</b></dd></div>`;

/** @param {LineCount} counted */
function working(counted) {
  const {
    choices,
    in_order: inOrder,
    places,
    orders,
    main_lines: main,
    extra_lines: extra,
  } = counted;
  return html`<dl class="card line-count">
    ${countRow("Ways for the balls to come out", choices.join(" × "), inOrder)}
    ${countRow("Orders that make the same line", places.join(" × "), orders)}
    ${countRow("Different lines", `${number(inOrder)} ÷ ${number(orders)}`, main)}
    ${extra > 1 ? countRow("With the extra ball", `${number(main)} × ${extra}`, counted.lines) : nothing}
  </dl>`;
}

/** @param {string} option */
function sizeSlider(option) {
  const [least, most] = limitsOf("learn count", option);
  const resize = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    update({ [option]: target.value });
  return html`<div class="drum-size">
    <label for=${option}>${catalogue.commands["learn count"][option].label}</label><b aria-hidden="true">${sizeOf(option)}</b>
    <input id=${option} type="range" min=${least} max=${most} .value=${live(`${sizeOf(option)}`)} @input=${resize} />
  </div>`;
}

/** @param {Facts} facts */
const counting = ({ small, grown }) => ({
  title: "Count without listing",
  words: html`<p>No line is luckier, so each of those ${small.lines.length} has a chance of ${oneIn(small.chance.value)}. For a bigger drum, multiply the choices for each ball, then divide, because order does not matter.</p>`,
  table: html`<div class="card">${sizeSlider("balls")}${sizeSlider("drawn")}</div>`,
  stage: html`${working(grown)}<p class="hidden" role="status">${count(grown.lines, "line")}</p>`,
});

/** @param {Facts} facts */
const answer = ({ real }) => ({
  title: `Now count ${real.game}`,
  words: html`${besideTruth(guessedChoice(CHOICES)?.[1], `${number(real.years, 0)} years`)}
    <p>The same sum gives <strong>${number(real.lines)}</strong> lines, and just one of them wins. At ${real.lines_a_week} a week, that is how long you would wait on average.</p>`,
  stage: working(real),
});

/** @param {Facts} facts */
function why({ real }) {
  const rungs = real.ladder.map(
    ({ drawn, extra, lines }) => html`<li>
      ${balls({ balls: A_TICKET.balls.slice(0, drawn), extra: extra ? A_TICKET.extra : [] })}<b>${number(lines)}</b>
    </li>`,
  );
  return {
    title: "Each ball multiplies",
    words: html`<p>A line is only a few small numbers, so it feels within reach. But each further ball multiplies the lines that could win instead of yours.</p>
      <p>And as in the tiny drum, none is special: your birthdays, last week’s draw and 1, 2, 3, 4, 5 all have the same chance.</p>`,
    stage: html`<div class="card"><h3>The lines, as more balls are drawn</h3><ol class="ladder">${rungs}</ol></div>`,
  };
}

/** @type {import("../frame.js").Lesson<Facts>} */
export const oneIn292Million = {
  name: "one-in-292-million",
  title: "One in 292 million",
  about: "Where does a number like that come from? Count a lottery, from the ground up.",
  picture: () => html`<span class="lesson-ticket">${balls(A_TICKET)}</span>`,
  ask: () => ({
    small: ask("learn drum", { seed: seed(), trials: draws.count }),
    grown: ask("learn count", { balls: sizeOf("balls"), drawn: sizeOf("drawn") }),
    real: ask("learn powerball", {}),
  }),
  steps: [
    ["guess", "Guess", guess],
    ["play", "Play", play],
    ["count", "Count", counting],
    ["answer", "Answer", answer],
    ["why", "Why", why],
    [
      "more",
      "Go on",
      ({ real }, next) =>
        lastScreen(
          "To find a chance, count",
          html`<p>When every outcome is as likely as the next, a chance is the ways to win divided by all the ways. Lines are <em>combinations</em>: choices in which order does not matter. The smaller prizes are counted in just the same way.</p>`,
          fullView(
            href("/lotto/odds", { game: "powerball", seed: seed() }),
            `Open the odds of ${real.game}`,
            "See the chance of every prize, or count another lottery.",
          ),
          next,
        ),
    ],
  ],
};
