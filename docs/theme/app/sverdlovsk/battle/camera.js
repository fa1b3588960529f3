// Which part of space the map shows.

/** The side of a cell, in the map's own units. */
export const CELL = 40;
export const ZOOM_STEP = 1.3;

const [FARTHEST, NEAREST, NEAREST_FIT] = [0.08, 3.5, 2.2];
const MARGIN_PX = 32;
const NEAR_CELLS = 4;
const TAPPABLE_ZOOM = 0.66;

/** @typedef {{x: number, y: number}} Point */

/** The middle and the size of the box round some cells. @param {Point[]} cells */
function bounds(cells) {
  /** @param {"x" | "y"} axis */
  const span = (axis) => {
    const places = cells.map((cell) => cell[axis] * CELL);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return [(low + high) / 2, high - low + CELL];
  };
  const [[x, across], [y, down]] = [span("x"), span("y")];
  return { x, y, across, down };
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
    const fitting = Math.min(
      (this.width - MARGIN_PX) / across,
      (this.height - 2 * MARGIN_PX) / down,
    );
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

/** Keeps the ships in view, and the cells that the acting one can fly to.
 * @param {Camera} camera @param {py.sverdlovsk.battle.Chart} chart @param {boolean} whole The reader asked for every ship. */
export function frameAction(camera, { ships, reach, acting, target, zones }, whole) {
  const present = ships.filter((ship) => ship.on_map || ship.awaited);
  const goals = zones.flatMap(({ x, y, radius }) =>
    [-radius, radius].map((by) => ({ x: x + by, y: y + by })),
  );
  const fighting = acting && !whole ? present.filter((ship) => ship.active) : present;
  const { x, y } = ships[acting - 1] ?? {};
  /** @param {number} cells */
  const within = (cells) =>
    reach.filter((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= cells);
  const usual = [...fighting, ...goals, ...within(NEAR_CELLS)];
  if (whole || !reach.length) return camera.frame(usual, whole);
  // A pilot needs cells big enough to tap more than a sight of every ship.
  const wishes = [
    [...fighting, ...goals, ...reach],
    usual,
    [ships[(target || acting) - 1], ...within(NEAR_CELLS - 1)],
    [...within(NEAR_CELLS - 1), { x, y: y - 2 }, { x, y: y + 2 }],
  ];
  const roomy = wishes.find((cells) => camera.zoomFor(cells) >= TAPPABLE_ZOOM);
  camera.frame(roomy ?? wishes[wishes.length - 1], camera.zoom < TAPPABLE_ZOOM);
}
