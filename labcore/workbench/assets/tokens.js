// Python, coloured.

import { h } from "./dom.js";

const KEYWORDS =
  "and as assert async await break class continue def del elif else except finally for from global if import in is " +
  "lambda nonlocal not or pass raise return try while with yield";
const TOKEN = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<string>(?:\b[rbfuRBFU]{1,2})?(?:"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?))/,
    new RegExp(`(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`),
    /(?<constant>\b(?:True|False|None|\d[\w.]*)\b)/,
    /(?<call>@?[\p{L}_][\p{L}\d_]*(?=\())/u,
    /[\p{L}_][\p{L}\d_]*|[\s\S]/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

export function tokenLines(code) {
  const lines = [[]];
  for (const match of code.matchAll(TOKEN)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]) ?? "";
    match[0].split("\n").forEach((text, at) => {
      if (at) lines.push([]);
      const last = lines.at(-1).at(-1);
      if (last?.kind === kind) last.text += text;
      else lines.at(-1).push({ kind, text });
    });
  }
  return lines;
}

export const coloured = (line) => line.map(({ kind, text }) => (kind ? h(`span.code-${kind}`, text) : text));
