// Reads a Run's pool; labcore/trace/values.py describes the entries. As labcore/views/pool.py sends them, a long text
// is {preview, length, key}, a float is {literal}, and an entry may have a `note`, beside which a scalar is {scalar}.

const texts = new Map();
const TEXTS_KEPT = 400;

export function holdTexts(byKey) {
  for (const [key, text] of Object.entries(byKey)) texts.set(key, Promise.resolve(text));
}

export function fullText(key) {
  if (!texts.has(key)) {
    if (texts.size >= TEXTS_KEPT) texts.delete(texts.keys().next().value);
    const request = fetch(new URL(`../../../text/${key}`, import.meta.url)).then((r) => (r.ok ? r.text() : Promise.reject(r)));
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
    return entry.items ? "list" : entry.fields ? "dict" : entry.message ? "message" : entry.preview ? "long" : "scalar";
  }

  note(ref) {
    return this.entries[ref]?.note ?? {};
  }

  scalar(ref) {
    const entry = this.entries[ref];
    return entry?.scalar === undefined ? entry : entry.scalar;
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
      default: return Math.ceil(String(entry?.literal ?? this.scalar(ref)).length / 4);
    }
  }
}
