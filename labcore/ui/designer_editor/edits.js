// Changes to a design, which labcore/designer/model.py describes. Each returns a new one, and keeps the names that rows
// hold of each other in step. `part` is "agents" or "keys".

import { isRecord, same } from "../widgets/editor/values.js";

export const START = "START";
export const KINDS = ["text", "list", "number", "flag"];
const BLANK = {
  design: { format: 1, agents: [], keys: [], rounds: 1, topic: "" },
  agents: { name: "", after: [], isolated: false },
  keys: { name: "", kind: "text", reducer: "none", cap: 5, writers: [], readers: [] },
};

// With every field, whatever a link has left out or a file has spoilt.
export function whole(design) {
  const fits = (value, blank) => (Array.isArray(blank) ? Array.isArray(value) : typeof value === typeof blank);
  const fill = (given, blank) => Object.fromEntries(Object.entries(blank).map(([field, value]) => [field, isRecord(given) && fits(given[field], value) ? given[field] : value]));
  const top = fill(design, BLANK.design);
  return { ...top, agents: top.agents.map((row) => fill(row, BLANK.agents)), keys: top.keys.map((row) => fill(row, BLANK.keys)) };
}

export function withoutDefaults(design) {
  const prune = (given, blank) => Object.fromEntries(Object.entries(given).filter(([field, value]) => field === "name" || !same(value, blank[field])));
  return prune({ ...design, agents: design.agents.map((row) => prune(row, BLANK.agents)), keys: design.keys.map((row) => prune(row, BLANK.keys)) }, BLANK.design);
}

// As Key.holds.
export function holds({ kind, reducer }) {
  if (reducer === "add") return kind === "number" ? "number" : "list";
  return { capped: "list", priority: "scored", latest_wins: "stamped" }[reducer] ?? kind;
}

export const withRow = (design, part, index, values) => ({ ...design, [part]: design[part].map((row, at) => (at === index ? { ...row, ...values } : row)) });

// A new agent runs after the last one, so that the design still runs.
export function withNewRow(design, part) {
  const rows = design[part];
  const nameFrom = (number) => (rows.some(({ name }) => name === `${part.slice(0, -1)}_${number}`) ? nameFrom(number + 1) : `${part.slice(0, -1)}_${number}`);
  const edge = part === "agents" ? { after: [rows.at(-1)?.name ?? START] } : {};
  return { ...design, [part]: [...rows, { ...BLANK[part], name: nameFrom(rows.length + 1), ...edge }] };
}

// Those who ran after a removed agent now run after what it ran after.
export function withoutRow(design, part, index) {
  const { name, after } = design[part][index];
  const rest = { ...design, [part]: design[part].filter((_, at) => at !== index) };
  return part === "agents" ? relinked(rest, name, after, []) : rest;
}

// Why a row cannot take this name, if it cannot: two rows would be merged for good.
export function objection(design, part, index, name) {
  if (!name) return `unnamed_${part.slice(0, -1)}`;
  if (design[part].some((row, at) => at !== index && row.name === name)) return `duplicate_${part.slice(0, -1)}`;
  return name === START ? "reserved" : null;
}

export function renamed(design, part, index, name) {
  const result = withRow(design, part, index, { name });
  return part === "agents" ? relinked(result, design.agents[index].name, [name], [name]) : result;
}

function relinked(design, old, after, uses) {
  if (old === START || design.agents.some(({ name }) => name === old)) return design; // the name still means something
  const swapped = (names, others) => [...new Set(names.flatMap((name) => (name === old ? others : [name])))].filter((name) => name !== old);
  return {
    ...design,
    agents: design.agents.map((agent) => ({ ...agent, after: swapped(agent.after, after) })),
    keys: design.keys.map((key) => ({ ...key, writers: swapped(key.writers, uses), readers: swapped(key.readers, uses) })),
  };
}
