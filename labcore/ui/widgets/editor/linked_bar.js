// The bar of a draft that the address holds too, so that it can be shared and a class can follow it.
// A link is only shown: the visitor's own draft stays as it is until they change something.

import * as address from "../../../workbench/assets/address.js";
import Bar from "./bar.js";
import { isEmpty, same } from "./values.js";

const HISTORY_ENTRIES = 50; // as many as a tab keeps
const NOTHING = { outdated: null, left: [], written: [] };

let isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

// A subclass has `rest`, the pause in typing after which the address is written, and `addressOf(value)`.
export class LinkedBar extends Bar {
  constructor(parent) {
    super(parent);
    this.stopFollowing = address.listen((_, before) => this.data && this.linkIn(before) !== this.linkIn(address.params()) && this.cancel());
    addEventListener("focusout", () => this.resting && this.write(), { capture: true, signal: this.ending.signal });
  }

  linkIn(params) {
    return address.queryOf(Object.fromEntries(this.data.link.names.map((name) => [name, params[name] ?? null])));
  }

  // What this tab remembers of the draft's links:
  //   outdated  the one in the address bar, if the draft has moved on from it
  //   left      the last few that were outdated. A reload that began just before the address was written brings one back
  //   written   [link, whose draft it held]
  remembered(changes) {
    const key = `superstep-lab.links ${this.data.draft.name}`;
    try {
      const kept = { ...NOTHING, ...JSON.parse(sessionStorage.getItem(key)), ...changes };
      if (changes) sessionStorage.setItem(key, JSON.stringify(kept));
      return kept;
    } catch {
      return NOTHING;
    }
  }

  linkInBar() {
    return this.linkIn(Object.fromEntries(new URLSearchParams(location.search)));
  }

  opened() {
    const { drawn, draft: { owner }, link: { value, always } } = this.data;
    const link = this.linkIn(address.params());
    if (address.page() !== drawn.page || link !== this.linkIn(drawn.query) || this.resting || this.writing) return;
    const { outdated, left, written } = this.remembered();
    if (link === this.followed && link !== outdated) return;
    // On a shared browser, Back must not show the next person what the last one wrote.
    const isAnothers = link !== "" && written.some(([old, writer]) => old === link && writer !== owner);
    const isOld = isAnothers || link === outdated || (isReloaded && left.includes(link));
    [this.followed, isReloaded] = [link, false];
    if (!isOld) this.remembered({ left: [] });
    this.draft.visit(isOld ? null : value);
    if (isOld || (!link && (always || !isEmpty(this.draft.value)))) this.write(true);
  }

  show(cause) {
    const [before, { draft }] = [this.last, this];
    this.last = draft.shown;
    super.show(cause);
    if (["typing", "edit", "replace"].includes(cause)) {
      const outdated = this.linkInBar();
      this.remembered({ outdated, left: [...new Set([...this.remembered().left, outdated])].slice(-3) });
      this.cancel();
      if (cause === "typing") this.resting = setTimeout(() => this.write(), this.rest);
      else this.write();
    } else if (cause === "finish") {
      this.write();
    } else if (before && cause !== "link" && this.followed !== undefined && !same(before, this.last)) {
      // Another tab has changed the draft. This one keeps what its address says.
      if (this.followed) draft.visit(before);
      else this.write();
    }
  }

  cancel() {
    clearTimeout(this.resting);
    this.resting = this.writing = null;
  }

  async write(keepStep = false) {
    this.cancel();
    const turn = (this.writing = {});
    const changes = await this.addressOf(this.draft.shown);
    address.notice();
    if (turn !== this.writing) return;
    this.writing = null;
    if (address.page() !== this.data.drawn.page) return;
    if (this.isLeaving) return void (this.resting = setTimeout(() => this.write(keepStep), this.rest));
    const replaced = this.followed;
    this.followed = this.linkIn(changes);
    address.change({ ...Object.fromEntries(this.data.link.names.map((name) => [name, null])), ...changes }, { replace: true, keepStep });
    const own = isEmpty(this.draft.value) ? [] : [[this.followed, this.data.draft.owner]];
    const written = [...this.remembered().written.filter(([old, owner]) => old !== this.followed && !(old === replaced && owner === this.data.draft.owner)), ...own];
    this.remembered({ outdated: this.linkInBar() === this.followed ? null : this.linkInBar(), written: written.slice(-HISTORY_ENTRIES) });
  }

  destroy() {
    this.cancel();
    this.stopFollowing();
    super.destroy();
  }
}
