// The lines of a game, as its address holds them: line=1:q1&line=11:3-9-27-31-40-5
// Each begins with the draw from which it plays, so a new line leaves the earlier draws alone.

import { link, param, update } from "../shell/app/link.js";

/** @param {string} entry */
const firstDraw = (entry) => (entry.includes(":") ? Number(entry.split(":")[0]) : 1);

const nextDraw = () => Number(param("draws")) + 1;

/** Plays these numbers from the next draw on. @param {string} numbers */
export function playLine(numbers) {
  const first = nextDraw();
  // A damaged count stays, so that its message does too.
  if (!Number.isInteger(first) || first < 1) return;
  const played = link.params.getAll("line").filter((entry) => firstDraw(entry) < first);
  update({ line: [...played, `${first}:${numbers}`] });
}

/** The drums as they were when last looked at. */
let seen = { arrival: -1, drums: "" };

/**
 * A new game keeps the last line of the game before it, unless its drums are different.
 * @param {string} drums the settings that decide which lines are valid
 */
export function carryLineOver(drums) {
  const isSameVisit = seen.arrival === link.arrivals;
  const haveChanged = isSameVisit && seen.drums !== drums;
  seen = { arrival: link.arrivals, drums };
  const last = link.params.getAll("line").at(-1);
  if (!last || param("draws") || !isSameVisit) return;
  if (haveChanged) update({ line: null, picks: null });
  else if (firstDraw(last) > 1) update({ line: `1:${last.split(":")[1]}` });
}

/**
 * Whether a game played the same lines as an earlier position, as far as that had got.
 * @param {URLSearchParams} later @param {URLSearchParams} earlier
 */
export function playedSameLines(later, earlier) {
  const draws = Number(earlier.get("draws"));
  const [now, then] = [later, earlier].map((params) =>
    params.getAll("line").filter((entry) => firstDraw(entry) <= draws),
  );
  return `${now}` === `${then}`;
}
