// A key's value after a superstep. What changed is in sight, and what stayed is folded.

import { fold, h } from "./dom.js";

const SIGNS = { added: "+", evicted: "−", dropped: "∅" };
const IN_SIGHT = 6;

export class Outcome {
  constructor(view, values, say, byInvocation) {
    Object.assign(this, { view, values, say, byInvocation, pool: values.pool });
  }

  show(step, change) {
    const lost = (mark, refs) => refs.length > 0 && this.values.list(refs, 5, (ref) => this.marked(mark, ref));
    if (this.pool.kind(change.after) !== "list") return [this.single(change), lost("dropped", change.dropped)];
    const replaced = change.added.map((ref) => change.replaces?.[ref]?.old);
    return [this.list(step, change), lost("evicted", change.evicted.filter((ref) => !replaced.includes(ref))), lost("dropped", change.dropped)];
  }

  marked(mark, ref, origin, key) {
    return h(`.wb-item.wb-${mark || "kept"}`, h("span.wb-sign", { title: mark ? this.say(`mark.${mark}`) : "" }, SIGNS[mark] ?? "·"),
      h(".wb-value", key !== undefined && h("span.wb-field", `${key}: `), this.values.show(ref, 2)),
      h("span.wb-origin", origin ?? (mark && this.say(`mark.${mark}`))));
  }

  // Under a new value: the one that it replaced.
  former(pair) {
    return pair && [this.marked("evicted", pair.old, this.say("kind.replaced")),
      pair.same && h(".wb-divergence", h(".wb-muted", this.say("same_start", { count: pair.same })),
        h("div", `+ …${pair.is}`), h("div", `− …${pair.was}`))];
  }

  single(change) {
    if (change.kind === "unchanged" || !change.kind) return this.values.show(change.after);
    const [had, has] = [change.before, change.after].map((ref) => new Map(Object.entries(this.pool.fields(ref))));
    const same = [...has].filter(([key, ref]) => had.get(key) === ref);
    if (same.length < 3) return [this.marked("added", change.after, ""), this.former(change.replaces?.[change.after])];
    const changed = [...new Set([...has.keys(), ...had.keys()])].filter((key) => had.get(key) !== has.get(key));
    return [
      this.values.list(changed, IN_SIGHT, (key) => h("div",
        has.has(key) && this.marked("added", has.get(key), "", key), had.has(key) && this.marked("evicted", had.get(key), undefined, key))),
      fold(this.say("untouched", { count: same.length }), () => same.map(([key, ref]) => this.marked("", ref, "", key))),
    ];
  }

  list(step, change) {
    const { values } = this;
    const items = this.pool.items(change.after);
    if (!items.length) return values.show(change.after);
    const origins = this.origins(step, change.key, items);
    const fresh = [...items.keys()].filter((at) => origins[at].step === step);
    // A replacement is the easiest change to miss, so it goes before the newest of what was only appended.
    const ranked = fresh.toSorted((a, b) => Boolean(change.replaces?.[items[a]]) - Boolean(change.replaces?.[items[b]]));
    const tail = values.areMessages(items) ? Number(!fresh.length) : items.length <= IN_SIGHT ? IN_SIGHT : 4 - Math.min(fresh.length, 4);
    const inSight = new Set([...ranked.slice(-IN_SIGHT), ...[...items.keys()].slice(items.length - Math.min(tail, items.length))]);
    const row = (at) => (origins[at].step === step
      ? h("div", this.marked("added", items[at], origins[at].label), this.former(change.replaces?.[items[at]]))
      : this.marked("", items[at], origins[at].label));
    // In the list's own order, as stretches of folded items that each end in some that are in sight.
    const stretches = [];
    for (const at of items.keys()) {
      if (!at || (inSight.has(at - 1) && !inSight.has(at))) stretches.push({ from: at, shown: 0 });
      Object.assign(stretches.at(-1), { to: at + 1, shown: stretches.at(-1).shown + inSight.has(at) });
    }
    return [
      inSight.size < items.length && h(".wb-muted", values.size(items), fresh.length > IN_SIGHT && ` · ${this.say("new", { count: fresh.length })}`),
      stretches.map(({ from, to, shown }) => values.list(items.slice(from, to), shown, (_, at) => row(from + at))),
    ];
  }

  // Who wrote each item and when. Equal items are matched from the newest back, since reducers evict the oldest.
  origins(upTo, key, items) {
    const { say, pool } = this;
    const written = new Map();
    const credit = (item, origin) => (written.get(item) ?? written.set(item, []).get(item)).push(origin);
    const held = (state) => pool.items(pool.fields(state)[key]);
    const { saved, state } = this.view.invocations[upTo.invocation];
    for (const item of held(saved)) credit(item, { label: say("from_thread") });
    let left = state;
    for (const step of this.byInvocation.get(upTo.invocation)) {
      if (step.before !== left) {
        const had = new Set(held(left));
        for (const item of held(step.before)) if (!had.has(item)) credit(item, { label: say("from_edit") });
      }
      const change = step.changes.find((c) => c.key === key);
      change?.added.forEach((item, at) => credit(item, { step, label: say("origin", { node: change.by[at], number: step.step }) }));
      if (step === upTo) break;
      left = step.after;
    }
    return items.toReversed().map((item) => written.get(item)?.pop() ?? { label: say("from_input") }).reverse();
  }
}
