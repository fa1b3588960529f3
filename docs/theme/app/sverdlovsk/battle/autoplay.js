// Automatic captains take their turns one by one, slowly enough to watch.

/** @type {Record<string, number>} */
const PAUSES_MS = { calm: 1100, brisk: 150 };

export class Autoplay {
  pace = "calm";
  /** The save that play may go on from. Undo, a reload or another tab brings a different one. */
  #from = /** @type {unknown} */ (null);
  /** The log's length when the save was opened, or after this page's last command. */
  #told = 0;
  #timer = 0;
  #tool;

  /** @param {import("./index.js").SverdlovskBattle} tool */
  constructor(tool) {
    this.#tool = tool;
  }

  get running() {
    return this.#from === this.#tool.session.save.state;
  }

  /** Another window has played since, and it is there that the captains go on. */
  get elsewhere() {
    return this.#tool.session.save.log.length > this.#told;
  }

  catchUp() {
    this.#told = this.#tool.session.save.log.length;
  }

  /** Call it when a command of this page has been carried out. */
  goOn() {
    this.#from = this.#tool.session.save.state;
  }

  stop() {
    this.#from = null;
    clearTimeout(this.#timer);
  }

  /** Call it after each drawing. @param {number} showMs How long the last turn's shots take. */
  schedule(showMs) {
    clearTimeout(this.#timer);
    if (!this.running || !this.#tool.view.bar.automatic) return;
    const wait = PAUSES_MS[this.pace] + (this.pace === "calm" ? showMs : 0);
    this.#timer = window.setTimeout(() => this.#takeTurn(), wait);
  }

  #takeTurn() {
    if (this.#tool.session.waiting || document.querySelector("dialog[open]")) this.schedule(0);
    else this.play("automatic");
  }

  /** A round of automatic turns is one undo step. @param {"automatic" | "skip"} name */
  play(name) {
    const { session } = this.#tool;
    return session.inTurn(async () => {
      const { [name]: action, round } = this.#tool.view.bar;
      if (!action) return;
      const from = this.#from;
      // Left as it is, a refusal or a cancelled dice dialog would be tried again for ever.
      const done = await session.perform(action.command, `auto-${round}`).catch((fault) => {
        this.stop();
        throw fault;
      });
      this.catchUp();
      if (!done) this.stop();
      else if (from && from === this.#from) this.goOn();
    });
  }
}
