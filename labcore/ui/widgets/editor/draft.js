// One draft, as this tab has it: what is stored, and over that the edit which the store has yet to confirm.
// labcore/store/drafts.py decides what becomes of an edit.

import { root } from "../../../workbench/assets/address.js";
import { hold, release } from "./held.js";
import { filled, isEmpty, mended, same, valueAt, withValue } from "./values.js";

const PAUSE = 600;
const LONGEST_WAIT = 4000;
const RETRY = 2000;
const PATIENCE = 30000;
const KEEPALIVE_BYTES = 60000; // a browser finishes no larger request for a page that has closed
const UNDO = { steps: 50, characters: 300000 };
const WRITERS = 12;
const WRITER = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => `w${part.toString(36)}`).join("");
const REFUSALS = { 400: "refused", 403: "refused", 409: "other_person", 413: "too_long" };

let edits = 0;

const includes = (version, other) => other.seen[other.writer] > 0 && version.seen[other.writer] >= other.seen[other.writer];

// The latest is kept whatever its size.
function bounded(versions) {
  let size = 0;
  return versions.slice(-UNDO.steps).reverse().filter((version, at) => (size += JSON.stringify(version).length) <= UNDO.characters || !at).reverse();
}

// Gives the server's answer, or else the `trouble`.
export async function post(order) {
  const body = new Blob([JSON.stringify(order)], { type: "application/json" });
  const options = { method: "POST", headers: { "X-Lab-Draft": "1" }, body, signal: AbortSignal.timeout(PATIENCE) };
  try {
    const response = await fetch(new URL("lab/draft", root), { ...options, keepalive: body.size < KEEPALIVE_BYTES });
    return response.ok ? await response.json() : { trouble: REFUSALS[response.status] ?? "waiting" };
  } catch {
    return { trouble: "waiting" };
  }
}

export class Draft {
  listeners = new Set();
  stored = { value: {}, past: [], undone: [], seen: {}, revision: 0, others: [] };
  edit = null;
  start = null; // until a page has opened it
  visiting = null; // a link's value. It is shown in place of the visitor's own, and saved only if they change it
  trouble = null;

  constructor(identity, onSaved) {
    Object.assign(this, { identity, onSaved });
  }

  get own() {
    return this.edit ?? this.stored;
  }

  get value() {
    return this.frozen ? {} : (this.visiting ?? this.own.value);
  }

  get shown() {
    return filled(this.start, this.value);
  }

  get isUnsaved() {
    return this.edit !== null && this.edit !== this.setAside;
  }

  // Someone else changed the stored text after this tab's edit began.
  get inConflict() {
    const { edit, stored } = this;
    return edit !== null && stored.revision > edit.base && !includes(edit, stored) && !includes(stored, edit) && !same(edit.value, stored.value);
  }

  get others() {
    const others = this.stored.others.filter((other) => !this.edit || !(includes(this.edit, other) || this.edit.drop.includes(other.key)));
    return this.inConflict ? [{ value: this.stored.value }, ...others] : others;
  }

  get(path) {
    return valueAt(this.shown, path);
  }

  // A listener is told the cause: "typing", "edit", "replace", "store", "link", or "finish" (Ctrl+Enter).
  listen(listener) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(cause) {
    if (this.start) for (const listener of [...this.listeners]) listener(cause);
  }

  open({ start, stored, frozen }) {
    Object.assign(this, { start, frozen });
    // A page can be older than the last save. If the store itself has gone back, as after a restore, it will say so.
    if (stored.revision >= this.stored.revision) this.stored = stored;
    else if (!this.edit) this.syncIn(0);
    this.announce("store");
  }

  visit(value) {
    const visiting = value && !same(filled(this.start, value), filled(this.start, this.own.value)) ? value : null;
    if (same(visiting, this.visiting)) return;
    this.visiting = visiting;
    this.announce("link");
  }

  // With `step`, Undo takes the change back. Changes in a row whose `step` is the same text are taken back together.
  set(path, part, { typing = false, step = false } = {}) {
    if (same(part, this.get(path))) return;
    const isStep = step === true || (step && step !== this.step);
    this.change(typing ? "typing" : "edit", { value: withValue(this.value, path, mended(part)), ...this.history(isStep) });
    this.step = step;
  }

