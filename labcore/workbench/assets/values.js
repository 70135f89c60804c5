// Shows one value: messages as messages, long text folded, long lists cut short.

import { button, fold, h } from "./dom.js";
import { fullText } from "./pool.js";

const SHORT = 110;
const PAGE = 200;

export class ValueView {
  constructor(pool, say) {
    this.pool = pool;
    this.say = say;
  }

  show(ref, limit = 4) {
    if (ref === null || ref === undefined) return h("span.wb-muted", this.say("unset"));
    const { type } = this.pool.note(ref);
    return type ? h("span.wb-dict", h("span.wb-literal.wb-muted", type), this.bare(ref, limit)) : this.bare(ref, limit);
  }

  bare(ref, limit) {
    switch (this.pool.kind(ref)) {
      case "list": return this.list(this.pool.items(ref), limit, (item) => h(".wb-item", this.show(item, 2)));
      case "dict": return this.dict(ref);
      case "message": return this.message(ref);
      default: return this.text(this.pool.scalar(ref));
    }
  }

  text(entry) {
    if (entry?.literal) return h("span.wb-literal", entry.literal);
    if (entry === null || typeof entry === "boolean") return h("span.wb-literal", { null: "None", true: "True", false: "False" }[entry]);
    if (typeof entry === "number" || entry === "") return h("span.wb-literal", entry === "" ? '""' : String(entry));
    const start = entry.preview ?? entry;
    if (start.length <= SHORT + 20) return h("span.wb-text", start);
    const short = `${start.slice(0, SHORT).replace(/\s+/g, " ")}… `;
    const body = h("span.wb-text", short);
    const toggle = button("wb-link", this.say("more"), async () => {
      const open = body.classList.toggle("wb-whole");
      toggle.textContent = this.say(open ? "less" : "more");
      const whole = open && entry.key ? await fullText(entry.key).catch(() => `${start}… ${this.say("text_gone")}`) : entry;
      body.textContent = body.classList.contains("wb-whole") ? whole : short;
    });
    return h("span", body, toggle);
  }

  size(items) {
    const tokens = items.reduce((sum, item) => sum + this.pool.tokens(item), 0);
    return `${this.say(this.areMessages(items) ? "messages" : "items", { count: items.length })} · ≈${this.say("tokens", { count: tokens })}`;
  }

  areMessages(items) {
    return items.length > 0 && this.pool.kind(items[0]) === "message";
  }

  // The last `limit` items, after a button that brings in the earlier ones.
  list(items, limit, row) {
    if (!items.length) return h("span.wb-literal", "[ ]");
    let hidden = Math.max(0, items.length - limit);
    const rows = (from, to) => items.slice(from, to).map((item, at) => row(item, from + at));
    const label = () => `▸ ${hidden === items.length ? this.size(items) : this.say("earlier", { count: hidden })}`;
    const earlier = hidden > 0 && button("wb-link.wb-earlier", label(), () => {
      const from = Math.max(0, hidden - PAGE);
      earlier.after(...rows(from, hidden));
      hidden = from;
      if (hidden) earlier.textContent = label();
      else earlier.remove();
    });
    return h(".wb-list", earlier, rows(hidden, items.length));
  }

  dict(ref) {
    const entry = this.pool.entries[ref];
    const pairs = entry.order?.map((key) => [key, entry.fields[key]]) ?? Object.entries(entry.fields);
    if (!pairs.length) return h("span.wb-literal", "{ }");
    // Beside a key that is no text, a text is quoted, so that 1 and '1' look different.
    const { keys } = this.pool.note(ref);
    const name = (key) => (!keys ? key : Object.hasOwn(keys, key) ? keys[key] : `'${key}'`);
    const pair = ([key, value]) => h("span.wb-pair", h("span.wb-field", `${name(key)}: `), this.show(value, 2));
    const rest = pairs.length > 30 && button("wb-link", this.say("more"), () => rest.replaceWith(...pairs.slice(30).map(pair)));
    return h("span.wb-dict", entry.class && h("span.wb-literal", entry.class), pairs.slice(0, 30).map(pair), rest);
  }

  message(ref, note = null) {
    const { message, tokens } = this.pool.entries[ref];
    const calls = message.tool_calls ?? [];
    const { extra } = this.pool.note(ref);
    return h(
      ".wb-message",
      h(".wb-message-head", { title: message.id ? `id: ${message.id}` : "" },
        h("span.wb-role", message.type), message.name && h("b", message.name),
        message.id?.length < 12 && h("span.wb-muted", `id=${message.id}`), note,
        h("span.wb-size", `≈${this.say.number(tokens)}`)),
      this.pool.entries[message.content] !== "" && h("div", this.show(message.content)),
      calls.map((call) => h(".wb-tool-call", { title: `id: ${call.id}` },
        h("code", `→ ${call.name}`), " ", this.pool.tokens(call.args) > 0 && this.show(call.args))),
      extra !== undefined && fold(Object.keys(this.pool.fields(extra)).join(", "), () => this.show(extra)),
    );
  }
}
