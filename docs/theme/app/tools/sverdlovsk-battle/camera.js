// Which part of space the map shows, and the gestures that change it.

/** The side of a cell, in the map's own units. */
export const CELL = 40;

const [FARTHEST, NEAREST, NEAREST_FIT] = [0.08, 3.5, 1.55];
const MARGIN_PX = 40;
const DRAG_FROM_PX = 6;

/** @typedef {{x: number, y: number}} Point */

/** The middle and the size of the box round some cells. @param {Point[]} cells */
function bounds(cells) {
  const [xs, ys] = [cells.map(({ x }) => x * CELL), cells.map(({ y }) => y * CELL)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, across: right - left + CELL, down: bottom - top + CELL };
}

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 0;
  height = 0;
  /** It keeps the action in view, until the reader moves it. */
  follows = true;
  /** Its last move was its own, so it may be animated. */
  glides = false;

  /** The nearest zoom that shows them all. @param {Point[]} cells */
  zoomFor(cells) {
    const { across, down } = bounds(cells);
    const fitting = Math.min((this.width - MARGIN_PX) / across, (this.height - 2 * MARGIN_PX) / down);
    return Math.max(FARTHEST, Math.min(NEAREST_FIT, fitting));
  }

  /** @param {Point[]} cells @param {boolean} [always] Else it stays, if its view is good enough. */
  frame(cells, always = false) {
    if (!cells.length || !this.width) return;
    const [{ x, y, across, down }, zoom] = [bounds(cells), this.zoomFor(cells)];
    const seen =
      (2 * Math.abs(x - this.x) + across - 1) * this.zoom <= this.width - MARGIN_PX &&
      (2 * Math.abs(y - this.y) + down - 1) * this.zoom <= this.height - 2 * MARGIN_PX;
    if (always || !seen || this.zoom < zoom * 0.72) Object.assign(this, { x, y, zoom });
  }

  /** Moves just enough to leave that many pixels round a cell. @param {Point} cell @param {number} room */
  reveal({ x, y }, room) {
    /** @param {number} now @param {number} wanted @param {number} size */
    const near = (now, wanted, size) => {
      const slack = (size / 2 - room) / this.zoom;
      return Math.min(wanted + slack, Math.max(wanted - slack, now));
    };
    this.x = near(this.x, x * CELL, this.width);
    this.y = near(this.y, y * CELL, this.height);
    this.glides = true;
  }

  /** @param {number} dx @param {number} dy In pixels. */
  pan(dx, dy) {
    this.x += dx / this.zoom;
    this.y += dy / this.zoom;
    this.follows = this.glides = false;
  }

  /** @param {number} factor @param {Point} [still] Pixels from the middle; that spot stays put. */
  magnify(factor, still = { x: 0, y: 0 }) {
    this.pan(still.x, still.y);
    this.zoom = Math.min(NEAREST, Math.max(FARTHEST, this.zoom * factor));
    this.pan(-still.x, -still.y);
  }

  /** @param {Point} pixels From the middle of the map. */
  cellAt({ x, y }) {
    const cell = (/** @type {number} */ units) => Math.round(units / CELL) + 0;
    return { x: cell(this.x + x / this.zoom), y: cell(this.y + y / this.zoom) };
  }
}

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
