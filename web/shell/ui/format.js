// Numbers as people read them.

/** @type {Map<string, Intl.NumberFormat>} Making a format is slow; using one is quick. */
const formats = new Map();

/** @param {number} value @param {Intl.NumberFormatOptions} options */
function formatted(value, options) {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat("en", options);
  formats.set(key, format);
  return format
    .format(value)
    .replace("-", "−")
    .replace(/^−(0(\.0+)?)$/, "$1");
}

/** @param {number} value */
export const number = (value, digits = 2) => formatted(value, { maximumFractionDigits: digits });

/** @param {number} value */
export const fixed = (value, digits = 2) =>
  formatted(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @param {number} value @param {string} currency */
export const cash = (value, currency) =>
  (value < 0 ? "−" : "") +
  currency +
  fixed(Math.abs(value), Number.isInteger(value) || Math.abs(value) >= 1000 ? 0 : 2);

/** Never rounds a possible thing to 0% or an uncertain one to 100%. @param {number} chance */
export function percent(chance, digits = 3) {
  if (chance > 0 && chance < 1e-11) return "<0.000000001%";
  if (chance > 0.999 && chance < 1 - 1e-12) return ">99.9%";
  if (chance <= 0 || chance > 0.999) return `${Math.round(100 * chance)}%`;
  return `${formatted(100 * chance, { minimumSignificantDigits: digits, maximumSignificantDigits: digits })}%`;
}

/** @param {number} chance @returns {string} */
export function oneIn(chance) {
  if (chance <= 0) return "never";
  if (chance > 0.99 && chance < 1 - 1e-12) return `all but ${oneIn(1 - chance)}`;
  return chance < 1e-15 ? "almost never" : `1 in ${number(1 / chance, chance > 0.001 ? 2 : 0)}`;
}

/** @param {Figure} figure @param {(value: number) => string} show */
export const range = ({ low, high }, show) =>
  low === undefined || high === undefined ? "" : `${show(low)} to ${show(high)}`;

/** @param {number} amount @param {string} one */
export const count = (amount, one, many = `${one}s`) =>
  `${number(amount)} ${amount === 1 ? one : many}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {(string | number)[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));
