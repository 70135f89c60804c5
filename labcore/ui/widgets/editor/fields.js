// A row of short boxes and menus, each a part of a draft.

import { h } from "../../../workbench/assets/dom.js";
import { DraftPart, resize, setText } from "./part.js";

export default class extends DraftPart {
  build() {
    [this.row, this.boxes] = [h(".editor-fields"), []];
    return [this.row];
  }

  box(at) {
    const { kind, options } = this.data.fields[at];
    const input = options.length ? h("select", options.map((option) => h("option", option))) : h("input", { type: kind, autocomplete: "off" });
    input.id = `${this.data.id}-${at}`;
    input.addEventListener("input", () => this.draft.set(this.data.fields[at].path, input.value, { typing: true }));
    const label = h("label", { for: input.id });
    return { input, label, element: h("", label, input) };
  }

  show() {
    const { fields } = this.data;
    resize(this.boxes, fields.length, this.row, (at) => this.box(at));
    for (const [at, { path, label, width, placeholder }] of fields.entries()) {
      const { input, element, label: caption } = this.boxes[at];
      const value = String(this.draft.get(path) ?? "");
      if (input.value !== value) input.value = value;
      input.placeholder = placeholder;
      element.style.flex = width ? `0 1 ${width}px` : "1 1 14rem";
      setText(caption, label);
    }
  }
}
