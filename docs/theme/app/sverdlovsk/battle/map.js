// The map. It draws itself, so that panning and hovering redraw nothing else.

import { filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing, render, repeat } from "../../lit.js";
import { Camera, CELL, frameAction, ZOOM_STEP } from "./camera.js";
import { flash } from "./flashes.js";
import { watchGestures } from "./gestures.js";
import { moveCamera, moveShip, placed } from "./keys.js";
import * as layers from "./layers.js";
import { savePicture } from "./picture.js";
import { grid, sky } from "./sky.js";
import { terrainLayer, zoneLayer } from "./terrain.js";

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {py.sverdlovsk.battle.Reach} Reach */
/** @typedef {Reach["arrivals"][0]} Arrival */
/** @typedef {py.sverdlovsk.battle.Token} Token */

const NAMES_FROM_ZOOM = 0.5;
const NAME_PX = 80;

export class BattleMap {
  element = document.createElement("div");
  /** The one gun whose arc is shown. @type {number | null} */ gun = null;
  /** @type {import("./flashes.js").Flash[]} */ flashes = [];
  #camera = new Camera();
  #surface = document.createElement("div");
  /** Set by `show`, before the map is first laid out. */ #chart =
    /** @type {py.sverdlovsk.battle.Chart} */ ({});
  /** The cell whose headings are on offer. @type {Reach | null} */ #picked = null;
  /** Where a ship would be. @type {(layers.Pose & {ship: Token}) | null} */ #preview = null;
  /** Each ship's angle, wound so that it turns the short way. @type {Map<number, number>} */
  #angles = new Map();
  #stroke = { id: "stroke", cells: /** @type {Set<string>} */ (new Set()) };
  #tool;

  /** @param {import("./index.js").SverdlovskBattle} tool */
  constructor(tool) {
    this.#tool = tool;
    this.element.className = "gw-map";
    this.element.append(this.#surface);
    Object.assign(this.#surface, {
      className: "gw-map__surface",
      tabIndex: 0,
      role: "application",
    });
    this.#surface.addEventListener("keydown", (event) => this.#press(event));
    this.#surface.addEventListener("pointerleave", () => this.#picked || this.#consider(null));
    watchGestures(this.#surface, this.#camera, {
      moved: () => this.draw(),
      tap: (on, cell, byMouse) => this.#tap(on, cell, byMouse),
      hover: (on, cell) => this.#hover(on, cell),
      carry: (on, cell) => this.#carry(on, cell),
      drop: (cell) => this.#drop(cell),
    });
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.#camera, { width: contentRect.width, height: contentRect.height });
      if (!this.#chart.ships) return;
      if (this.#camera.follows) this.#frame({ always: true, glides: false });
      this.draw();
    }).observe(this.#surface);
  }

  /** Another battle lies somewhere else. */
  followAgain() {
    this.#camera.follows = true;
  }

  /** @param {py.sverdlovsk.battle.Chart} chart */
  show(chart) {
    if (chart !== this.#chart) {
      this.#chart = chart;
      this.gun = this.#picked = this.#preview = null;
      if (this.#camera.follows && !this.#pointer.length)
        this.#frame({ always: false, glides: true });
    }
    const { words } = this.#tool;
    this.#surface.ariaLabel = `${words.map}. ${words.map_keys}`;
    this.draw();
  }

  /** @param {{always: boolean, glides: boolean}} how */
  #frame({ always, glides }) {
    frameAction(this.#camera, this.#chart, always);
    Object.assign(this.#camera, { follows: true, glides });
  }

  #fit() {
    this.#frame({ always: true, glides: true });
    this.draw();
  }

  /** @param {number} factor */
  #magnify(factor) {
    this.#camera.magnify(factor);
    this.draw();
  }

