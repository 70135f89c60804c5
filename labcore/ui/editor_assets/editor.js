// Paints coloured code behind a text area whose own letters are transparent, and gives it an editor's keys.

const INDENT = "    ";
const KEYWORDS =
  "and as assert async await break class continue def del elif else except finally for from global if import in is " +
  "lambda nonlocal not or pass raise return try while with yield";
const TOKEN = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<string>(?:\b[rbfuRBFU]{1,2})?(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?))/,
    new RegExp(`(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`),
    /(?<constant>\b(?:True|False|None|\d[\w.]*)\b)/,
    /(?<call>@?[\p{L}_][\p{L}\d_]*(?=\())/u,
    /[\p{L}_][\p{L}\d_]*|[^]/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

function tokenLines(code) {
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

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// The browser's own command, because it keeps the undo history and tells React.
function replace(area, from, to, text) {
  area.setSelectionRange(from, to);
  if (text || from < to) document.execCommand(text ? "insertText" : "delete", false, text);
}

function edit(area, event) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
  const before = value.slice(lineStart, start);
  if (event.key === "Enter") {
    const opens = /^[^#]*[:([{]\s*$/.test(before);
    replace(area, start, end, `\n${before.match(/^[ \t]*/)[0]}${opens ? INDENT : ""}`);
  } else if (event.key === "Backspace" && start === end && /^( {4})+$/.test(before)) {
    replace(area, start - INDENT.length, end, "");
  } else if (event.key === "Tab" && !event.shiftKey && start === end) {
    replace(area, start, end, INDENT.slice(before.length % INDENT.length));
  } else if (event.key === "Tab") {
    const found = value.indexOf("\n", Math.max(start, end - 1));
    const lineEnd = found < 0 ? value.length : found;
    const block = value.slice(lineStart, lineEnd);
    const moved = event.shiftKey ? block.replace(/^( {1,4}|\t)/gm, "") : block.replace(/^(?=.)/gm, INDENT);
    replace(area, lineStart, lineEnd, moved);
    const caret = Math.max(lineStart, start + moved.length - block.length);
    area.setSelectionRange(...(start === end ? [caret, caret] : [lineStart, lineStart + moved.length]));
  } else {
    return;
  }
  event.preventDefault();
}

function dress(area, runKey) {
  const [code, gutter] = [element("div", "code-lines"), element("div", "code-gutter")];
  const layer = element("div", "code-layer", code, gutter);
  layer.setAttribute("aria-hidden", "true");
  area.before(layer);
  for (const [name, value] of Object.entries({ wrap: "off", spellcheck: "false", autocapitalize: "off" })) {
    area.setAttribute(name, value);
  }
  let [painted, lines, errorLine, leaving] = [null, [], null, false];
  const lineHeight = () => parseFloat(getComputedStyle(area).lineHeight);

  // Only the lines in view are drawn, so that a long script types as quickly as a short one.
  function paint() {
    if (painted !== area.value) lines = tokenLines((painted = area.value));
    const height = lineHeight();
    const first = Math.max(0, Math.floor(area.scrollTop / height) - 1);
    const shown = lines.slice(first, first + Math.ceil(area.clientHeight / height) + 3);
    const row = (at, ...children) => element("div", first + at + 1 === errorLine ? "code-error" : "", ...children);
    const spans = (line) => line.map(({ kind, text }) => element("span", kind && `code-${kind}`, text));
    code.replaceChildren(...shown.map((line, at) => row(at, ...spans(line))));
    gutter.replaceChildren(...shown.map((_, at) => row(at, String(first + at + 1))));
    code.style.textIndent = `${-area.scrollLeft}px`;
    code.style.top = gutter.style.top = `${first * height - area.scrollTop}px`;
  }

  area.addEventListener("scroll", paint);
  area.addEventListener("input", () => {
    errorLine = null;
    paint();
  });
  area.addEventListener("keydown", (event) => {
    // Escape, then Tab, leaves the editor: a keyboard user is never trapped.
    const passes = event.ctrlKey || event.metaKey || event.altKey || event.isComposing || (leaving && event.key === "Tab");
    if (event.key !== "Shift") leaving = event.key === "Escape";
    if (!passes) edit(area, event);
    if (runKey && event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      // Later, so that Streamlit's own handler of these keys has sent the text.
      setTimeout(() => document.querySelector(`.st-key-${CSS.escape(runKey)} button`)?.click(), 30);
    }
  });
  new ResizeObserver(paint).observe(area);
  return {
    refresh() {
      const [red] = getComputedStyle(layer).color.match(/[\d.]+/);
      layer.classList.toggle("code-dark", red > 128);
      area.style.caretColor = getComputedStyle(layer).color;
      if (painted !== area.value) paint();
    },
    mark(line) {
      if (line && line !== errorLine) area.scrollTop = line * lineHeight() - area.clientHeight / 2;
      errorLine = line;
      paint();
    },
  };
}

export default function ({ data, parentElement }) {
  let marked = null;
  // Python can change the text, and Streamlit can remake the text area, with no event for either.
  function attend() {
    const area = document.querySelector(`.st-key-${CSS.escape(data.key)} textarea`);
    if (!area) return;
    area.dressing ??= dress(area, data.runKey);
    area.dressing.refresh();
    if (marked !== area) area.dressing.mark(data.errorLine);
    marked = area;
  }
  attend();
  clearInterval(parentElement.editorTimer);
  parentElement.editorTimer = setInterval(attend, 100);
  return () => clearInterval(parentElement.editorTimer);
}