  replace(value, more = {}) {
    if (this.visiting || !isEmpty(more) || !same(value, this.value)) this.change("replace", { value, ...this.history(true), ...more });
  }

  history(isStep) {
    const left = this.visiting && !isEmpty(this.own.value) ? [this.own.value] : [];
    const added = isStep ? [...left, this.value] : left;
    return added.length ? { past: bounded([...this.own.past, ...added]), undone: [] } : {};
  }

  get canUndo() {
    return this.visiting ? !isEmpty(this.own.value) : this.own.past.length > 0;
  }

  get canRedo() {
    return !this.visiting && this.own.undone.length > 0;
  }

  undo() {
    const { value, past, undone } = this.own;
    if (!this.canUndo) return;
    if (!this.visiting) return this.change("edit", { value: past.at(-1), past: past.slice(0, -1), undone: bounded([...undone, value]) });
    this.visiting = null;
    this.announce("edit");
  }

  redo() {
    const { value, past, undone } = this.own;
    if (this.canRedo) this.change("edit", { value: undone.at(-1), past: bounded([...past, value]), undone: undone.slice(0, -1) });
  }

  // Deals with one of `others`. The text that is not chosen stays within reach of Undo.
  settle(other, isChosen) {
    const dealt = other.key ? { drop: [...(this.edit?.drop ?? []), other.key] } : { base: this.stored.revision };
    if (isChosen) this.replace(other.value, dealt);
    else this.change("edit", { value: this.own.value, past: bounded([...this.own.past, other.value]), ...dealt });
  }

  // Versions from before this draft began, the latest last.
  inherit(versions) {
    const { value, past } = this.own;
    const all = [...versions, ...past, ...(isEmpty(value) ? [] : [value])];
    this.change("inherit", { value: all.at(-1), past: bounded(all.slice(0, -1)) }, this.visiting);
  }

  change(cause, changes, visiting = null) {
    if (this.frozen) return;
    const { past, undone, seen } = this.own;
    const before = this.edit;
    const others = Object.entries(seen).filter(([writer]) => writer !== WRITER).slice(-WRITERS);
    const stamp = { writer: WRITER, seen: Object.fromEntries([...others, [WRITER, ++edits]]) };
    this.edit = { past, undone, base: before?.base ?? this.stored.revision, drop: before?.drop ?? [], ...changes, ...stamp };
    [this.visiting, this.step] = [visiting, false];
    this.isHeld = hold({ ...this.identity, edit: this.edit });
    if (this.isHeld && before && before.writer !== WRITER) release({ ...this.identity, edit: before });
    this.due ??= performance.now() + LONGEST_WAIT;
    this.syncIn(cause === "typing" ? Math.min(PAUSE, this.due - performance.now()) : 0);
    this.announce(cause);
  }

  // Takes over what an earlier page, or another tab, was holding.
  resume(edit) {
    [this.edit, this.isHeld] = [edit, true];
    this.syncIn(0);
  }

  syncIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), delay);
  }

  // Sends the edit, if there is one, and learns what is stored.
  async sync() {
    clearTimeout(this.timer);
    if (this.isSyncing) return void (this.isWanted = true);
    const [edit, known] = [this.isUnsaved ? this.edit : null, this.stored];
    [this.isSyncing, this.isWanted, this.due] = [true, false, null];
    const { stored, onDisk, trouble } = await post({ ...this.identity, edit });
    this.isSyncing = false;
    this.trouble = trouble === "other_person" || edit ? (trouble ?? (onDisk ? null : "waiting")) : null;
    if (edit && (onDisk || trouble === "other_person")) release({ ...this.identity, edit });
    if (edit && onDisk && edit === this.edit) {
      if (includes(stored, edit)) this.edit = null;
      else this.setAside = edit;
    }
    if (stored && (this.stored === known || stored.revision >= this.stored.revision)) this.stored = stored;
    this.announce("store");
    if (edit && stored) this.onSaved(this);
    if (this.isWanted) this.sync();
    else if (this.trouble === "waiting") this.syncIn(RETRY);
  }

  // The page may be about to close, so this cannot wait for the answer to an earlier request.
  syncBeforeLeaving() {
    if (!this.isUnsaved) return;
    if (this.isSyncing) post({ ...this.identity, edit: this.edit });
    this.sync();
  }
}
