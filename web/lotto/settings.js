// Choosing a lottery, and its prizes.

import { link } from "../shell/app/link.js";
import { formSettings } from "../shell/app/next-game.js";
import { requestFor } from "../shell/app/request.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { control, fields } from "../shell/ui/form.js";

/** @typedef {import("../shell/ui/form.js").Form} Form */

const DRUMS = ["balls", "drawn", "extra", "extra_balls", "extra_drawn", "with_replacement"];
const PRICES = ["prize", "price", "jackpot"];
const EXAMPLE_JACKPOT = "100,000,000";

/** A view for real lotteries opens on Powerball, and has no plain lotto. @param {keyof Replies} command */
function gameOf(command, params = link.params) {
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
  const needsJackpot = "jackpot" in catalogue.commands[command] && game === "powerball";
  return needsJackpot ? { jackpot: EXAMPLE_JACKPOT, ...request } : request;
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

/** The tiers come from the format alone, so they stay while a mistyped prize is corrected.
 * @param {Form} form @param {keyof Replies} command @param {Replies["lotto worth"] | undefined} known */
export function prizeFields(form, command, known) {
  const entered = new Map(
    link.params
      .getAll("prize")
      .map(
        (it) => /** @type {[string, string]} */ ([it.split("=")[0], it.slice(it.indexOf("=") + 1)]),
      ),
  );
  const currency = known?.format.currency ? ` (${known.format.currency})` : "";
  const tiers = (known?.tiers.slice(1) ?? []).map(({ name, prize }) => {
    const set = (/** @type {string} */ value) => {
      entered.set(name, value);
      form.change({
        prize: [...entered].filter(([, it]) => it).map(([tier, it]) => `${tier}=${it}`),
      });
    };
    const error = form.errorFor("prize", `tier ${name} `)?.message;
    return control(`prize-${name}`, {
      label: `Match ${name}`,
      kind: "money",
      value: entered.get(name) ?? "",
      placeholder: prize?.toLocaleString("en"),
      set,
      error,
    });
  });
  return {
    prices: fields(
      form.field("price", {
        label: `Price${currency}`,
        placeholder: known?.format.price?.toString(),
      }),
      form.field("jackpot", {
        label: `Jackpot${currency}`,
        fallback: gameOf(command) === "powerball" ? EXAMPLE_JACKPOT : "",
      }),
    ),
    prizes: fields(tiers),
    wrong: Boolean(form.errorFor("prize", "tier ")),
  };
}

/** The request for a format's own tiers and known prizes. @param {keyof Replies} command */
export function knownPrizesRequest(command) {
  const given = Object.entries(lottoRequest(command));
  return Object.fromEntries(given.filter(([name]) => name === "game" || DRUMS.includes(name)));
}
