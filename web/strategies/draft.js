// The code in each game's editor, which belongs to this tab until it is saved.

import { link } from "../shell/app/link.js";
import { tabState } from "../shell/app/storage.js";
import { declareKind } from "../shell/store/kinds.js";
import cargoRule from "./examples/cargo_rule.py";
import earlyCargo from "./examples/early_cargo.py";
import stakeReader from "./examples/stake_reader.py";
import stateClasses from "./examples/state_classes.py";
import { freeName, savedItems } from "./library.js";

/** @typedef {{name: string, code: string, lastSeen?: string}} Draft `lastSeen` is its saved code. */

/** @type {Record<string, Draft[]>} */
export const EXAMPLES = {
  scc: [
    { name: "Keep fours", code: cargoRule },
    { name: "Early sixes", code: earlyCargo },
  ],
  roulette: [
    { name: "1-3-2-6 from states", code: stateClasses },
    { name: "Bolder when behind", code: stakeReader },
  ],
};

const drafts = Object.fromEntries(
  Object.entries(EXAMPLES).map(([game, [first]]) => {
    /** @type {Draft & {replaced?: Draft}} */
    const initial = { ...first };
    // What last ran is not kept, so that a reload never reruns code that hung.
    return [
      game,
      { ...tabState(`draft:${game}`, initial), game, ran: "", runs: 0, notice: "", failure: "" },
    ];
  }),
);

export const currentDraft = () => drafts[link.path.split("/")[1]];

/** Puts other code in the editor. Unsaved work stays within reach. @param {Draft} next */
export function adopt({ name, code, lastSeen }, { run = false } = {}) {
  const draft = currentDraft();
  const { replaced, ...old } = draft.state;
  const isSafe = [old.lastSeen, code, ...EXAMPLES[draft.game].map((it) => it.code)].includes(
    old.code,
  );
  draft.keep({
    name,
    code,
    lastSeen,
    replaced: isSafe ? (replaced?.code === code ? undefined : replaced) : old,
  });
  Object.assign(draft, { ran: run ? code : "", notice: "", failure: "" });
}

declareKind("strategy", {
  title: "Strategy",
  blank: { game: "", code: "" },
  describe: ({ game }) => ({ name: "My strategy", detail: game === "scc" ? "dice" : game }),
  allowName(wanted, { id, data }) {
    const others = savedItems(data.game);
    return freeName(
      wanted || "My strategy",
      (name) => others.has(name) && others.get(name)?.id !== id,
    );
  },
  resume({ name, data }) {
    drafts[data.game]?.keep({ name, code: data.code, lastSeen: data.code });
    return `#/${data.game}/code`;
  },
});
