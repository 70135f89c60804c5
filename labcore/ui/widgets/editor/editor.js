// One text of a draft, in the editor.

import { DraftPart } from "./part.js";
import { TextBox } from "./text_box.js";
import { valueAt } from "./values.js";

export default class extends DraftPart {
  build() {
    const onType = (text) => this.draft.set(this.data.path, text, { typing: true });
    const onFinish = () => (this.data.runKey ? document.querySelector(`.st-key-${this.data.runKey} button`)?.click() : this.draft.sync());
    this.box = new TextBox({ ...this.data, onType, onFinish });
    return [this.box.element];
  }

  show() {
    const { draft, data, say } = this;
    // An imported draft could hold anything.
    const text = [draft.get(data.path), valueAt(draft.start, data.path), ""].find((each) => typeof each === "string");
    this.box.show(text, { ...data, say, disabled: draft.frozen, errorLine: data.error?.text === text ? data.error.line : null });
  }
}
