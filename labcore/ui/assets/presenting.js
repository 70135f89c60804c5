// The presenter's keys. They are taken before any control sees them, since the one last clicked still has the focus.

const STEPS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1, Home: -Infinity, End: Infinity };
const PANELS = { 1: "diagram", 2: "diff", 3: "curves" };
const FIELDS = "input:not([type=checkbox], [type=radio], [type=range])";
const EDITORS = "textarea, select, [contenteditable], dialog, [data-testid=stDialog]";
const root = document.documentElement;

let projecting = false;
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

function actionOf(key) {
  if (["b", "B", "."].includes(key)) return () => document.querySelector(".st-key-present_reveal button")?.click();
  const workbench = projecting && document.querySelector(".wb[data-frame]");
  if (projecting && key.toLowerCase() === "f") return fullScreen;
  if (!workbench) return null;
  if (key in STEPS) return () => step(workbench, STEPS[key]);
  return key in PANELS || key === "0" ? () => enlarge(PANELS[key]) : null;
}

function onKey(event) {
  const { key = "", target } = event;
  if (key === "Tab" || key === "Enter") inUse = key === "Tab";
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest?.(EDITORS)) return;
  if (key === "Escape") enlarge(null);
  const claimed = target.matches?.(FIELDS) || (key.startsWith("Arrow") && target.closest?.("[role=radiogroup], [role=tablist]"));
  const action = actionOf(key);
  if (!action || (inUse && claimed && !key.startsWith("Page"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || key in STEPS) action();
}

function onPointer({ target }) {
  inUse = Boolean(target.closest?.(`${FIELDS}, [data-testid=stSelectbox]`));
  const panel = projecting && target.closest?.(".wb-panel-head h2")?.closest(".wb-panel");
  if (panel) enlarge(Object.values(PANELS).find((name) => panel.classList.contains(`wb-${name}-panel`)));
}

// Typing again after Enter, with the caret still in the box.
const onInput = ({ target }) => { inUse ||= target.matches?.(FIELDS); };
const LISTENERS = Object.entries({ keydown: onKey, pointerdown: onPointer, beforeinput: onInput });

function project(on) {
  projecting = on;
  if (!on) enlarge(null);
}

// Copies the bar's state to the root before the next paint, for as long as the tab lives. A :has() on the app would do
// the same, but restyles the whole page at every scrub step.
function mirror() {
  const state = document.querySelector('[class*="st-key-present-bar"]')?.className ?? "";
  root.classList.toggle("lab-presenting", state.includes("-projecting"));
  root.classList.toggle("lab-concealed", state.includes("-concealed"));
}

window.labMirror ??= new MutationObserver(mirror);
window.labMirror.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
mirror();

let asking;

function whenStyled(tell) {
  asking = setInterval(() => {
    if (!getComputedStyle(document.querySelector(".stApp")).getPropertyValue("--present-concealed")) return;
    clearInterval(asking);
    tell();
  }, 20);
}

export default function ({ data, setTriggerValue }) {
  clearInterval(asking);
  if (data.waiting) whenStyled(() => setTriggerValue("styled", true));
  project(data.projecting);
  root.style.setProperty("--present-hidden", JSON.stringify(data.hidden));
  for (const [name, listener] of LISTENERS) window.addEventListener(name, listener, true);
  return () => {
    clearInterval(asking);
    project(false);
    for (const [name, listener] of LISTENERS) window.removeEventListener(name, listener, true);
  };
}
