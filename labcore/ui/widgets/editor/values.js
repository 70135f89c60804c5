// A draft's value is JSON, and is never changed in place.

export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isEmpty = (value) => !Object.keys(value).length;

export function same(a, b) {
  if (a === b || typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => same(a[key], b[key]));
}

// As `filled` in drafts.py.
export function filled(start, value) {
  if (!isRecord(start) || !isRecord(value)) return value === undefined ? start : value;
  return Object.fromEntries(Object.keys({ ...start, ...value }).map((key) => [key, filled(start[key], value[key])]));
}

export const valueAt = (value, path) => path.reduce((within, key) => within?.[key], value);

export function withValue(value, [key, ...rest], part) {
  const record = isRecord(value) ? value : {};
  return { ...record, [key]: rest.length ? withValue(record[key], rest, part) : part };
}

// The server takes no half of an emoji, which a keyboard may send one half at a time.
export const mended = (value) => JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part)));
