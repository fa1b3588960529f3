// The map's keys. Each function says whether the key was one of its own.

import { filled } from "../../controls/actions.js";
import { ZOOM_STEP } from "./camera.js";
import { HEADING_DEGREES } from "./layers.js";

const PAN_PX = 60;
const HEADINGS = 360 / HEADING_DEGREES;

/** @type {Record<string, number[]>} */
const PANS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
// By position on the keyboard, so that they work in the Russian layout too.
/** @type {Record<string, string>} */
const STEPS = { KeyW: "forward", KeyA: "left", KeyD: "right" };
/** @type {Record<string, number[]>} */
const SHIFTS = {
  KeyW: [0, -1, 0],
  KeyS: [0, 1, 0],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyQ: [0, 0, HEADINGS - 1],
  KeyE: [0, 0, 1],
};

/** @param {import("./camera.js").Camera} camera @param {string} key */
export function moveCamera(camera, key) {
  if (key in PANS) camera.pan(PANS[key][0] * PAN_PX, PANS[key][1] * PAN_PX);
  else if (key === "+" || key === "=") camera.magnify(ZOOM_STEP);
  else if (key === "-") camera.magnify(1 / ZOOM_STEP);
  else return false;
  return true;
}

/** @param {import("./index.js").SverdlovskBattle} tool @param {string} code */
export function moveShip(tool, code) {
  if (code in SHIFTS && tool.view.stage === "setup") shift(tool, SHIFTS[code]);
  else if (code in STEPS && tool.view.next_action) fly(tool, STEPS[code]);
  else return false;
  return true;
}

/** A key pressed ahead of the answers must not steer the next ship.
 * @param {import("./index.js").SverdlovskBattle} tool @param {string} step */
function fly(tool, step) {
  const { turn } = tool.view;
  tool.sendInTurn(({ turn: now, next_action: next }) =>
    next && now === turn ? filled(next.fly, [step]) : undefined,
  );
}

/** From where the ship is once earlier keys have been answered.
 * @param {import("./index.js").SverdlovskBattle} tool @param {number[]} by */
function shift(tool, [dx, dy, turn]) {
  tool.sendInTurn(({ chart }) => {
    const ship = chart.ships[chart.selected - 1];
    const heading = (ship?.heading + turn) % HEADINGS;
    return ship && placed(ship, { x: ship.x + dx, y: ship.y + dy, heading });
  }, `place-${tool.view.chart.selected}`);
}

/** Undefined for a ship that may not be moved about.
 * @param {{pose: py.controls.Field[]}} ship @param {Record<string, number>} to */
export function placed({ pose }, to) {
  let command = pose[0]?.command;
  for (const { id, slot, value } of pose) command = filled({ command, slot }, to[id] ?? value);
  return command;
}
