// Paints marks behind a text area's words. A stretch is [text, the class of its mark or ""].

import { h } from "../../../workbench/assets/dom.js";

// Until the server answers, the marks before and after the edit stay on their words.
function carriedOver(stretches, typed) {
  const read = stretches.map(([text]) => text).join("");
  const kinds = stretches.flatMap(([text, kind]) => Array(text.length).fill(kind));
  const most = Math.min(read.length, typed.length);
  let head = 0;
  let tail = 0;
  while (head < most && read[head] === typed[head]) head++;
  while (tail < most - head && read.at(-1 - tail) === typed.at(-1 - tail)) tail++;
  const moved = [...kinds.slice(0, head), ...Array(typed.length - head - tail).fill(""), ...kinds.slice(read.length - tail)];
  const result = [];
  moved.forEach((kind, at) => {
    if (result.at(-1)?.[1] === kind) result.at(-1)[0] += typed[at];
    else result.push([typed[at], kind]);
  });
  return result;
}

// Gives the function that paints, which takes the stretches of the text as it was last read.
export function dressWithMarks(area) {
  const layer = h(".editor-marks", { "aria-hidden": true });
  area.before(layer);
  const align = () => {
    layer.style.width = `${area.clientWidth}px`; // without the scroll bar
    layer.scrollTop = area.scrollTop;
  };
  area.addEventListener("scroll", align);
  new ResizeObserver(align).observe(area);
  return ({ stretches = [] }) => {
    layer.replaceChildren(...carriedOver(stretches, area.value).map(([text, kind]) => (kind ? h(`mark.${kind}`, text) : text)), "\n");
    align();
  };
}
