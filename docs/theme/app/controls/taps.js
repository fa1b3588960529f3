// A double tap acts once. This is the one place that decides it, for every button of a tool.

const DOUBLE_TAP_MS = 250;
/** The first tap may have put another button under the finger. */
const SAME_SPOT_PX = 16;
const ACTS_ONCE = ".gw-tool-look button, [data-once]";
const REPEATS = "[data-repeats], [data-roll], .gw-stepper button";

let last = { button: /** @type {Element | null} */ (null), time: -Infinity, x: NaN, y: NaN };

/** Whether this comes too soon after the last tap, in its place, to be meant. @param {MouseEvent} event */
export function isSecondTap({ target, timeStamp, clientX, clientY }) {
  const there = Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX;
  const same = target instanceof Node && last.button?.contains(target);
  return timeStamp - last.time < DOUBLE_TAP_MS && Boolean(there || same);
}

addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest(ACTS_ONCE);
    if (!button) return;
    const meant = button.matches(REPEATS) && last.button?.matches(REPEATS);
    if (!meant && isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    // A click from the keyboard has no place.
    const [x, y] = event.detail ? [event.clientX, event.clientY] : [NaN, NaN];
    last = { button, time: event.timeStamp, x, y };
  },
  { capture: true },
);
