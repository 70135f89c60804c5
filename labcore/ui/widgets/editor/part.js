// A piece of a page that shows a draft. It is built once for each draft, and then changed in place, so that whatever
// the server sends, the caret stays where it is.

import { h, words } from "../../../workbench/assets/dom.js";
import { draftFor } from "./drafts.js";

export const icon = (name) => h("i.lab-icon", { "data-icon": name, "aria-hidden": true });

// Leaves a node alone if it already says so, since a screen reader would announce it again.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Makes `items` as long as `count`. Each has an `element`, which lies in `parent`.
export function resize(items, count, parent, make) {
  for (const item of items.splice(count)) item.element.remove();
  while (items.length < count) {
    items.push(make(items.length));
    parent.append(items.at(-1).element);
  }
}

// A subclass has `build()`, which gives its content, and `show(cause)`.
export class DraftPart {
  constructor(parent) {
    this.element = parent.appendChild(h("", { "data-own-state": "" }));
  }

  update(data) {
    const draft = draftFor(data.draft);
    Object.assign(this, { data, say: words(data.strings) });
    if (draft !== this.draft) {
      this.stopListening?.();
      this.element.replaceChildren();
      Object.assign(this, { draft, isBuilt: false, stopListening: draft.listen((cause) => this.draw(cause)) });
    }
    if (draft.start) this.draw("page");
  }

  draw(cause) {
    if (!this.isBuilt) this.element.append(...this.build());
    this.isBuilt = true;
    this.show(cause);
  }

  destroy() {
    this.stopListening?.();
    this.element.remove();
  }
}
