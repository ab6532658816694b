// What the open pool has entered and checked for the chosen lottery, and the changes to that.

import { param, update } from "../shell/app/link.js";
import { keepInPool, pool } from "./pool.js";
import { gameOf } from "./settings.js";

/** @typedef {import("./pool.js").Book} Book */
/** @typedef {import("./pool.js").KeptDraw} KeptDraw */

/** @returns {Book} */
export const book = () => ({
  draws: [],
  checks: [],
  amounts: {},
  .../** @type {Partial<Book>} */ (pool.state.books[gameOf("lotto check")]),
});

/** @param {Partial<Book>} changes */
function write(changes) {
  keepInPool({
    books: { ...pool.state.books, [gameOf("lotto check")]: { ...book(), ...changes } },
  });
}

export function bookRequest() {
  const { draws, checks, amounts } = book();
  const { price, ...prizes } = amounts;
  const entries = Object.entries(prizes).map(([what, amount]) => `${what}=${amount}`);
  const isDated = (/** @type {string} */ entry) => /^[\d-]+:/.test(entry);
  const written = (/** @type {KeptDraw} */ draw) => `${draw.date}=${draw.numbers}`;
  return {
    result: draws.filter((draw) => draw.check).map(written),
    new_result: draws.filter((draw) => !draw.check).map(written),
    checked: checks.at(-1),
    paid: entries.filter(isDated),
    prize: entries.filter((entry) => !isDated(entry)),
    price,
    jackpot: undefined,
  };
}

/** Moves the draw in the fields to the pool's list, which frees them for the next. */
export function keepTypedDraw() {
  const [date, numbers] = [param("draw_date"), param("draw").trim()];
  if (!date || !numbers || param("against") === "history") return;
  const { draws } = book();
  const isKept = draws.some((draw) => draw.date === date && draw.numbers === numbers);
  if (!isKept) write({ draws: [...draws, { date, numbers, check: 0 }] });
  update({ draw: null, draw_date: null });
}

/** Moves a kept draw back to the fields, to be corrected or cleared. @param {KeptDraw} draw */
export function takeBack(draw) {
  keepTypedDraw();
  write({ draws: book().draws.filter((other) => other !== draw) });
  update({ against: null, draw: draw.numbers, draw_date: draw.date });
}

/** @param {string} latest the date of the newest draw */
export function markChecked(latest) {
  keepTypedDraw();
  const { draws, checks } = book();
  write({
    checks: [...checks, latest],
    draws: draws.map((draw) => ({ ...draw, check: draw.check || checks.length + 1 })),
  });
}

export function undoCheck() {
  const { draws, checks } = book();
  write({
    checks: checks.slice(0, -1),
    draws: draws.map((draw) => (draw.check === checks.length ? { ...draw, check: 0 } : draw)),
  });
}

/** @param {string} what a key of `amounts` @param {string} amount */
export function enterAmount(what, amount) {
  const { [what]: _, ...others } = book().amounts;
  write({ amounts: amount ? { ...others, [what]: amount } : others });
}
