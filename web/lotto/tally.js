// What the player's line has matched, cost and won.

import { html, nothing } from "lit-html";
import { cash, count, number, oneIn } from "../shell/ui/format.js";
import { chances, table, words } from "../shell/ui/table.js";

const UNKNOWN = "Unknown";

/** @param {number | null | undefined} amount @param {DrawReply} game */
const money = (amount, game) =>
  typeof amount === "number" ? cash(amount, game.format.currency) : UNKNOWN;

/** @param {RoundResult} result */
const matchCount = ({ matched }) => matched.balls.length + matched.extra.length;

/** The place of the round that went best. @param {RoundResult[]} results @param {DrawReply} game */
export function bestRound(results, game) {
  const names = game.tiers?.map((tier) => tier.name) ?? [];
  const rank = (/** @type {RoundResult} */ { tier }) => (tier ? names.indexOf(tier) : names.length);
  const [best] = [...results].sort((a, b) => rank(a) - rank(b) || matchCount(b) - matchCount(a));
  return results.indexOf(best);
}

/** @param {RoundResult} result @param {DrawReply} game */
function prizeText({ prize, multiplier }, game) {
  if (prize === undefined) return "prize unknown";
  return money(prize, game) + (multiplier ? ` with the ×${multiplier}` : "");
}

/** A draw's wins in a few words, for a table. @param {RoundResult[]} results @param {DrawReply} game */
export const winsText = (results, game) =>
  results
    .flatMap((result) => (result.tier ? [`Match ${result.tier}, ${prizeText(result, game)}`] : []))
    .join("; ") || "No prize";

/** The latest draw's best result, with its chance. @param {RoundResult[]} results @param {DrawReply} game */
export function verdictText(results, game) {
  const best = bestRound(results, game);
  const result = results[best];
  const where = results.length > 1 ? ` in round ${best + 1}` : "";
  const tier = game.tiers?.find(({ name }) => name === result.tier);
  if (!tier) {
    if (!matchCount(result)) return "No match this time.";
    const { balls, extra } = result.matched;
    const parts = [
      balls.length && count(balls.length, "number"),
      extra.length && count(extra.length, "extra ball"),
    ].filter(Boolean);
    return `You matched ${parts.join(" and ")}${where}: no prize.`;
  }
  const others = results.filter((other) => other.tier).length - 1;
  const more = others ? ` ${count(others, "other round")} won too.` : "";
  return `Match ${tier.name}${where} (${oneIn(tier.chance.value)}): ${prizeText(result, game)}.${more}`;
}

/** @param {DrawReply | undefined} game */
export function tally(game) {
  const played = game?.lines ? game : undefined;
  const best = played?.tiers?.find((tier) => tier.wins);
  const unknown = played?.unknown_wins ? count(played.unknown_wins, "unknown prize") : "";
  /** @param {string} label @param {unknown} value */
  const row = (label, value) => html`<div><dt>${label}</dt><dd>${value ?? "–"}</dd></div>`;
  const aside = unknown && html`<small>${played?.won ? "and " : ""}${unknown}</small>`;
  return html`<dl class="lotto-tally">
    ${row("Played", played && count(played.lines ?? 0, "draw"))}
    ${row("Spent", played && money(played.spent, played))}
    ${row("Won", played && html`${money(played.won, played)}${aside}`)}
    ${row("Best", best && `Match ${best.name}`)}
  </dl>`;
}

/** @param {DrawReply} game */
export const tallyLacksAmounts = (game) => Boolean(game.lines) && typeof game.net !== "number";

/** @param {DrawReply} game */
function balanceText(game) {
  const wins = `You won ${count(game.wins ?? 0, "prize")} in ${count(game.lines ?? 0, "draw")}`;
  if (typeof game.net !== "number") return `${wins}.`;
  if (!game.net) return `${wins}, and are even.`;
  return `${wins}, and are ${money(Math.abs(game.net), game)} ${game.net < 0 ? "down" : "up"}.`;
}

/** The wins in each tier, beside the number that chance gives on average. @param {DrawReply} game */
export function winsByTier(game) {
  if (!game.lines || !game.tiers) return nothing;
  return html`<p class="answer">${balanceText(game)}</p>
    ${table("Your wins", game.tiers, [
      words("Match", (tier) => tier.name),
      { head: "Wins", value: (tier) => tier.wins },
      {
        head: "On average",
        value: (tier) => tier.expected,
        show: ({ expected }) => (expected > 0 && expected < 0.01 ? "<0.01" : number(expected)),
      },
      {
        head: "Won",
        value: (tier) => (tier.wins ? (tier.won ?? UNKNOWN) : undefined),
        show: (tier) => (tier.wins ? money(tier.won, game) : "–"),
      },
      chances(game.format.rounds > 1 ? "Chance a round" : "Chance", (tier) => tier.chance),
    ])}`;
}
