// Projector mode, and results that stay hidden until they are revealed. Their state is the address's, and presenting.css
// does the rest. The presenter's keys are taken before any control sees them, since the one last clicked has the focus.

import * as address from "../../workbench/assets/address.js";
import { button, h } from "../../workbench/assets/dom.js";
import { dropdown } from "../../workbench/assets/knob_parts.js";

const STEPS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1, Home: -Infinity, End: Infinity };
const PANELS = { 1: "diagram", 2: "diff", 3: "curves", 4: "code" };
const FIELDS = "input:not([type=checkbox], [type=radio], [type=range])";
const EDITORS = "textarea, [contenteditable], dialog, [data-testid=stDialog]";
const root = document.documentElement;

let projecting = false;
let hiding = false;
let leftConcealed = false; // then the next Reveal is the last
let inUse = false; // whether the presenter went into the focused control, to type in it or to work it by keyboard

function enlarge(panel) {
  if (!panel || root.dataset.enlarged === panel) delete root.dataset.enlarged;
  else root.dataset.enlarged = panel;
}

function step(workbench, by) {
  window.dispatchEvent(new CustomEvent("lab-step", { detail: Number(workbench.dataset.frame) + by }));
  workbench.querySelector(".wb-panels").scrollIntoView({ block: "nearest" });
}

function fullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen())?.catch(() => {}); // an iframe may not
}

const isConcealed = () => hiding && address.get("present.shown") === null;
const set = (changes) => address.change(changes, { replace: true });
const stopHiding = { "present.hide": null, "present.shown": null };

function revealOrHide() {
  const reveal = leftConcealed && !projecting ? stopHiding : { "present.shown": "true" };
  leftConcealed = false;
  set(isConcealed() ? reveal : { "present.hide": "true", "present.shown": null });
}

// A class that follows would see the answer if leaving revealed it.
function stopProjecting() {
  leftConcealed = isConcealed();
  set({ present: null, ...(leftConcealed ? {} : stopHiding) });
}

function actionOf(key) {
  if (["b", "B", "."].includes(key)) return revealOrHide;
  const workbench = projecting && document.querySelector(".wb[data-frame]");
  if (projecting && key.toLowerCase() === "f") return fullScreen;
  if (!workbench) return null;
  if (key in STEPS) return () => step(workbench, STEPS[key]);
  return key in PANELS || key === "0" ? () => enlarge(PANELS[key]) : null;
}

function onKey(event) {
  const { key = "", target } = event;
  if (!projecting && !hiding) return;
  if (key === "Tab" || key === "Enter") inUse = key === "Tab";
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest?.(EDITORS)) return;
  if (key === "Escape") enlarge(null);
  const claimed = target.matches?.(`${FIELDS}, select`) || (key.startsWith("Arrow") && target.closest?.("[role=radiogroup], [role=tablist]"));
  const action = actionOf(key);
  if (!action || (inUse && claimed && !key.startsWith("Page"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || key in STEPS) action();
}

function onPointer({ target }) {
  inUse = Boolean(target.closest?.(`${FIELDS}, select, [data-testid=stSelectbox]`));
  const panel = projecting && target.closest?.(".wb-panel-head h2")?.closest(".wb-panel");
  if (panel) enlarge(Object.values(PANELS).find((name) => panel.classList.contains(`wb-${name}-panel`)));
}

// Typing again after Enter, with the caret still in the box.
const onInput = ({ target }) => { inUse ||= target.matches?.(FIELDS); };
for (const [name, listener] of Object.entries({ keydown: onKey, pointerdown: onPointer, beforeinput: onInput })) addEventListener(name, listener, true);

export class Presenting {
  constructor() {
    this.element = h(".present-bar");
    this.pages = [];
  }

  load(words, pages) {
    this.pages = pages;
    if (words.enter === this.words?.enter) return;
    this.words = words;
    root.style.setProperty("--present-hidden", JSON.stringify(words.hidden));
    const labelled = (spec, icon, label, act, more) => button(`lab-button.${spec}`, [h("i.lab-icon", { "data-icon": icon, "aria-hidden": true }), h("span", label)], act, more);
    const rows = words["keys.rows"].map((row) => h("tr", h("td", row.slice(0, -1).map((key) => [h("kbd", key), " "])), h("td", row.at(-1))));
    const keepHiding = h("input", { type: "checkbox", role: "switch", onchange: () => (hiding ? set(stopHiding) : revealOrHide()) });
    const then = (act, next) => () => {
      act();
      this.parts[next].focus();
    };
    this.parts = {
      reveal: labelled("present-reveal", "", "", revealOrHide),
      keys: dropdown(words["keys.title"], [h("table.lab-table.present-help", rows), h("label.knob-switch", keepHiding, words.keep_hiding)]),
      leave: labelled("present-leave", "close", words.leave, then(stopProjecting, "enter")),
      enter: labelled("present-enter", "co_present", words.enter, then(() => set({ present: "true" }), "reveal"), { title: words.enter_help }),
    };
    this.keepHiding = keepHiding;
    this.element.replaceChildren(...Object.values(this.parts));
  }

  show() {
    if (!this.words) return;
    const offered = this.pages.includes(address.page());
    [projecting, hiding] = ["present", "present.hide"].map((name) => offered && address.isOn(name));
    if (!projecting) enlarge(null);
    root.classList.toggle("lab-presenting", projecting);
    root.classList.toggle("lab-concealed", isConcealed());
    root.dataset.presentBar = projecting ? "leave" : hiding ? "reveal" : offered ? "enter" : "";
    const { reveal, keys, leave, enter } = this.parts;
    [reveal.hidden, keys.hidden, leave.hidden, enter.hidden] = [!projecting && !hiding, !projecting, !projecting, projecting || !offered];
    reveal.classList.toggle("lab-primary", isConcealed());
    reveal.firstChild.dataset.icon = isConcealed() ? "visibility" : "visibility_off";
    reveal.lastChild.textContent = this.words[isConcealed() ? "reveal" : "hide"];
    this.keepHiding.checked = hiding;
  }
}
