// The fight tracker of «Про космос и людей».

import { SavedTool } from "../../frame/saved-tool.js";
import { keepingPlace } from "../tracker/page.js";
import { fightOnFoot } from "./field.js";

/** @extends {SavedTool<"kosmos-fight">} */
export class KosmosFight extends SavedTool {
  plays = true;

  /** @param {py.kosmos.fight.View} view @returns {unknown} */
  draw(view) {
    return fightOnFoot(this, view);
  }

  update() {
    keepingPlace(this, () => super.update());
  }
}

customElements.define("gw-kosmos-fight", KosmosFight);
