// A finished match, told without anyone's name.

import { count, listed } from "../shell/ui/format.js";

/** @typedef {Replies["scc match"]} Match */

/** @param {Match} match */
function outcome({ players, winners, rounds }) {
  if (players.length === 1) return `${count(rounds, "round")} alone`;
  if (winners.length > 1) return `a tie between ${winners.length} players`;
  const winner = players.find(({ name }) => name === winners[0]);
  const others = players.filter((player) => player !== winner);
  const rivals = (/** @type {string} */ kind) =>
    others.length > 1 ? `${others.length} ${kind === "bot" ? "bots" : "people"}` : `a ${kind}`;
  if (others.every(({ bot }) => bot !== winner?.bot))
    return winner?.bot ? `a bot beat ${rivals("person")}` : `a person beat ${rivals("bot")}`;
  const runnerUp = Math.max(...others.map(({ wins }) => wins));
  return `won by ${count(winner?.wins ?? 0, "round")} to ${runnerUp}`;
}

/** @param {Match} match @returns {import("../shell/ui/result.js").Result} */
export function matchResult(match) {
  const wins = match.players.map((player) => player.wins).sort((a, b) => b - a);
  const tally = wins.length > 2 ? listed(wins) : wins.join(" to ");
  const standings = wins.length > 1 ? `In rounds won, it ended ${tally}. ` : "";
  const best = Math.max(...match.legs.flatMap((leg) => leg.scores));
  return {
    title: `Ship, Captain, Crew: ${outcome(match)}`,
    sentence: `${standings}The best turn scored ${best}.`,
    chart: "",
  };
}
