// Choosing a lottery.

import { link } from "../shell/app/link.js";
import { formSettings } from "../shell/app/next-game.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { fields } from "../shell/ui/form.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

export const DRUMS = [
  "balls",
  "drawn",
  "picked",
  "rounds",
  "extra",
  "extra_balls",
  "extra_drawn",
  "with_replacement",
];
const PRICES = ["prize", "price", "jackpot"];

/** A view for real lotteries opens on Powerball, and has no plain lotto. @param {keyof Replies} command */
export function gameOf(command, params = link.params) {
  const game = params.get("game") ?? "plain";
  const hasPlain = "with_replacement" in catalogue.commands[command];
  return game === "plain" && !hasPlain ? "powerball" : game;
}

/** The settings of the drums that apply to a game. @param {string} game */
function drumsOf(game, params = link.params) {
  if (game === "plain") return ["balls", "drawn", "with_replacement"];
  if (game !== "custom") return [];
  return [
    "balls",
    "drawn",
    "extra",
    ...(params.get("extra") === "drum" ? ["extra_balls", "extra_drawn"] : []),
  ];
}

/**
 * @template {keyof Requests} Command
 * @template {Requests[Command]} Given
 * @param {Command} command @param {Checked<Command, Given>} [overrides]
 * @returns {Requests[Command] & {game: string}}
 */
export function lottoRequest(command, overrides) {
  const game = gameOf(command);
  const request = { ...requestFor(command, overrides), game };
  for (const name of DRUMS)
    if (!drumsOf(game).includes(name)) Reflect.deleteProperty(request, name);
  return request;
}

/** @param {Form} form @param {keyof Replies} command */
export function gameFields(form, command) {
  const game = gameOf(command, formSettings());
  const options = catalogue.commands[command];
  const choices = options.game.choices?.filter(
    ([key]) => key !== "plain" || "with_replacement" in options,
  );
  // One game's prizes mean nothing in another.
  const set = (/** @type {string} */ value) =>
    form.change({ game: value, ...Object.fromEntries(PRICES.map((name) => [name, null])) });
  /** @type {Record<string, Parameters<Form["field"]>[1]>} */
  const custom = {
    balls: { fallback: "30" },
    drawn: { fallback: "6" },
    with_replacement: { wide: true },
  };
  return fields(
    form.field("game", { value: game, choices, set }),
    drumsOf(game, formSettings()).map((name) => form.field(name, custom[name])),
  );
}
