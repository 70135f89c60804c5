// The native controls of the design editor's tables. Each is {element, show(label, value, ...)}, and changes in place.

import { h } from "../../workbench/assets/dom.js";
import { dropdown } from "../../workbench/assets/knob_parts.js";
import { resize, setText } from "../widgets/editor/part.js";

// What is being typed stays as it is, even where the design has trimmed or refused it, until the box is left.
export function textCell(attributes, { onType, onLeave }) {
  let [value, isTyping, before] = ["", false, ""];
  const oninput = () => {
    if (!isTyping) [isTyping, before] = [true, value];
    onType(element.value);
  };
  const leave = () => {
    if (!isTyping) return;
    isTyping = false;
    onLeave(element.value, before);
    element.value = value;
  };
  const onkeydown = ({ key }) => key === "Enter" && leave();
  const element = h("input", { type: "text", autocomplete: "off", spellcheck: false, ...attributes, oninput, onblur: leave, onkeydown });
  const show = (label, held, cause) => {
    element.ariaLabel = label;
    if (String(held) !== value && cause !== "typing") isTyping = false; // Undo, a link or another tab has changed it
    value = String(held);
    if (!isTyping && element.value !== value) element.value = value;
  };
  return { element, show };
}

export function selectCell(onChoose) {
  const element = h("select", { onchange: () => onChoose(element.value) });
  const options = [];
  const show = (label, value, labels) => {
    resize(options, labels.length, element, () => ({ element: h("option") }));
    labels.forEach(([name, words], at) => {
      options[at].element.value = name;
      setText(options[at].element, words);
    });
    Object.assign(element, { ariaLabel: label, value, disabled: labels.length === 1 });
  };
  return { element, show };
}

export function checkCell(onChoose) {
  const element = h("input", { type: "checkbox", onchange: () => onChoose(element.checked) });
  return { element, show: (ariaLabel, checked) => Object.assign(element, { ariaLabel, checked }) };
}

// Any number of agents: their names on a button, which opens a list of tick boxes.
export function agentsCell(onChoose) {
  const element = dropdown("", []);
  const [summary, panel] = element.children;
  const boxes = [];
  let chosen = [];
  const makeBox = () => {
    const onchange = () => onChoose(input.checked ? [...chosen, input.value] : chosen.filter((name) => name !== input.value));
    const [input, name] = [h("input", { type: "checkbox", onchange }), h("span")];
    return { element: h("label", input, name), input, name };
  };
  panel.role = "group";
  element.addEventListener("focusout", ({ relatedTarget }) => relatedTarget?.matches("input, select, summary, button") && !element.contains(relatedTarget) && (element.open = false));
  const show = (label, held, names, nobody) => {
    chosen = [...new Set(held.map(String))];
    const options = [...new Set([...names, ...chosen])]; // a link may name an agent that is not there
    resize(boxes, options.length, panel, makeBox);
    options.forEach((option, at) => {
      Object.assign(boxes[at].input, { value: option, checked: chosen.includes(option) });
      setText(boxes[at].name, option);
    });
    const said = `${label}: ${chosen.join(", ") || nobody}`;
    // Not otherwise: a click is lost if what is under the pointer is replaced.
    if (summary.ariaLabel !== said) summary.replaceChildren(h("span", chosen.length ? chosen.map((name) => h("b", name)) : h("i", nobody)));
    [summary.ariaLabel, panel.ariaLabel] = [said, label];
  };
  return { element, show };
}