  /** A picture is for the players, in whichever view it is taken. */
  async #savePicture() {
    const { view } = await this.#tool.session.request("present");
    const { bar, chart } = /** @type {py.sverdlovsk.battle.View} */ (view);
    const own = this.#chart;
    this.#chart = chart;
    this.draw();
    const map = /** @type {SVGSVGElement} */ (this.#surface.querySelector("svg"));
    const ships = chart.order.map((number) => chart.ships[number - 1]);
    // It takes its copy of the map before it first waits.
    const saved = savePicture(map, bar.headline, ships);
    this.#chart = own;
    this.draw();
    await saved;
  }

  /** They lie beside the map, where they cover no cell. */
  buttons() {
    const { words, session } = this.#tool;
    const picture = () => session.inTurn(() => this.#savePicture());
    const [closer, farther] = [ZOOM_STEP, 1 / ZOOM_STEP].map((by) => () => this.#magnify(by));
    return [
      button(words.zoom_in, closer, { icon: "plus", bare: true, name: "zoom-in" }),
      button(words.zoom_out, farther, { icon: "minus", bare: true, name: "zoom-out" }),
      button(words.fit, () => this.#fit(), { icon: "frame", bare: true, name: "fit" }),
      button(words.picture, picture, { icon: "picture", bare: true, name: "picture" }),
    ];
  }

  draw() {
    const [chart, camera, preview] = [this.#chart, this.#camera, this.#preview];
    if (!camera.width) return;
    const ships = chart.ships.filter((ship) => ship.on_map || ship.awaited);
    const armed = chart.ships[chart.armed - 1];
    const aimedFrom = preview && preview.ship === armed ? { ...armed, ...preview } : armed;
    const [middleX, middleY] = [camera.width / 2, camera.height / 2];
    const lens = `translate(${middleX}px, ${middleY}px) scale(${camera.zoom}) translate(${-camera.x}px, ${-camera.y}px)`;
    // Where a name would run into a neighbour or its name, the ship's number stands for it.
    const named = (/** @type {Point} */ { x, y }) =>
      camera.zoom >= NAMES_FROM_ZOOM &&
      ships.filter(
        (other) =>
          [0, 1].includes(other.y - y) && Math.abs(other.x - x) * CELL * camera.zoom < NAME_PX,
      ).length === 1;
    const number = (/** @type {Token} */ ship) => ship.number;
    render(
      html`<svg aria-hidden="true">${sky(camera)}
        <g class="gw-map__world" ?data-glides=${camera.glides} style="transform: ${lens}; --zoom: ${camera.zoom}">
          ${grid()}${zoneLayer(chart.zones)}${terrainLayer(chart.terrain)}
          ${armed && !this.#pointer.length ? layers.arcLayer(chart.arcs, aimedFrom, this.gun) : nothing}
          ${layers.reachLayer(chart.reach)}${layers.waitingShots(chart)}
          ${repeat(ships, number, (ship) => layers.token(ship, this.#angle(ship), chart))}
          ${preview ? layers.ghost(preview.ship, preview) : nothing}
          ${repeat(ships, number, (ship) => layers.tag(ship, named(ship)))}
          ${repeat(this.flashes, (each) => each, flash)}
          ${this.#picked ? layers.headingRing(this.#picked, preview?.heading ?? -1) : nothing}
        </g></svg>${layers.arcKey(chart.arcs)}`,
      this.#surface,
    );
  }

  /** @param {Token} ship */
  #angle({ number, heading }) {
    const wanted = heading * layers.HEADING_DEGREES;
    const angle = wanted + 360 * Math.round(((this.#angles.get(number) ?? wanted) - wanted) / 360);
    this.#angles.set(number, angle);
    return angle;
  }

  /** What a tap sets while terrain or a zone is being laid out. */
  get #pointer() {
    return this.#tool.view.workbench?.pointer ?? [];
  }

  /** One stroke is one undo step. @param {Point} cell */
  #point(cell) {
    const here = `${cell.x},${cell.y}`;
    if (this.#stroke.cells.has(here)) return;
    this.#stroke.cells.add(here);
    this.#tool.sendInTurn(() => placed({ pose: this.#pointer }, cell), this.#stroke.id);
  }

  #liftBrush() {
    this.#stroke = { id: `stroke-${performance.now()}`, cells: new Set() };
  }

  /** @param {Point} cell @returns {Reach | undefined} */
  #reach({ x, y }) {
    return this.#chart.reach.find((each) => each.x === x && each.y === y);
  }

  /** @param {Element} on */
  #shipUnder(on) {
    return this.#chart.ships[Number(on.closest("[data-ship]")?.getAttribute("data-ship")) - 1];
  }

  /** @param {Element} on */
  #arrivalUnder(on) {
    const heading = on.closest("[data-heading]")?.getAttribute("data-heading");
    return this.#picked?.arrivals.find(([each]) => String(each) === heading);
  }

  /** Shows the acting ship there, with its arcs. @param {Reach | null} cell @param {Arrival} [arrival] */
  #consider(cell, arrival) {
    const [before, ship] = [this.#preview, this.#chart.ships[this.#chart.acting - 1]];
    const [heading] = arrival ?? (cell ? layers.bestArrival(cell) : [0]);
    const now = cell && { ship, x: cell.x, y: cell.y, heading };
    this.#preview = now;
    if (now?.x !== before?.x || now?.y !== before?.y || now?.heading !== before?.heading)
      this.draw();
  }

  /** @param {Element} on @param {Point} cell */
  #hover(on, cell) {
    this.#consider(this.#picked ?? this.#reach(cell) ?? null, this.#arrivalUnder(on));
  }

