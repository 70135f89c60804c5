// One native control for each kind of knob. A part is {element, show(value)}, and calls `turn` with a new value.

import { button, h, rich } from "./dom.js";

let made = 0;
const newId = () => `knob-${made++}`;

function keepOnScreen(panel) {
  panel.style.translate = "0";
  panel.style.translate = `${Math.min(0, document.documentElement.clientWidth - 12 - panel.getBoundingClientRect().right)}px`;
}

// A sign that explains on hover, on focus and on a tap. `paragraphs()` gives [title, text] pairs.
export function helpSign(paragraphs, say) {
  const tip = h("span.knob-tip", { role: "tooltip" });
  const show = () => {
    delete element.dataset.dismissed;
    tip.replaceChildren(...paragraphs().map(([title, text]) => h("span", title && h("b", rich(title), " "), rich(text))));
    keepOnScreen(tip);
  };
  const onkeydown = ({ key }) => {
    if (key === "Escape") element.dataset.dismissed = "";
  };
  const sign = button("knob-sign", "?", () => sign.focus(), { "aria-label": say("help"), onfocus: show, onkeydown });
  const element = h("span.knob-help", { onpointerenter: show }, sign, tip);
  return element;
}

// The label, "no effect" and the help. A screen reader has the help as the description of the control.
function heading(knob, say, helps = knob.help ? [["", knob.help]] : []) {
  let reason;
  const [id, note] = [newId(), h("span.knob-idle")];
  const paragraphs = () => (reason ? [[reason, ""], ...helps] : helps);
  const description = () => paragraphs().flat().join(" ").replaceAll("`", "").trim();
  const label = h("label.knob-label", { id: `${id}-label`, for: id }, knob.label, note);
  return {
    label,
    element: h(knob.bare ? ".knob-head.knob-unseen" : ".knob-head", label, helps.length > 0 && helpSign(paragraphs, say)),
    input: { id, "aria-description": description() },
    group: { id, "aria-labelledby": label.id, "aria-description": description() },
    idle(now) {
      if (now === reason) return;
      reason = now;
      note.textContent = reason ? ` (${say("no_effect")})` : "";
      document.getElementById(id)?.setAttribute("aria-description", description());
    },
  };
}

function part(knob, head, body, show) {
  const style = knob.width ? { style: `width:${knob.width}` } : null;
  return { element: h(`.knob.knob-${knob.kind}`, { "data-knob": knob.name ?? "" }, style, body), show, idle: (reason) => head.idle(reason) };
}

function choice(knob, turn, say) {
  const head = heading(knob, say);
  const name = newId();
  const inputs = knob.options.map(([value]) => h("input", { type: "radio", name, value, onchange: () => turn(value) }));
  const options = inputs.map((input, at) => h("label", { onpointerenter: () => turn(input.value, { likely: true }) }, input, knob.options[at][1]));
  return part(knob, head, [head.element, h(".knob-options", { role: "radiogroup", ...head.group }, options)],
    (value) => inputs.forEach((input) => (input.checked = input.value === value)));
}

function select(knob, turn, say) {
  const head = heading(knob, say);
  const list = h("select", { ...head.input, onchange: () => turn(list.value) }, knob.options.map(([value, label]) => h("option", { value }, label)));
  return part(knob, head, [head.element, list], (value) => (list.value = value));
}

function checkbox(knob, turn, attributes) {
  const { on = "true", off = "false" } = knob;
  const input = h("input", { type: "checkbox", ...attributes, onchange: () => turn(input.checked ? on : off) });
  return { input, show: (value) => (input.checked = value === on), onpointerenter: () => turn(input.checked ? off : on, { likely: true }) };
}

function toggle(knob, turn, say) {
  const head = heading(knob, say);
  const { input, show, onpointerenter } = checkbox(knob, turn, { role: "switch", ...head.input });
  return part(knob, head, [{ onpointerenter }, input, head.element], show);
}

// What is being typed stays as it is, until it is left or the address changes from elsewhere.
function field(input) {
  return (value, byItself) => {
    if (!byItself && input.value !== value) input.value = value;
  };
}

