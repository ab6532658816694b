// From the address to a request for the engine.

import { planFiles } from "../../plans/library.js";
import { filesFor } from "../../strategies/library.js";
import { catalogue } from "../engine/catalogue.js";
import { freshSeed, link, param, update } from "./link.js";

/**
 * The command's options that the address sets, with any strategies and plans that they name.
 * @template {keyof Requests} Command
 * @template {Requests[Command]} Given
 * @param {Command} command @param {Checked<Command, Given>} [overrides]
 * @returns {Requests[Command]}
 */
export function requestFor(command, overrides) {
  /** @type {Record<string, any>} */
  const request = {};
  for (const [name, { repeats, kind }] of Object.entries(catalogue.commands[command])) {
    const values = link.params.getAll(name);
    if (values.length && kind !== "file") request[name] = repeats ? values : values[0];
  }
  // An emptied seed field must not give a new game on every move.
  if (request.seed === "") request.seed = "0";
  Object.assign(request, overrides);
  const plans = planFiles([request.system].flat());
  if (plans.length) request.plan = plans;
  const files = filesFor([request.strategy, request.system, request.player].flat());
  return files.length ? { strategy_file: files, ...request } : request;
}

export function ensureSeed() {
  if (!link.params.has("seed")) update({ seed: freshSeed() });
}

/** @param {string} move @param {string} [separator] */
export function addMove(move, separator = "") {
  update({ moves: param("moves") ? param("moves") + separator + move : move });
}

/** Adds one to a count of moves. A damaged count stays, so that its message does too.
 * @param {string} name */
export function addOne(name) {
  const count = Number(param(name));
  if (Number.isInteger(count) && count >= 0) update({ [name]: count + 1 });
}
