// A link carries the code of the strategies that it names. That code runs only when accepted.

import { html } from "lit-html";
import { link, update } from "../shell/app/link.js";
import { fromBase64 } from "../shell/engine/assets.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { adopt } from "./draft.js";
import { accept, OWN_PREFIX, ownNames, trusted } from "./library.js";

const CODE_PREFIX = "code.";
const NAMING_PARAMS = ["strategy", "system", "player"];
/** The code that this page put in the address itself, which may since have been edited. */
const written = new Set();

/** @param {string} code */
function encode(code) {
  const binary = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function decode(text) {
  try {
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    const code = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return code.length <= catalogue.most_code_characters ? code : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string} code */
export const codeParam = (name, code) => ({ [CODE_PREFIX + name]: encode(code) });

function carried() {
  const pairs = [...link.params].filter(([key]) => key.startsWith(CODE_PREFIX));
  return pairs.map(([key, text]) => ({
    key,
    text,
    name: key.slice(CODE_PREFIX.length),
    code: decode(text),
  }));
}

/** Keeps the address carrying just the code that it names. */
function carryNamedCode() {
  const names = ownNames(NAMING_PARAMS.flatMap((name) => link.params.getAll(name)));
  /** @type {Record<string, string | null>} */
  const wanted = Object.fromEntries(carried().map(({ key }) => [key, null]));
  for (const name of names) {
    const code = trusted().get(name);
    if (code !== undefined) Object.assign(wanted, codeParam(name, code));
  }
  for (const text of Object.values(wanted)) written.add(text);
  if (Object.entries(wanted).some(([key, text]) => link.params.get(key) !== text)) update(wanted);
}

/** @param {ReturnType<typeof carried>} offers @param {boolean} run */
function answer(offers, run) {
  /** @type {Record<string, string[] | null>} */
  const changes = Object.fromEntries(offers.map(({ key }) => [key, null]));
  /** @type {Map<string, string | undefined>} What each name in the link becomes. */
  const renamed = new Map();
  for (const { name, code } of offers) {
    const accepted = run && code !== undefined;
    if (accepted && link.path.endsWith("/code")) adopt({ name, code }, { run: true });
    else renamed.set(name, accepted ? accept(name, code) : undefined);
  }
  for (const param of NAMING_PARAMS) {
    changes[param] = link.params.getAll(param).flatMap((value) => {
      const [name] = ownNames([value]);
      if (!renamed.has(name)) return value;
      return renamed.get(name)
        ? `${value.split(OWN_PREFIX)[0]}${OWN_PREFIX}${renamed.get(name)}`
        : [];
    });
  }
  update(changes);
}

/** The question to show instead of the view, if the link has code that the visitor has not accepted. */
export function consent() {
  const inEditor = link.path.endsWith("/code");
  const offers = carried().filter(({ name, code, text }) => {
    const known = trusted();
    return inEditor || !known.has(name) || (known.get(name) !== code && !written.has(text));
  });
  if (!offers.length) {
    if (!inEditor) carryNamedCode();
    return undefined;
  }
  const damaged = offers.some(({ code }) => code === undefined);
  return html`<section class="card consent">
    <h2>This link carries Python code</h2>
    <p>Nothing has run yet. If you run it, it runs in a sealed worker that cannot reach the network or anything that you have saved. It can still make up its results, so read it first.</p>
    ${offers.map(({ name, code }) =>
      code === undefined
        ? html`<p class="error" role="alert">The code of “${name}” is damaged or too long. The link may have been cut short.</p>`
        : html`<h3>${name}</h3><pre tabindex="0" role="group" aria-label="Code of ${name}">${code}</pre>`,
    )}
    <div class="buttons">
      <button class="primary" ?disabled=${damaged} @click=${() => answer(offers, true)}>Run this code</button>
      <button @click=${() => answer(offers, false)}>Leave it out</button>
    </div>
  </section>`;
}
