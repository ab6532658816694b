// A raffle as it is saved: its names, its set-up, and its draw as far as that has been revealed.

import { takeOverFromTab } from "../shell/store/old-tab.js";
import { Work } from "../shell/store/work.js";
import { count, number } from "../shell/ui/format.js";
import { linesOf, NO_INPUT, shortened, sizeOf, someOf } from "../shell/ui/input.js";
import { NOTHING_UPLOADED } from "../shell/ui/upload.js";

/**
 * @typedef {object} RaffleDraw
 * @property {{file?: string, prize?: string[]} & Record<string, unknown>} request With its own copy of the entries, so that the set-up cannot change it.
 * @property {number} entries
 * @property {number} prizes
 * @property {number[]} absent Picks, in the order that they were marked.
 * @property {number} revealed How many winners are known.
 * @property {number} showing The place of the prize on stage.
 */

const BLANK = {
  ...NOTHING_UPLOADED,
  form: {
    list: "names",
    tickets: "",
    unsold: "",
    prize: "",
    winners: "",
    one_each: "0",
    basis: "seed",
    source: "",
  },
  draw: /** @type {RaffleDraw | null} */ (null),
  inSetup: false,
};

/** @param {typeof BLANK} state */
function describe({ input, form, draw }) {
  const prizes = someOf(draw?.request.prize ?? linesOf(form.prize));
  const byName = form.list === "names";
  const names = input.file?.name ?? someOf(linesOf(draw?.request.file ?? input.text));
  const entrants = byName ? names : `Tickets ${shortened(form.tickets)}`;
  const progress = draw
    ? [
        count(draw.entries, "entry", "entries"),
        `${number(draw.revealed)} of ${count(draw.prizes, "winner")} revealed`,
      ]
    : [byName && sizeOf(input, "entry", "entries"), "not yet drawn"];
  return {
    name: prizes || entrants || "New raffle",
    detail: [prizes && entrants, progress.filter(Boolean).join(", ")].filter(Boolean).join(" · "),
  };
}

export const raffle = new Work("raffle", {
  title: "Raffle",
  path: "/lotto/raffle",
  blank: BLANK,
  describe,
});

takeOverFromTab(["names", "raffle-form", "raffle"], ({ text = "" }, form, old) => {
  const { request, absent, revealed, showing, inSetup = false } = old;
  const counts = request && {
    entries: linesOf(request.file).length,
    prizes: Number(request.winners) || request.prize.length || 1,
  };
  raffle.startAfresh();
  raffle.keep({
    input: { ...NO_INPUT, text },
    // That release read every list so, and its fingerprint may have been published.
    answers: "whole_lines=1",
    form: { ...BLANK.form, basis: "public", ...form },
    draw: request ? { request, ...counts, absent, revealed, showing } : null,
    inSetup,
  });
});
