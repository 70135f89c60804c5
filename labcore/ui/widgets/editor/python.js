// Paints coloured code behind a text area whose own letters are transparent, and gives it an editor's keys.

import { h } from "../../../workbench/assets/dom.js";
import { coloured, tokenLines } from "../../../workbench/assets/tokens.js";

const INDENT = "    ";

// The browser's own command, because it keeps the undo history.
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

// Gives the function that paints, which takes the line of an error.
export function dressAsPython(area) {
  const [code, gutter] = [h(".code-lines"), h(".code-gutter")];
  area.before(h(".code-layer", { "aria-hidden": true }, code, gutter));
  for (const [name, value] of Object.entries({ wrap: "off", spellcheck: "false", autocapitalize: "off" })) area.setAttribute(name, value);
  let [painted, lines, errorLine, leaving] = [null, [], null, false];
  const lineHeight = () => parseFloat(getComputedStyle(area).lineHeight) || 20;

  // Only the lines in view are drawn, so that a long script types as quickly as a short one.
  function paint() {
    if (painted !== area.value) lines = tokenLines((painted = area.value));
    const height = lineHeight();
    const first = Math.max(0, Math.floor(area.scrollTop / height) - 1);
    const shown = lines.slice(first, first + Math.ceil(area.clientHeight / height) + 3);
    const row = (at, children) => h(first + at + 1 === errorLine ? ".code-error" : "", children);
    code.replaceChildren(...shown.map((line, at) => row(at, coloured(line))));
    gutter.replaceChildren(...shown.map((_, at) => row(at, String(first + at + 1))));
    code.style.textIndent = `${-area.scrollLeft}px`;
    code.style.top = gutter.style.top = `${first * height - area.scrollTop}px`;
  }

  area.addEventListener("scroll", paint);
  area.addEventListener("keydown", (event) => {
    // Escape, then Tab, leaves the editor: a keyboard user is never trapped.
    const passes = event.ctrlKey || event.metaKey || event.altKey || event.isComposing || (leaving && event.key === "Tab");
    if (event.key !== "Shift") leaving = event.key === "Escape";
    if (!passes) edit(area, event);
  });
  new ResizeObserver(paint).observe(area);
  return ({ errorLine: line = null }) => {
    if (line && line !== errorLine) area.scrollTop = line * lineHeight() - area.clientHeight / 2;
    errorLine = line;
    paint();
  };
}