  /** @param {Element} on @param {Point} cell @param {boolean} byMouse */
  #tap(on, cell, byMouse) {
    if (this.#pointer.length) {
      this.#point(cell);
      this.#liftBrush();
      return;
    }
    const [arrival, reach, ship] = [this.#arrivalUnder(on), this.#reach(cell), this.#shipUnder(on)];
    const selected = this.#chart.ships[this.#chart.selected - 1];
    const again = reach && reach === this.#picked;
    if (arrival) {
      // A finger cannot hover, so its first tap on an arrow only shows the arcs.
      if (byMouse || arrival[0] === this.#preview?.heading) this.#fly(arrival);
      else this.#consider(this.#picked, arrival);
      return;
    }
    if (reach && (again || (byMouse && reach.arrivals.length === 1))) {
      this.#fly(
        reach.arrivals.find(([h]) => h === this.#preview?.heading) ?? layers.bestArrival(reach),
      );
      return;
    }
    this.#picked = reach ?? null;
    this.#consider(this.#picked);
    if (reach) this.#camera.reveal(reach, layers.RING_ROOM_PX);
    else if (ship) this.#tool.send(ship.select.command);
    else if (selected?.pose.length) this.#tool.send(placed(selected, cell));
    this.draw();
  }

  /** @param {Arrival} arrival */
  #fly([, steps]) {
    const { session, view } = this.#tool;
    if (view.next_action && !session.waiting) this.#tool.send(filled(view.next_action.fly, steps));
  }

  /** @param {Element} on @param {Point} cell */
  #carry(on, cell) {
    if (this.#pointer.length) {
      this.#point(cell);
      return true;
    }
    const ship = this.#shipUnder(on);
    if (ship?.pose.length) this.#preview = { ship, ...cell, heading: ship.heading };
    return Boolean(ship?.pose.length);
  }

  /** @param {Point | null} cell */
  #drop(cell) {
    const ship = this.#preview?.ship;
    this.#liftBrush();
    this.#consider(null);
    if (!cell || !ship) return;
    this.#tool.send(placed(ship, cell));
    this.#tool.send(ship.select.command);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "0") this.#fit();
    else if (key === "Enter") this.#tool.focusActions();
    else if (key === "Escape") this.#picked = this.#preview = null;
    else if (!moveCamera(this.#camera, key) && !moveShip(this.#tool, code)) return;
    // The site's own shortcuts, such as S for search, must not hear it.
    event.stopPropagation();
    event.preventDefault();
    this.draw();
  }
}
