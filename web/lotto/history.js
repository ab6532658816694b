// A file of past draws, shared by the views that read one.

import { html, nothing } from "lit-html";
import { param } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { Work } from "../shell/store/work.js";
import { fields } from "../shell/ui/form.js";
import { count } from "../shell/ui/format.js";
import { nameOf, sizeOf } from "../shell/ui/input.js";
import { fold } from "../shell/ui/panels.js";
import { table, words } from "../shell/ui/table.js";
import { leftOut, NOTHING_UPLOADED, question, Upload } from "../shell/ui/upload.js";
import { balls, ballsText } from "./balls.js";

const READING = ["columns", "date_column", "date_order"];

/** A command's options, apart from its files and how a history is read. @param {keyof Replies} command */
export const settingsOf = (command) =>
  Object.entries(catalogue.commands[command])
    .filter(([name, { kind }]) => kind !== "file" && !READING.includes(name))
    .map(([name]) => name);

/** The name of the lottery in some saved settings. @param {string} settings */
export function lotteryIn(settings) {
  const games = new Map(catalogue.commands["lotto history"].game.choices);
  return games.get(new URLSearchParams(settings).get("game") ?? "");
}

const PATH = "/lotto/history";
const history = new Work("history", {
  title: "Past draws",
  path: PATH,
  blank: NOTHING_UPLOADED,
  describe: ({ input, settings }) => ({
    name: nameOf(input),
    detail: [lotteryIn(settings), sizeOf(input, "draw")].filter(Boolean).join(", "),
  }),
});
export const pastDraws = new Upload("history", history, {
  answers: READING,
  settings: settingsOf("lotto history"),
});
pastDraws.takeOverOldText(PATH);

/** @param {HistoryReading} reading */
function whatWasRead(reading) {
  const older = reading.older
    ? ` ${count(reading.older, "draw")} from an older drum ${reading.older === 1 ? "is" : "are"} left out.`
    : "";
  const first = table("The first draws", reading.first_draws, [
    words("Line", (it) => it.line),
    words("Date", (it) => it.date),
    words("Balls", ballsText, (it) => balls(it)),
  ]);
  return html`<p>Read ${count(reading.draws, "draw")}: ${reading.read_from}.${older}</p>${fold("See how the first draws were read", first)}${leftOut(reading)}`;
}

/**
 * @param {import("../shell/ui/form.js").Form} form @param {string} field the option that takes the file
 * @param {{error?: Problem, reply?: Partial<HistoryReading>} | undefined} query
 */
export function historyInput(form, field, query) {
  const reading = query?.reply?.read_from ? /** @type {HistoryReading} */ (query.reply) : undefined;
  /** @type {[string, string][]} */
  const orders = [
    ["", "Found for you"],
    ...(catalogue.commands["lotto history"].date_order.choices ?? []),
  ];
  const found = { placeholder: "found for you", wide: true };
  const overrides = query?.error?.choices
    ? nothing
    : fold(
        "Choose the columns yourself",
        fields(
          form.field("columns", found),
          form.field("date_column", found),
          form.field("date_order", { choices: orders }),
        ),
        READING.some((name) => param(name)),
      );
  return html`${pastDraws.view({ label: "Paste past draws, or open the operator’s file", open: "Open a history", placeholder: "2025-01-04, 3 17 29 41 58, 12", error: form.errorFor(field) })}
    ${question(form, query?.error)}${reading ? whatWasRead(reading) : nothing}${overrides}`;
}
