// Drag, arrow keys, play and pause.

import { button, h } from "./dom.js";

const KEYS = { ArrowRight: 1, ArrowLeft: -1 };
const CLICKER = { PageDown: 1, PageUp: -1 };
const TAKES_KEYS = "input:not([type=checkbox]), textarea, select, [contenteditable], [role=slider], [role=tab], [role=radio], [role=dialog], dialog";

export class Scrubber {
  constructor(onMove) {
    this.onMove = onMove;
    this.range = h("input.wb-range", { type: "range", min: 0, step: 1, oninput: () => this.move(Number(this.range.value)) });
    this.back = button("wb-round", "‹", () => this.move(this.frame - 1));
    this.forward = button("wb-round", "›", () => this.move(this.frame + 1));
    this.play = button("wb-round.wb-play", "", () => (this.timer ? this.pause() : this.start()));
    this.counter = h("span.wb-counter");
    this.extras = h(".wb-chips");
    this.element = h(".wb-scrubber", this.play, this.back, this.forward, this.range, this.counter, this.extras);
    this.onKey = (event) => {
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
      const clicked = this.element.closest(".lab-presenting") && CLICKER[event.key];
      const direction = clicked || (!event.target.closest?.(TAKES_KEYS) && KEYS[event.key]);
      if (!direction || modified || !this.element.offsetParent) return;
      event.preventDefault();
      this.move(this.frame + direction);
    };
    document.addEventListener("keydown", this.onKey);
  }

  load(lastFrame, say) {
    Object.assign(this, { lastFrame, say });
    this.range.max = lastFrame;
    for (const [control, key] of [[this.range, "scrubber"], [this.back, "previous"], [this.forward, "next"]]) this.label(control, key);
    this.label(this.play, this.timer ? "pause" : "play");
  }

  label(control, key) {
    control.title = this.say(key);
    control.setAttribute("aria-label", this.say(key));
  }

  show(frame) {
    this.frame = frame;
    this.range.value = frame;
    this.counter.textContent = this.say("position", { number: frame, total: this.lastFrame });
  }

  move(frame) {
    this.pause();
    this.onMove(Math.max(0, Math.min(this.lastFrame, frame)));
  }

  start() {
    if (this.frame >= this.lastFrame) this.onMove(0);
    const pace = Math.max(90, Math.min(900, 18000 / this.lastFrame));
    this.timer = setInterval(() => (this.frame >= this.lastFrame ? this.pause() : this.onMove(this.frame + 1)), pace);
    this.play.classList.add("wb-playing");
    this.label(this.play, "pause");
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = null;
    this.play.classList.remove("wb-playing");
    this.label(this.play, "play");
  }

  destroy() {
    this.pause();
    document.removeEventListener("keydown", this.onKey);
  }
}
