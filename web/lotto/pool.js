// A pool: its lines, with the lottery and the draw that they were last checked against.

import { Work } from "../shell/store/work.js";
import { linesOf, sizeOf, someOf } from "../shell/ui/input.js";
import { NOTHING_UPLOADED, Upload } from "../shell/ui/upload.js";
import { lotteryIn, settingsOf } from "./history.js";

const PATH = "/lotto/check";

/** The words before each line's numbers. @param {string} text */
const namesIn = (text) =>
  linesOf(text).map((line) => line.match(/^[\s"]*([^\d:,;\t"]*)/)?.[1] ?? "");

export const pool = new Work("pool", {
  title: "Lotto pool",
  path: PATH,
  blank: NOTHING_UPLOADED,
  describe: ({ input, settings }) => ({
    name: input.file?.name ?? (someOf(namesIn(input.text)) || "My lines"),
    detail: [lotteryIn(settings), sizeOf(input, "line")].filter(Boolean).join(", "),
  }),
});

export const tickets = new Upload("tickets", pool, {
  settings: [...settingsOf("lotto check"), "against"],
  own: "draw",
});
tickets.takeOverOldText(PATH);
