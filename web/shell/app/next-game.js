// Settings changed during a game. They wait for the next game, so a stray key press wipes nothing.

import { inProgress, startOver } from "./games.js";
import { applyChanges, link, update } from "./link.js";
import { redraw } from "./redraw.js";

/** @type {{arrival: number, changes: Parameters<typeof update>[0]}} */
let waiting = { arrival: -1, changes: {} };

const changes = () => (waiting.arrival === link.arrivals ? waiting.changes : {});

/** The settings as the form shows them: the game's own, with any changes that wait. */
export const formSettings = () => applyChanges(new URLSearchParams(link.params), changes());

/** @param {string} name */
export const setting = (name, fallback = "") => formSettings().get(name) ?? fallback;

export const hasWaitingSettings = () => Object.keys(changes()).length > 0;

/** @param {Parameters<typeof update>[0]} more */
export function changeSettings(more) {
  if (!inProgress()) return update(more);
  waiting = { arrival: link.arrivals, changes: { ...changes(), ...more } };
  redraw();
}

export function dropWaitingSettings() {
  waiting = { arrival: -1, changes: {} };
  redraw();
}

/** Starts over with the settings that wait, and with these. @param {Parameters<typeof update>[0]} [more] */
export function startNextGame(more = {}) {
  startOver({ ...changes(), ...more });
  dropWaitingSettings();
}
