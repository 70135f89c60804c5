// Reads a Run's pool; labcore/trace/values.py describes the entries. A long text arrives as {preview, length, key}.

const texts = new Map();
const TEXTS_KEPT = 400;

export function fullText(key) {
  if (!texts.has(key)) {
    if (texts.size >= TEXTS_KEPT) texts.delete(texts.keys().next().value);
    const request = fetch(new URL(`../text/${key}`, import.meta.url)).then((r) => (r.ok ? r.text() : Promise.reject(r)));
    request.catch(() => texts.delete(key));
    texts.set(key, request);
  }
  return texts.get(key);
}

export class Pool {
  constructor(entries) {
    this.entries = entries;
    this.lists = new Map();
    this.sizes = new Map();
  }

  kind(ref) {
    const entry = this.entries[ref];
    if (entry === null || typeof entry !== "object") return "scalar";
    return entry.items ? "list" : entry.fields ? "dict" : entry.message ? "message" : "long";
  }

  fields(ref) {
    return this.entries[ref]?.fields ?? {};
  }

  items(ref) {
    if (this.kind(ref) !== "list") return [];
    const chain = [];
    let link = ref;
    for (; link !== undefined && !this.lists.has(link); link = this.entries[link].base) chain.push(link);
    let items = this.lists.get(link) ?? [];
    for (const at of chain.reverse()) {
      items = items.slice(this.entries[at].skip ?? 0).concat(this.entries[at].items);
      this.lists.set(at, items);
    }
    return items;
  }

  tokens(ref) {
    if (!this.sizes.has(ref)) this.sizes.set(ref, this.measure(ref));
    return this.sizes.get(ref);
  }

  measure(ref) {
    const entry = this.entries[ref];
    switch (this.kind(ref)) {
      case "list": return this.items(ref).reduce((sum, item) => sum + this.tokens(item), 0);
      case "dict": return Object.entries(entry.fields).reduce((sum, [key, value]) => sum + Math.ceil(key.length / 4) + this.tokens(value), 0);
      case "message": return entry.tokens;
      case "long": return Math.ceil(entry.length / 4);
      default: return Math.ceil(String(entry).length / 4);
    }
  }
}
