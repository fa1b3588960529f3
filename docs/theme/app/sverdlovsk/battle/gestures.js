// Taps, drags, pinches and the wheel.

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./camera.js").Point} Point */

const DRAG_FROM_PX = 6;

/** @param {Element} element @param {MouseEvent} event @returns {Point} */
function fromMiddle(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
}

/**
 * @typedef {object} Gestures
 * @property {() => void} moved The camera has.
 * @property {(on: Element, cell: Point, byMouse: boolean) => void} tap
 * @property {(on: Element, cell: Point) => void} hover
 * @property {(on: Element, cell: Point) => boolean} carry True if that thing follows the pointer.
 * @property {(cell: Point | null) => void} drop
 */

/** @param {HTMLElement} surface @param {Camera} camera @param {Gestures} gestures */
export function watchGestures(surface, camera, gestures) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Element} */
  let pressed = surface;
  let [dragged, carrying] = [false, false];

  /** @param {Point} before @param {Point} now @param {Point} other */
  function pinch(before, now, other) {
    const gap = (/** @type {Point} */ one) => Math.hypot(one.x - other.x, one.y - other.y) || 1;
    camera.pan((before.x - now.x) / 2, (before.y - now.y) / 2);
    camera.magnify(gap(now) / gap(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    pointers.set(event.pointerId, fromMiddle(surface, event));
    surface.setPointerCapture(event.pointerId);
    pressed = /** @type {Element} */ (event.target);
    dragged = pointers.size > 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), fromMiddle(surface, event)];
    if (!before) return gestures.hover(/** @type {Element} */ (event.target), camera.cellAt(now));
    if (!dragged && Math.hypot(now.x - before.x, now.y - before.y) < DRAG_FROM_PX) return;
    dragged = true;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) {
      pressed = surface;
      pinch(before, now, other);
    } else {
      // A stroke starts where the finger went down, and not where it was first seen to move.
      if (!carrying) gestures.carry(pressed, camera.cellAt(before));
      carrying = gestures.carry(pressed, camera.cellAt(now));
      if (!carrying) camera.pan(before.x - now.x, before.y - now.y);
    }
    gestures.moved();
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    const cell = event.type === "pointerup" ? camera.cellAt(fromMiddle(surface, event)) : null;
    if (carrying) gestures.drop(pointers.size ? null : cell);
    else if (cell && !dragged) gestures.tap(pressed, cell, event.pointerType === "mouse");
    carrying = false;
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    camera.magnify(Math.exp(-pixels / 600), fromMiddle(surface, event));
    gestures.moved();
  }
  surface.addEventListener("wheel", wheel, { passive: false });
}
