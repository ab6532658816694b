// The spots that a plan names, and which bets of a wheel they are.

import { catalogue } from "../shell/engine/catalogue.js";

/** @typedef {import("./plan.js").Plan} Plan @typedef {import("./plan.js").Stage} Stage */

export const MOVING_SPOTS = new Map([
  ["last:colour", "the last colour"],
  ["other:colour", "the other colour"],
  ["last:dozen", "the last dozen"],
  ["other:dozen", "each other dozen"],
  ["last:column", "the last column"],
  ["other:column", "each other column"],
]);

/** A file may spell a bet as "Dozen 1" or "2-1". @param {string} name */
const spelling = (name) =>
  `${`${name}`
    .toLowerCase()
    .match(/[a-z]+|\d+/g)
    ?.sort()}`;

/** @type {Map<WheelData, Map<string, BetData>>} */
const betsBySpelling = new Map();
for (const wheel of Object.values(catalogue.wheels)) {
  const bets = new Map();
  for (const bet of wheel.bets)
    for (const name of [bet.key, bet.name, bet.pockets.join("-")]) bets.set(spelling(name), bet);
  betsBySpelling.set(wheel, bets);
}

/** @param {WheelData} wheel @param {string} spot */
export const betOn = (wheel, spot) => betsBySpelling.get(wheel)?.get(spelling(spot));

/** As it stands within a sentence. @param {string} spot */
export function spotName(spot) {
  const [bet] = Object.values(catalogue.wheels).flatMap((wheel) => betOn(wheel, spot) ?? []);
  return MOVING_SPOTS.get(spot) ?? bet?.name.toLowerCase() ?? `${spot}`;
}

/** @param {Stage} stage */
const spotsOf = ({ bets, wait, rules }) => [
  ...Object.keys(bets),
  ...[wait?.for, wait?.without, ...(rules ?? []).map((rule) => rule.hit)].flatMap(
    (spot) => spot ?? [],
  ),
];

/** The wheel to play some plans on: the present one, unless only another has all their spots.
 * @param {Plan[]} plans @param {string} present @returns {{wheel?: string}} a change to the settings */
export function fittingWheel(plans, present) {
  const spots = plans.flatMap((plan) => plan.stages.flatMap(spotsOf));
  const fitting = Object.keys(catalogue.wheels).filter((kind) =>
    spots.every((spot) => MOVING_SPOTS.has(spot) || betOn(catalogue.wheels[kind], spot)),
  );
  const usual = `${catalogue.commands["roulette plan"].wheel.default}`;
  return !fitting.length || fitting.includes(present || usual) ? {} : { wheel: fitting[0] };
}

/** A menu of every spot, the widest first.
 * @param {WheelData} wheel @param {string[]} moving @returns {import("../shell/ui/form.js").Choice[]} */
export function spotChoices(wheel, moving = [...MOVING_SPOTS.keys()]) {
  /** @type {import("../shell/ui/form.js").Choice[]} */
  const choices = [];
  for (const bet of wheel.bets.toSorted((a, b) => a.odds - b.odds))
    choices.push([bet.key, bet.name, `Pays ${bet.odds} to 1`]);
  for (const spot of moving) choices.push([spot, spotName(spot), "By the last number"]);
  return choices;
}
