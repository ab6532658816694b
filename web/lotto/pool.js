// A pool: its lines, with the lottery and the draw that they were last checked against.

import { Work } from "../shell/store/work.js";
import { linesOf, sizeOf, someOf } from "../shell/ui/input.js";
import { FILE_ANSWERS } from "../shell/ui/preview.js";
import { NOTHING_UPLOADED, Upload } from "../shell/ui/upload.js";
import { lotteryIn, settingsOf } from "./history.js";

const PATH = "/lotto/check";

/** The options that say how to read the tickets. */
export const TICKET_ANSWERS = [
  ...FILE_ANSWERS,
  "ticket_name",
  "ticket_balls",
  "ticket_extra",
  "ticket_spare",
  "skip_wrong",
];

/** The words before each line's numbers, or else after them. @param {string} text */
const namesIn = (text) =>
  linesOf(text).map(
    (line) =>
      line.match(/^[\s"]*([^\d:,;\t"]*)/)?.[1].replace(/ [-–] $/, "") ||
      (line.match(/\d ([^\d:,;\t"()]+)$/)?.[1] ?? ""),
  );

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
  answers: TICKET_ANSWERS,
  settings: [
    ...settingsOf("lotto check").filter((name) => !TICKET_ANSWERS.includes(name)),
    "against",
  ],
  own: "draw",
});
tickets.takeOverOldText(PATH);
