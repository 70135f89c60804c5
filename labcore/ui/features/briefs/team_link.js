// Keeps the briefs in the address, as long as they fit. An address with no briefs stands for the visitor's own.

import { queryOf } from "../../../workbench/assets/address.js";
import { LinkedBar } from "../../widgets/editor/linked_bar.js";

export const LONGEST_LINK = 7000; // servers commonly take 8,000 characters in a request line
export const letterOf = (index) => String.fromCharCode(97 + index);

// As `briefs_in` in team.py.
export function briefsIn({ shown: { briefs }, start }) {
  return Array.isArray(briefs) && briefs.length && briefs.every((brief) => typeof brief === "string") ? briefs : start.briefs;
}

// Null if they are too long.
export function linkTo(briefs) {
  const link = { workers: String(briefs.length), ...Object.fromEntries(briefs.map((brief, at) => [`brief_${letterOf(at)}`, brief])) };
  return queryOf(link).length <= LONGEST_LINK ? link : null;
}

export default class extends LinkedBar {
  rest = 1200;

  addressOf() {
    return linkTo(briefsIn(this.draft)) ?? {};
  }
}