function text(knob, turn, say) {
  const head = heading(knob, say);
  const input = h("input", { type: "text", maxlength: knob.high, placeholder: knob.placeholder ?? "", autocomplete: "off", ...head.input, oninput: () => turn(input.value, { typing: true }) });
  return part(knob, head, [head.element, input], field(input));
}

function number(knob, turn, say, read) {
  const head = heading(knob, say);
  const problem = h("span.knob-problem", { role: "alert", hidden: "" });
  let held;
  const complain = (wrong) => {
    problem.hidden = !wrong;
    problem.textContent = wrong ? say("allowed", { allowed: knob.allowed }) : "";
    input.setAttribute("aria-invalid", wrong);
  };
  const typed = () => {
    const value = read(input.value);
    if (value === null) return;
    complain(false);
    turn(value, { typing: true });
  };
  const leave = () => {
    complain(input.value !== "" && read(input.value) === null);
    input.value = held;
  };
  const beside = (by) => String(Number(Math.max(knob.low, Math.min(knob.high, Number(held) + by * knob.step)).toFixed(6)));
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter") leave();
    if (!by) return;
    event.preventDefault();
    turn(beside(by));
  };
  const input = h("input", { type: "number", min: knob.low, max: knob.high, step: "any", ...head.input, style: `width:${String(knob.high).length + 3.5}ch`, oninput: typed, onblur: leave, onkeydown });
  // The arrow keys do the same, so these are out of the keyboard's way.
  const stepper = (by, sign, word) => button("knob-step", sign, () => turn(beside(by)),
    { tabindex: -1, "aria-label": say(word), onpointerenter: () => turn(beside(by), { likely: true }) });
  const [less, more] = [stepper(-1, "−", "decrease"), stepper(1, "+", "increase")];
  return part(knob, head, [head.element, h(".knob-box", input, less, more), problem], (value, byItself) => {
    if (value !== held && !byItself) complain(false);
    if (value !== held || document.activeElement !== input) field(input)(value, byItself);
    held = value;
    [less.disabled, more.disabled] = [Number(value) <= knob.low, Number(value) >= knob.high];
  });
}

export const PARTS = { choice, select, switch: toggle, text, number };

export function pill(knob, turn) {
  const { input, show, onpointerenter } = checkbox(knob, turn, { "aria-description": knob.help.replaceAll("`", "") });
  return { element: h("label", { "data-knob": knob.name, onpointerenter }, input, knob.label), show, idle() {} };
}

export function pills(group, members, say) {
  const head = heading(group, say, group.knobs.map(({ label, help }) => [`${label}:`, help]));
  const count = head.label.appendChild(h("span", { "aria-hidden": true }));
  const element = h(".knob.knob-pills", head.element, h(".knob-options", { role: "group", "aria-labelledby": head.label.id }, members));
  return { element, refresh: (valueIn) => (count.textContent = ` · ${group.knobs.filter((knob) => valueIn(knob) === "true").length}/${members.length}`) };
}

// A button that opens a panel, which a click elsewhere or Escape closes.
export const dropdown = (label, content) => h("details.knob-dropdown", h("summary.lab-button", label), h(".knob-panel", content));

const openDropdowns = () => [...document.querySelectorAll("details.knob-dropdown[open]")];
addEventListener("toggle", ({ target }) => target.matches(".knob-dropdown[open]") && keepOnScreen(target.lastChild), true);
addEventListener("pointerdown", ({ target }) => openDropdowns().forEach((details) => (details.open = details.contains(target))), true);
addEventListener("keydown", ({ key }) => key === "Escape" && openDropdowns().forEach((details) => {
  details.open = false;
  details.firstChild.focus();
}));

// Names the settings that are changed, since their controls are out of sight.
export function more(group, members) {
  const changed = h("span.knob-changed");
  const element = h(".knob.knob-more", dropdown(group.label, members), changed);
  const named = (valueIn) => group.knobs.filter((knob) => valueIn(knob) !== knob.default).map((knob) => h("code", `${knob.name}=${valueIn(knob)}`));
  return { element, refresh: (valueIn) => changed.replaceChildren(...named(valueIn)) };
}
