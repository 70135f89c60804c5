// The address bar holds a page's state, and only the browser writes it. labcore/address.py declares the parameters.

const { notSettings, personal, undrawn } = globalThis.labParameters;
const NOT_SETTING = new RegExp(notSettings, "s");
const STEP_PAUSE = 150; // a browser limits how often the address may change
const RETRY = 500;

export const root = new URL("../../../../", import.meta.url);
export { personal, undrawn };
export const isSetting = (name) => !NOT_SETTING.test(name);

const listeners = new Set();
let url = new URL(location.href); // the truth, which the address bar may be a moment behind
let written = location.href;
let timer;
let lastTyped;
let stepIsNews = true;
let travelling = false; // by Back or Follow me, to a page that is yet to be drawn

export const page = () => url.pathname.slice(root.pathname.length).replace(/^home$|\/$/, "");
export const params = () => Object.fromEntries(url.searchParams);
export const get = (name) => url.searchParams.getAll(name).at(-1) ?? null;
export const isOn = (name) => /^\s*(true|1|)\s*$/i.test(get(name) ?? "false");
export const settings = (from = params()) => Object.fromEntries(Object.entries(from).filter(([name]) => isSetting(name)));
export const step = () => (/^\d{1,6}$/.test(get("step") ?? "") ? Number(get("step")) : null);

// The same for any order.
export function queryOf(values) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== null));
  query.sort();
  return query.toString();
}

// A listener is told the cause: "reader", "typing", "step", "quiet", "history" (Back), or "page" (Streamlit's own links).
export function listen(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(cause, before) {
  for (const listener of [...listeners]) listener(cause, before);
}

function write(push = false) {
  clearTimeout(timer);
  if (notice()) return;
  url.search = url.search.replaceAll("%2C", ",");
  try {
    if (url.href !== written) history[push ? "pushState" : "replaceState"](history.state, "", url);
  } catch { /* too often, so later */ }
  written = location.href;
  if (written !== url.href) timer = setTimeout(write, RETRY);
}

// Takes in an address that someone else wrote.
export function notice(cause = "page") {
  if (location.href === written) return false;
  // Streamlit's late answer for the page that was left puts that page back in the address bar.
  if (travelling && cause === "page" && location.pathname !== url.pathname) {
    history.replaceState(history.state, "", url);
    written = location.href;
    return false;
  }
  if (cause === "history") travelling = location.pathname !== url.pathname || travelling;
  clearTimeout(timer);
  const before = params();
  [url, written, stepIsNews, lastTyped] = [new URL(location.href), location.href, true, null];
  announce(cause, before);
  return true;
}

// `changes` maps a name to its value, or to null. New settings are a new run, which opens on its own step and is hidden
// again if results are being hidden. Back undoes a change unless it is `replace`d; all that is `typing` in one box is one.
export function change(changes, { replace = false, quiet = false, typing = null, keepStep = false } = {}) {
  write();
  const before = params();
  const anew = !quiet && Object.entries(changes).some(([name, value]) => isSetting(name) && value !== get(name));
  const all = anew ? { "present.shown": null, ...(keepStep ? {} : { step: null }), ...changes } : changes;
  for (const [name, value] of Object.entries(all)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (queryOf(before) === queryOf(params())) return;
  write(!replace && !quiet && !(typing && typing === lastTyped));
  if (!quiet) lastTyped = typing;
  stepIsNews ||= anew || "step" in changes;
  announce(quiet ? "quiet" : typing ? "typing" : "reader", before);
}

// The changes that remove all but the parameters that `stays` is true of.
export function without(stays) {
  return Object.fromEntries(Object.keys(params()).filter((name) => !stays(name)).map((name) => [name, null]));
}

export function setStep(frame) {
  if (notice() || frame === step()) return;
  if (frame === null) url.searchParams.delete("step");
  else url.searchParams.set("step", frame);
  clearTimeout(timer);
  timer = setTimeout(() => {
    write();
    announce("step", params());
  }, STEP_PAUSE);
}

// Whether the step came with the address, by a link, Back or a class, since a workbench last asked.
export function takeStep() {
  const news = stepIsNews;
  stepIsNews = false;
  return news;
}

// Streamlit keeps a copy of the address, and reads it again only on Back.
export function tellStreamlit() {
  write();
  dispatchEvent(new PopStateEvent("popstate"));
}

// To another page, or other settings of this one, keeping what is this viewer's own.
export function go(target, values) {
  if (target === page()) return change({ ...without((name) => personal.includes(name)), ...values }, { replace: true });
  write();
  const own = Object.entries(params()).filter(([name]) => personal.includes(name));
  history.pushState(history.state, "", new URL(`${target}?${queryOf({ ...values, ...Object.fromEntries(own) })}`, root));
  dispatchEvent(new PopStateEvent("popstate"));
}

export const arrived = () => (travelling = false);

addEventListener("click", ({ target }) => target.closest?.("a, [data-testid=stHeader]") && arrived(), true);
addEventListener("popstate", () => notice("history"));
for (const kind of ["pointerdown", "pagehide"]) addEventListener(kind, () => write(), true);
