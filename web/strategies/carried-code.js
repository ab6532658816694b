// A strategy's code in an address: `code.NAME`, in base64url.

import { link } from "../shell/app/link.js";
import { fromBase64 } from "../shell/engine/assets.js";
import { catalogue } from "../shell/engine/catalogue.js";

const CODE_PREFIX = "code.";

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

export function carriedCode() {
  const pairs = [...link.params].filter(([key]) => key.startsWith(CODE_PREFIX));
  return pairs.map(([key, text]) => ({
    key,
    text,
    name: key.slice(CODE_PREFIX.length),
    code: decode(text),
  }));
}
