// Controls that are bound to the address. Each shows its parameter, and a turn writes it; nothing else holds a value.

import * as address from "./address.js";
import { h, words } from "./dom.js";
import { more, PARTS, pill, pills } from "./knob_parts.js";

const GROUPS = { pills, more };
const TRUTH = [[/^(true|1|t|on|y|yes)$/, "true"], [/^(false|0|f|off|n|no)$/, "false"]];

// A value as the lab spells it, or null for one that the knob cannot take.
export function read(knob, written) {
  if (written === null || knob.kind === "text") return written !== null && [...written].length <= knob.high ? written : null;
  const value = written.trim().toLowerCase();
  if (knob.options) return knob.options.find(([option]) => option.toLowerCase() === value)?.[0] ?? null;
  if (knob.kind === "switch") return TRUTH.find(([spellings]) => spellings.test(value))?.[1] ?? null;
  const number = /^[+-]?[\d_]*[.,]?\d+$/.test(value) ? Number(value.replaceAll("_", "").replace(",", ".")) : NaN;
  return number >= knob.low && number <= knob.high && (!knob.whole || Number.isInteger(number)) ? String(number) : null;
}

const valueIn = (knob) => read(knob, address.get(knob.name)) ?? knob.default;

// The values that one click would give it.
function oneAway(knob) {
  const value = valueIn(knob);
  if (knob.kind === "number") return knob.high > 20 || !knob.whole ? [] : [1, -1].map((by) => read(knob, String(Number(value) + by))).filter(Boolean);
  const all = knob.kind === "switch" ? [knob.on ?? "true", knob.off ?? "false"] : knob.kind === "choice" ? knob.options.map(([option]) => option) : [];
  return all.filter((option) => option !== value);
}

export default class Knobs {
  constructor(parent) {
    this.element = parent.appendChild(h(".knobs"));
    this.recent = [];
    this.ending = new AbortController();
    this.stopListening = address.listen((cause) => cause !== "step" && this.show());
    const { signal } = this.ending;
    addEventListener("lab-idle", ({ detail }) => this.data?.experiment && this.showIdle(detail), { signal });
    addEventListener("lab-neighbours", ({ detail }) => this.data?.experiment && detail.push(...this.neighbours()), { signal });
  }

  // `experiment`: these are all of an experiment's settings, so any other in the address is a mistake.
  update(data) {
    this.data = data;
    const look = JSON.stringify(data.knobs);
    if (look !== this.look) this.build(data.knobs, words(data.strings));
    this.look = look;
    this.show();
    if (address.queryOf(address.settings(data.drawn.query)) === address.queryOf(address.settings())) this.showIdle(data.idle ?? {});
  }

  build(knobs, say) {
    const focused = this.element.contains(document.activeElement) && document.activeElement.closest("[data-knob]")?.dataset.knob;
    [this.bound, this.groups] = [[], []];
    const bind = (knob, group) => {
      const make = group?.kind === "pills" ? pill : PARTS[knob.kind];
      const part = knob.hidden ? null : make(knob, (value, how) => this.turn(knob, value, how), say, (written) => read(knob, written));
      this.bound.push({ knob, part, group });
      return part?.element ?? "";
    };
    this.element.replaceChildren(...knobs.map((knob) => {
      if (!knob.knobs) return bind(knob);
      this.groups.push(GROUPS[knob.kind](knob, knob.knobs.map((member) => bind(member, knob)), say));
      return this.groups.at(-1).element;
    }));
    if (focused) this.element.querySelector(`[data-knob="${CSS.escape(focused)}"] :is(select, input:checked, input:not([type=radio]))`)?.focus();
  }

  changesFor(knob, value) {
    const readable = (name) => this.bound.some((each) => each.knob.name === name && read(each.knob, address.get(name)) !== null);
    const stays = (name) => (knob.keeps ? knob.keeps.includes(name) || address.personal.includes(name) : !(this.data.experiment && address.isSetting(name)) || readable(name));
    const cleared = (knob.clears ?? []).map((name) => [name, null]);
    return { ...address.without(stays), ...Object.fromEntries(cleared), [knob.name]: value === knob.default && !knob.always ? null : value };
  }

  turn(knob, value, { typing = false, likely = false } = {}) {
    address.notice();
    if (address.page() !== this.data.drawn.page) return; // the next page is already on its way
    const changes = this.changesFor(knob, value);
    if (likely) return this.data.experiment && dispatchEvent(new CustomEvent("lab-likely", { detail: changes }));
    this.recent = [knob.name, ...this.recent.filter((name) => name !== knob.name)];
    this.typingIn = typing && knob;
    address.change(changes, { typing: typing ? knob.name : null, keepStep: this.data.keepStep });
    this.typingIn = null;
  }

  show() {
    for (const { knob, part } of this.bound ?? []) part?.show(valueIn(knob), this.typingIn === knob);
    for (const group of this.groups ?? []) group.refresh(valueIn);
  }

  showIdle(reasons) {
    for (const { knob, part } of this.bound) part?.idle(reasons[knob.name]);
  }

  // People go back to the knobs that they have just turned, and to others of the same group, so those come first.
  neighbours() {
    const lastGroup = this.bound.find(({ knob }) => knob.name === this.recent[0])?.group;
    const inSight = this.bound.filter(({ part, group }) => part && (group?.kind !== "more" || part.element.closest("details").open));
    const rank = ({ knob, group }) => {
      if (this.recent.slice(0, 2).includes(knob.name)) return 0;
      return group && group === lastGroup ? 1 : knob.kind === "number" ? 3 : 2;
    };
    return inSight.sort((a, b) => rank(a) - rank(b)).flatMap(({ knob }) => oneAway(knob).map((value) => this.changesFor(knob, value)));
  }

  destroy() {
    this.ending.abort();
    this.stopListening();
    this.element.remove();
  }
}
