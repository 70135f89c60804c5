// Lays a brief's marks over Streamlit's text area, and sends the server what is typed whenever typing pauses.

const PAUSE_MS = 300;
const COPIED = ["font", "letterSpacing", "lineHeight", "padding", "tabSize"];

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

function dress(area) {
  const layer = Object.assign(document.createElement("div"), { className: "brief-marks", ariaHidden: "true" });
  const marks = { stretches: [], send() {} };
  let timer = null;
  function sendDraft() {
    timer = null;
    marks.send(area.value);
  }
  // Streamlit now sends a changed text itself. A draft after it would carry the old URL, and so undo the change.
  function endDraft() {
    clearTimeout(timer);
    if (timer !== null && area.value === marks.lastRun) sendDraft();
    timer = null;
  }
  marks.paint = () => {
    const style = getComputedStyle(area);
    for (const name of COPIED) layer.style[name] = style[name];
    const box = { left: area.offsetLeft, top: area.offsetTop, width: area.clientWidth, height: area.clientHeight };
    for (const [name, pixels] of Object.entries(box)) layer.style[name] = `${pixels}px`;
    const parts = carriedOver(marks.stretches, area.value).map(([text, kind]) =>
      kind ? Object.assign(document.createElement("mark"), { className: `brief-${kind}`, textContent: text }) : text,
    );
    layer.replaceChildren(...parts, "\n");
    layer.scrollTop = area.scrollTop;
  };
  area.parentElement.style.position = "relative";
  area.after(layer);
  area.addEventListener("scroll", () => (layer.scrollTop = area.scrollTop));
  area.addEventListener("input", () => {
    marks.paint();
    clearTimeout(timer);
    timer = setTimeout(sendDraft, PAUSE_MS);
  });
  area.addEventListener("blur", endDraft);
  area.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && endDraft());
  new ResizeObserver(marks.paint).observe(area);
  // React mirrors a value set by the server into the element's text, and fires no event.
  new MutationObserver(marks.paint).observe(area, { childList: true, characterData: true, subtree: true });
  return marks;
}

export default function ({ data, setTriggerValue }) {
  let frame;
  function attach() {
    const area = document.querySelector(`.st-key-${data.key} textarea`);
    if (!area) {
      frame = requestAnimationFrame(attach);
      return;
    }
    area.briefMarks ??= dress(area);
    Object.assign(area.briefMarks, { stretches: data.stretches, lastRun: data.lastRun, send: (text) => setTriggerValue("draft", text) });
    area.briefMarks.paint();
  }
  attach();
  return () => cancelAnimationFrame(frame);
}
