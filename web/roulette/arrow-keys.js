// Arrow keys within a group of buttons, which go by where the buttons lie on the screen.

/** @param {KeyboardEvent} event */
export function moveFocus(event) {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
    event.key
  ];
  if (!step) return;
  event.preventDefault();
  const centre = (/** @type {Element} */ spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(/** @type {Element} */ (event.target));
  const ahead = [
    .../** @type {Element} */ (event.currentTarget).querySelectorAll("button"),
  ].flatMap((spot) => {
    const [toX, toY] = centre(spot);
    const [forward, aside] = [
      (toX - x) * step[0] + (toY - y) * step[1],
      (toX - x) * step[1] + (toY - y) * step[0],
    ];
    return forward > 2 ? [{ spot, distance: forward + 3 * Math.abs(aside) }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.spot.focus();
}
