// Streamlit's part of a page follows the address at a distance. Until it has caught up, its sections are dimmed.
// It is drawn again when a section is in view or is about to be used, and outside a class also once the knobs are at rest.

import * as address from "../../workbench/assets/address.js";

const AFTER_PAINT = 150;
const AFTER_TYPING = 400;
const AT_REST = 1000;
const YEAR = 365 * 24 * 3600;
const BROWSERS_OWN = ".wb, .knobs, .class-bar, .knob-dropdown, [data-address], [data-own-state]";
const CONTROLS = "a, button, input, label, select, summary, textarea, [role], [contenteditable]";

let drawing = null; // as session.Drawing
let told = { page: address.page(), query: address.params() }; // Streamlit's copy of the address
let askedForRest = false;
let timer;
let done;

export function remember(name, value) {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${name}=${value ?? ""}; Path=${address.root.pathname.replace(/(.)\/$/, "$1")}; Max-Age=${value ? YEAR : 0}; SameSite=Lax`;
  } catch { /* a sandboxed frame has no cookies */ }
}

const here = () => ({ page: address.page(), query: address.params() });

function keyOf({ page, query }, counts = () => true) {
  const drawn = (name) => !address.undrawn.includes(name) || (name === "step" && drawing?.uses_step);
  return `${page}?${address.queryOf(Object.fromEntries(Object.entries(query).filter(([name]) => drawn(name) && counts(name))))}`;
}

const isUntold = () => keyOf(told) !== keyOf(here());
// Not before the workbench is painted, which comes first, and which pushes the rest out of view.
const isRestOwed = () => drawing.deferred && !askedForRest && document.querySelector(".wb[data-painted]");
const sections = () => drawing?.sections.flatMap((key) => [...document.getElementsByClassName(`st-key-${key}`)]) ?? [];

function isInView(section) {
  const { top, bottom, height } = section.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

function catchUp() {
  clearTimeout(timer);
  [told, askedForRest] = [here(), true];
  address.tellStreamlit();
}

function consider(pause = AFTER_PAINT) {
  clearTimeout(timer);
  if (!drawing) return isUntold() && catchUp();
  const stale = keyOf(drawing) !== keyOf(here());
  const behind = stale ? sections() : [];
  for (const section of [...document.querySelectorAll("[data-behind]"), ...behind]) {
    section.toggleAttribute("data-behind", behind.includes(section));
    section.ariaBusy = behind.includes(section) || null;
  }
  if (!isUntold() && (stale || !isRestOwed())) return;
  const frame = (name) => !address.isSetting(name);
  if (!drawing.paints || keyOf(told, frame) !== keyOf(here(), frame)) timer = setTimeout(catchUp, pause === AFTER_TYPING ? pause : 0);
  else timer = setTimeout(() => {
    if (drawing.eager || sections().some(isInView)) catchUp();
    else if (!drawing.inClass && document.querySelector(".wb[data-painted]")) timer = setTimeout(catchUp, isUntold() ? AT_REST - pause : 0);
  }, pause);
}

address.listen((cause, before) => {
  if (cause === "history" || cause === "page") [told, askedForRest] = [here(), false];
  if (cause === "quiet") {
    const changed = Object.keys({ ...before, ...address.params() }).filter((name) => before[name] !== address.params()[name]);
    const query = { ...told.query, ...Object.fromEntries(changed.map((name) => [name, address.get(name)])) };
    told = { ...told, query };
  }
  if (cause !== "step" || drawing?.uses_step) consider(cause === "typing" ? AFTER_TYPING : AFTER_PAINT);
});

// Whatever Streamlit sends next must carry the address as it is now. Nor may a run be left to follow it, since Streamlit
// drops a press when another run comes close behind.
function beforeUse({ target }) {
  if ((isUntold() || (drawing?.deferred && !askedForRest)) && target.closest?.(CONTROLS) && !target.closest(BROWSERS_OWN)) catchUp();
}

let looking = false;

function look() {
  if (looking || !drawing || !(isUntold() || isRestOwed())) return;
  looking = true;
  requestAnimationFrame(() => {
    looking = false;
    if (sections().some(isInView) && (isUntold() || !askedForRest)) catchUp();
  });
}

for (const kind of ["pointerdown", "keydown", "click", "focusin"]) addEventListener(kind, beforeUse, true);
for (const kind of ["scroll", "resize"]) addEventListener(kind, look, { capture: true, passive: true });
addEventListener("lab-painted", () => drawing && consider());
addEventListener("lab-before-rerun", () => isUntold() && catchUp());
addEventListener("lab-needs-page", () => (isUntold() || !askedForRest) && catchUp());

// What was sent while the server was away is lost, and a server that has restarted has lost the visitor's documents.
new MutationObserver(([{ target }]) => {
  if (target.dataset.testConnectionState !== "CONNECTED" || !drawing) return;
  if (drawing.ownCorpus || drawing.deferred || keyOf(drawing) !== keyOf(here())) catchUp();
}).observe(document.querySelector(".stApp"), { attributeFilter: ["data-test-connection-state"] });

let markStyled;
const styled = new Promise((resolve) => (markStyled = resolve));
export { markStyled };

// The last element of every page.
export default class {
  update(data) {
    address.notice();
    if (data.deferred) askedForRest = false;
    drawing = data;
    remember("lab_corpus", data.ownCorpus ? "1" : null);
    if (data.page === address.page()) {
      address.arrived();
      address.change(data.mirrored, { quiet: true });
      const { id, seen, changes } = data.change ?? {};
      if (id && id !== done) address.change(Object.fromEntries(Object.entries(changes).filter(([name]) => address.get(name) === seen[name])), { replace: true });
      done = id;
    }
    if (data.unstyled) styled.then(catchUp);
    consider();
    dispatchEvent(new CustomEvent("lab-drawn"));
  }
}
