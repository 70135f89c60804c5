// Once a tab: the style sheet, the language, projector mode, and Mermaid, which loads while the visitor reads.

import "./double_clicks.js"; // first, so that no other listener hears what it stops
import * as address from "../../workbench/assets/address.js";
import { h } from "../../workbench/assets/dom.js";
import { loadMermaid } from "../../workbench/assets/mermaid.js";
import "./address_buttons.js";
import { markStyled, remember } from "./catch_up.js";
import { Presenting } from "./presenting.js";

const SKETCH = "---\nconfig:\n  layout: dagre\n---\nflowchart TD\na --> b";
const CARRIED = ["present", "present.hide"];

// Half of an emoji, as in a text that was cut short, makes the server drop every message that the page sends.
function mendPasted({ target, data }) {
  const mended = target.value?.replace?.(/\p{Surrogate}/gu, "\ufffd");
  if (mended === target.value || data?.length === 1) return; // a keyboard may send an emoji one half at a time
  const { selectionStart, selectionEnd } = target;
  target.setRangeText(mended, 0, mended.length);
  target.setSelectionRange(selectionStart, selectionEnd);
}

// Mermaid fetches its parser and its layout only when it first draws.
const preload = (url) => loadMermaid(url).then((mermaid) => document.querySelector(".wb-diagram") || mermaid.render("preload", SKETCH));

class Shell {
  constructor(data) {
    preload(data.mermaid).catch(() => {}); // the workbench reports it if it is missing
    import("../widgets/editor/drafts.js").catch(() => {}); // it sends what an earlier page still held
    this.presenting = new Presenting();
    this.inputs = data.languages.map((code) => h("input", { type: "radio", name: "lab-language", value: code, onchange: () => this.choose(code) }));
    this.switch = h(".knob-options.lab-language", { role: "radiogroup" }, this.inputs.map((input) => h("label", input, input.value.toUpperCase())));
    this.element = h(".knobs.lab-corner", this.presenting.element, this.switch);
    document.body.append(h("link", { rel: "stylesheet", href: new URL("lab/style.css", address.root), onload: markStyled, onerror: markStyled }));
    document.addEventListener("input", mendPasted, true);
    address.listen((cause, before) => this.addressChanged(cause, before));
  }

  choose(code) {
    this.chosen = code;
    remember("lab_language", code);
    address.change({ lang: code }, { replace: true });
  }

  // Streamlit's links start a new address, and Back brings an old one. Neither is a wish for another language.
  addressChanged(cause, before) {
    if (cause === "history" && this.chosen && address.get("lang")) address.change({ lang: this.chosen }, { replace: true });
    if (cause === "page" && before.present && address.get("present") === null) {
      address.change(Object.fromEntries(CARRIED.map((name) => [name, before[name] ?? null])), { quiet: true });
    }
    for (const input of this.inputs) input.checked = input.value === (address.get("lang") ?? this.data?.language);
    this.presenting.show();
  }

  update(data) {
    this.data = data;
    this.presenting.load(data.presenting, data.projectable);
    address.notice();
    if (!data.languages.includes(address.get("lang"))) address.change({ lang: data.language }, { quiet: true });
    document.documentElement.lang = data.language; // screen readers choose their voice by it
    this.switch.setAttribute("aria-label", data.languageLabel);
    this.addressChanged();
  }
}

let shell;

export default class {
  constructor(parent, data) {
    shell ??= new Shell(data);
    parent.append(shell.element);
  }

  update(data) {
    shell.update(data);
  }
}
