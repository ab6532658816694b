// The page is a function of its state: change the state, then call `redraw`.

let draw = () => {};
let due = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  draw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * An event handler that changes some state and redraws.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} change
 */
export const action =
  (change) =>
  /** @param {Args} args */
  (...args) => {
    change(...args);
    redraw();
  };
