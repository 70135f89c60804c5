// The lab's one text editor: a native text area, so that keyboards and screen readers know it, dressed for code or marks.

import { h } from "../../../workbench/assets/dom.js";
import { dressWithMarks } from "./marks.js";
import { setText } from "./part.js";
import { dressAsPython } from "./python.js";
import { mended } from "./values.js";

const DRESSES = { python: dressAsPython, marked: dressWithMarks };
const NEARLY_FULL = 0.9;

let made = 0;

export class TextBox {
  // `kind` is "python", "marked", "data" or "prose". `onFinish` is for Ctrl+Enter.
  constructor({ kind, height, onType, onFinish }) {
    const id = `editor-${made++}`;
    const oninput = () => onType((this.text = mended(this.area.value)));
    const onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onFinish();
    this.area = h("textarea", { id, style: `height:${height}px`, autocomplete: "off", "aria-describedby": `${id}-room`, oninput, onkeydown });
    [this.label, this.room] = [h("label", { for: id }), h("span.editor-room", { id: `${id}-room` })];
    this.element = h(`.editor.editor-${kind}`, this.label, h(".editor-frame", this.area), this.room);
    if (kind === "data") this.area.spellcheck = false;
    this.paint = DRESSES[kind]?.(this.area);
  }

  show(text, { label, labelShown = false, limit = null, disabled = false, say, ...dress }) {
    const { area } = this;
    if (text !== this.text) area.value = this.text = text;
    setText(this.label, label);
    this.label.className = labelShown ? "" : "knob-unseen";
    area.disabled = disabled;
    if (limit) area.maxLength = limit;
    setText(this.room, limit && text.length > limit * NEARLY_FULL ? say("room", { used: text.length, limit }) : "");
    this.paint?.(dress);
  }
}
