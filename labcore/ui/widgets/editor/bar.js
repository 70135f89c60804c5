// A draft's own row: fresh starts, Undo, whether it is saved, and other versions. It also tells the page what is on screen.

import * as address from "../../../workbench/assets/address.js";
import { button, h } from "../../../workbench/assets/dom.js";
import { dropdown } from "../../../workbench/assets/knob_parts.js";
import { DraftPart, icon, setText } from "./part.js";
import { filled, isEmpty, same } from "./values.js";

const TYPING_PAUSE = 300;
const TELL_AGAIN = 1500; // Streamlit drops a run when another follows it closely
const LEAVING = 3000;

const offersTaken = new Set();
let tellings = 0;

function readable(value) {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const entries = Object.entries(value).filter(([key]) => key !== "seed");
  if (Array.isArray(value)) return value.map(readable).join("\n");
  return entries.map(([key, part]) => (entries.length > 1 ? `${key}: ` : "") + readable(part)).join("\n");
}

export default class Bar extends DraftPart {
  constructor(parent) {
    super(parent);
    this.ending = new AbortController();
    // Before Streamlit hears the press, so that the two travel together.
    const pressing = ({ target }) => {
      if (this.data?.presses.some((key) => target.closest?.(`.st-key-${key} button`))) this.tell();
      if (target.closest?.("a[href]")) this.linkPressedAt = performance.now();
    };
    addEventListener("click", pressing, { capture: true, signal: this.ending.signal });
  }

  // The address changes only when the next page begins to arrive, and a run of this one would call that off.
  get isLeaving() {
    return performance.now() - this.linkPressedAt < LEAVING;
  }

  update(data, _, setState) {
    this.setState = setState;
    super.update(data);
    this.draft.open(data);
    this.opened?.();
    if (data.offer && !offersTaken.has(data.offer.id)) {
      offersTaken.add(data.offer.id);
      this.draft.replace({ ...this.draft.value, ...data.offer.changes });
    }
  }

  build() {
    const { draft } = this;
    const action = (name, act) => button("lab-button", [icon(name), h("span")], act, { "data-repeats": "" });
    [this.undo, this.redo] = [action("undo", () => draft.undo()), action("redo", () => draft.redo())];
    [this.starts, this.note, this.status] = [h(".draft-starts"), h("span.draft-note", { role: "status" }), h("span.draft-status")];
    [this.others, this.looks] = [h(".draft-others"), {}];
    return [h(".draft-bar", { "data-look": this.data.look }, this.starts, this.undo, this.redo, this.note, this.status), this.others];
  }

  show(cause) {
    const { draft, data, say } = this;
    if (["typing", "edit", "replace", "link"].includes(cause)) this.wasReplaced = cause === "replace";
    this.element.hidden = Boolean(draft.frozen);
    for (const [element, name, can] of [[this.undo, "undo", draft.canUndo], [this.redo, "redo", draft.canRedo]]) {
      setText(element.lastChild, say(name));
      element.ariaDisabled = !can; // a disabled button would drop the focus
      element.hidden = data.look !== "toolbar" && !draft.canUndo && !draft.canRedo;
    }
    this.redraw(this.starts, [data.starts, say("start_from")], () => this.freshStarts());
    this.starts.querySelectorAll("button").forEach((each, at) => {
      each[data.starts.length > 1 ? "ariaPressed" : "ariaDisabled"] = same(filled(draft.start, data.starts[at].value), draft.shown);
    });
    this.redraw(this.others, [draft.others.map(({ key, value }) => [key, value]), say("use")], () => draft.others.map((other) => this.version(other)));
    const trouble = draft.inConflict ? "conflict" : draft.trouble === "waiting" && !draft.isHeld ? "not_held" : draft.trouble;
    setText(this.note, trouble ? say(trouble) : this.remark());
    this.note.classList.toggle("lab-bad", Boolean(trouble));
    const status = draft.edit ? (trouble ? "unsaved" : "saving") : draft.stored.revision && !draft.visiting ? "saved" : "";
    this.status.dataset.status = status;
    setText(this.status, status && say(status));
    if (draft.trouble === "other_person" && !this.hasAsked) address.tellStreamlit(); // the page takes their work off the tab
    this.hasAsked = draft.trouble === "other_person";
    if (data.live) this.keepPageUp(cause);
  }

  remark() {
    const { draft, say } = this;
    const { judged } = this.data;
    if (draft.others.length) return say("has_others");
    if (draft.visiting && draft.canUndo) return say("visiting");
    if (this.wasReplaced && !isEmpty(draft.own.past.at(-1) ?? {})) return say("replaced");
    return judged && !same(draft.get(judged.path), judged.value) ? judged.words : "";
  }

  redraw(place, about, content) {
    const look = JSON.stringify(about);
    if (look !== this.looks[place.className]) place.replaceChildren(...content());
    this.looks[place.className] = look;
  }

  freshStarts() {
    const { starts, inMenu } = this.data;
    const choose = (value, { target }) => {
      const menu = target.closest("details");
      if (menu) menu.open = false;
      menu?.firstChild.focus();
      this.draft.replace(value);
    };
    const buttons = starts.map(({ label, value }) => button(inMenu ? "lab-button.lab-tertiary" : "lab-button", label, (event) => choose(value, event)));
    if (inMenu) return [dropdown(`${this.say("start_from")}…`, buttons)];
    return starts.length > 1 ? [h(".draft-pills", { role: "group", "aria-label": this.say("start_from") }, h("span", this.say("start_from")), buttons)] : buttons;
  }

  version(other) {
    const { draft, say } = this;
    const settle = (isChosen) => () => {
      draft.settle(other, isChosen);
      this.undo.focus();
    };
    return h("section.draft-other",
      h("details", h("summary", say(other.key ? "other" : "newer")), h("pre", { tabindex: 0 }, readable(filled(isEmpty(other.value) ? draft.start : {}, other.value)))),
      button("lab-button", say("use"), settle(true)), button("lab-button", say("keep"), settle(false)));
  }

  // For a page that is drawn from the draft as it changes.
  keepPageUp(cause) {
    const isBehind = () => !same(this.draft.shown, this.data.live);
    const isNews = !same(this.draft.value, this.told ?? null) && (isBehind() || this.told);
    const isChange = !["page", "store"].includes(cause);
    if (!isChange && (this.telling || !isBehind())) return;
    clearTimeout(this.telling);
    this.telling = setTimeout(() => {
      this.telling = null;
      if (address.page() !== this.data.drawn.page || !(isBehind() || (isChange && isNews))) return;
      if (this.isLeaving) return void (this.telling = setTimeout(() => this.keepPageUp("edit"), TELL_AGAIN));
      if (!isNews && document.querySelector('[data-test-script-state="running"]')) return this.keepPageUp("page"); // perhaps grading
      dispatchEvent(new CustomEvent("lab-before-rerun"));
      setTimeout(() => this.tell());
    }, cause === "typing" ? TYPING_PAUSE : isNews ? 0 : TELL_AGAIN);
  }

  tell() {
    clearTimeout(this.telling);
    [this.telling, this.told] = [null, this.draft.value];
    this.setState("screen", { number: ++tellings, value: this.told, offer: [...offersTaken].at(-1) ?? null });
  }

  destroy() {
    clearTimeout(this.telling);
    this.ending.abort();
    this.draft?.syncBeforeLeaving();
    super.destroy();
  }
}
