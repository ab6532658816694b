// The labels of a chart's axis.

const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const whole = new Intl.NumberFormat("en", { maximumSignificantDigits: 14 });

/** @param {number} value */
const isShort = (value) => Number(value.toPrecision(4)) === Number(value.toPrecision(14));

/**
 * Such as "1.5M", unless that would round any of the axis's ticks: then all are written in full.
 * @param {number} value @param {number[]} ticks
 */
export const tickLabel = (value, ticks) =>
  (ticks.every(isShort) ? short : whole).format(value).replace("-", "−");
