// A question with fixed options, whose answer is a part of the gate's draft. An option is [value, words].

import { h, rich } from "../../../workbench/assets/dom.js";
import { DraftPart, setText } from "../../widgets/editor/part.js";

let made = 0;

export default class extends DraftPart {
  build() {
    this.look = null;
    return [(this.place = h(".gate-question"))];
  }

  choose(value, isOn = true) {
    const { path, kind, options, pieces } = this.data;
    if (pieces) {
      const chosen = this.draft.get(path.slice(0, -1)); // a list, with an index for each piece
      return this.draft.set(path.slice(0, -1), (Array.isArray(chosen) && chosen.length === pieces ? chosen : Array(pieces).fill(null)).with(Number(path.at(-1)), value));
    }
    const held = this.draft.get(path);
    const ticked = (option) => (option === value ? isOn : Array.isArray(held) && held.includes(option));
    this.draft.set(path, kind === "many" ? options.map(([option]) => option).filter(ticked) : value);
  }

  buildOptions() {
    const { question, kind, options, quote, inRow, placeholder } = this.data;
    const name = `question-${made++}`;
    if (kind === "list") {
      const onchange = () => this.choose(options[this.list.selectedIndex - 1][0]);
      this.list = h("select", { id: name, onchange }, h("option", { disabled: "" }, placeholder), options.map(([, words]) => h("option", words)));
      this.quote = h(".gate-quote.gate-chosen.lab-text", { tabindex: 0 });
      return [h("label.gate-ask", { for: name }, rich(question)), this.list, this.quote];
    }
    this.inputs = options.map(([value]) => h("input", { type: kind === "many" ? "checkbox" : "radio", name, onchange: ({ target }) => this.choose(value, target.checked) }));
    const labels = options.map(([, words], at) => h("label", this.inputs[at], kind === "code" ? h("code.gate-piece", words) : h("span", rich(words))));
    const group = { role: kind === "many" ? "group" : "radiogroup", "aria-labelledby": name };
    return [quote ? h(".gate-quote.lab-text", quote) : "", h(".gate-ask", { id: name }, rich(question)), h(inRow ? ".gate-options.gate-row" : ".gate-options", group, labels)];
  }

  show() {
    const { draft, data: { path, kind, options, question, follows, texts } } = this;
    const look = JSON.stringify([question, options, path]);
    if (look !== this.look) {
      const focused = [...this.place.querySelectorAll("input, select")].indexOf(document.activeElement);
      this.place.replaceChildren(...this.buildOptions());
      this.place.querySelectorAll("input, select")[focused]?.focus();
    }
    this.look = look;
    this.place.hidden = Boolean(follows) && ![draft.get(follows.path)].flat().includes(follows.option);
    const held = draft.get(path);
    if (kind === "list") {
      const at = options.findIndex(([value]) => value === held);
      Object.assign(this.list, { selectedIndex: at + 1, disabled: draft.frozen });
      setText(this.quote, texts[at] ?? "");
      this.quote.hidden = !texts[at];
      return;
    }
    const chosen = kind === "many" && Array.isArray(held) ? held : [held];
    this.inputs.forEach((input, at) => Object.assign(input, { checked: chosen.includes(options[at][0]), disabled: draft.frozen }));
  }
}
