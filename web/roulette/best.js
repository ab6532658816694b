// The best possible way to reach a goal.

import { html, nothing } from "lit-html";
import { href, link } from "../shell/app/link.js";
import { requestFor } from "../shell/app/request.js";
import { ask } from "../shell/engine/query.js";
import { chart, dot, look } from "../shell/ui/chart.js";
import { Form, fields } from "../shell/ui/form.js";
import { fixed, number, percent } from "../shell/ui/format.js";
import { answerCard, card, layout, notes, stats } from "../shell/ui/panels.js";
import { copyLink } from "../shell/ui/share.js";
import { table, words } from "../shell/ui/table.js";
import { chanceText, points } from "./goal.js";
import { TABLE_RULES } from "./settings.js";

const PLAY_IT = [
  ["Watch it play", "/roulette", ["best"]],
  ["Simulate it", "/roulette/odds", ["best"]],
  ["Compare it", "/roulette/compare", ["best", "bold", "martingale", "1326"]],
];

/** @param {BestPlay} best */
function headline({ start, goal, chance, first, method }) {
  const task = `turn ${number(start)} into ${number(goal)}`;
  if (!first && method === "exact") return `No bet can ${task} under these rules.`;
  const opening = first ? ` Start with ${first.words}.` : "";
  return `Your best chance to ${task} is ${chanceText(chance)}.${opening}`;
}

/** @param {BestPlay} best */
function chanceChart(best) {
  const { card: lines, start, goal, chance } = best;
  const curve = [...lines.map((it) => ({ x: it.stake, y: it.chance })), { x: goal, y: 1 }];
  const every = Math.ceil(lines.length / 20);
  return chart(
    [best],
    {
      title: "The chance from each stake",
      x: "Stake",
      y: `Chance of reaching ${number(goal)}`,
      percent: true,
      series: [
        { kind: "line", label: "Best play", ...look(0), points: curve },
        { kind: "dots", label: "Your stake", colour: "var(--ink)", points: [dot(start, chance)] },
      ],
    },
    table(
      "The chance from each stake",
      lines.filter((_, at) => (at + 1) % every === 0),
      [
        words("Stake", (it) => it.stake),
        { head: "Chance", value: (it) => it.chance, show: (it) => percent(it.chance, 4) },
      ],
    ),
  );
}

/** @param {BestPlay} best @param {SystemOdds | undefined} played */
function answer(best, played) {
  const { ceiling, method, reason, goal } = best;
  const byHowMuch = played ? `, here by ${fixed(played.mean_loss.value)} a session` : "";
  const bound = ceiling
    ? `No system can pass ${percent(ceiling.value, 4)}, with any number of bets and all the time in the world.`
    : "No ceiling is known under a zero rule, though even a fair game would give only your stake’s share of the goal.";
  const settings = (/** @type {string[]} */ systems) =>
    new URLSearchParams([
      ...[...link.params].filter(([name]) => name !== "goal"),
      ["goal", `${goal}`],
      ...systems.map((system) => ["system", system]),
    ]);
  return html`<p class="answer">${headline(best)}</p>
    <p>${bound} <strong>On average you still lose${byHowMuch}:</strong> best play only risks as little as it can.</p>
    ${chanceChart(best)}
    <p class="method"><span class="badge ${method}">${method === "exact" ? "Exact" : "Bounded"}</span> ${reason ?? "Every bet at every stake is counted, one bet a spin."}</p>
    <p class="hint uses">${PLAY_IT.map(([label, path, systems]) => html`<a href=${href(`${path}`, settings([systems].flat()))}>${label}</a>`)}</p>`;
}

/** @param {string} label @param {string} lifted @param {Handicap} handicap
 * @returns {[string, string, ...string[]]} */
function handicapStat(label, lifted, { cost, chance }) {
  const amount = cost.high === undefined ? points(cost.value) : `At most ${points(cost.high)}`;
  return [label, cost.value ? amount : "Nothing", `${chanceText(chance)} ${lifted}`];
}

/** @param {Handicaps} handicaps */
const handicapStats = ({ limit, time }) =>
  stats([
    handicapStat("The table limit costs", "with no limit", limit),
    handicapStat("The lack of time costs", "with 10,000 spins", time),
  ]);

/** @param {BestPlay} best */
const betCard = (best) =>
  card(
    "What to bet at each stake",
    html`${table(
      "The best bet",
      best.card,
      [
        words("Stake", (it) => it.stake),
        words("Bet", (it) => it.next_bet?.words ?? "The goal is out of reach"),
        { head: "Chance", value: (it) => it.chance, show: (it) => percent(it.chance, 4) },
      ],
      { page: 20 },
    )}${notes(["This is for plenty of spins to come. With only a few left, best play is bolder: set Most spins to see how."])}`,
  );

export function bestView() {
  const request = requestFor("roulette best");
  const query = ask("roulette best", request);
  const best = query.partial ?? query.reply;
  // The rest waits, so that the answer itself has Python's whole attention.
  const done = !query.busy && query.reply;
  const handicaps = done && ask("roulette handicaps", request);
  const played =
    done && done.method === "exact"
      ? ask("roulette odds", {
          ...request,
          system: "best",
          goal: done.goal,
          seed: 0,
          sessions: 200,
        })
      : undefined;
  const exactlyPlayed = played?.current?.method === "estimated" ? undefined : played?.current;
  const form = new Form("roulette best", [query]);
  const task = fields(
    form.field("stake", { label: "I have" }),
    form.field("goal", { label: "I want", placeholder: best ? `${best.goal}` : "twice that" }),
  );
  const settings = html`${fields(
    form.field("bets"),
    form.field("wheel"),
    form.field("spins"),
    form.field("unit"),
  )}${form.more("Table rules", [...TABLE_RULES, "floor"])}<div class="buttons">${copyLink()}</div>`;
  const details = html`${handicaps ? answerCard("What holds it back", handicaps, handicapStats) : nothing}${best ? betCard(best) : nothing}`;
  return layout(
    answerCard(
      "The best way to a goal",
      query,
      (it) => answer(it, exactlyPlayed),
      html`${task}${form.problem()}`,
    ),
    settings,
    details,
  );
}
