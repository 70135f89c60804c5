// Mermaid comes from Streamlit's own files, so nothing is fetched from the web.

import { root } from "./address.js";
import { sketch } from "./sketch.js";

let loading;
const drawn = new Map();
let queue = Promise.resolve();
let drawings = 0;

function render(mermaid, source) {
  if (!drawn.has(source)) {
    if (drawn.size > 40) drawn.delete(drawn.keys().next().value);
    // Mermaid's settings are global and shared with st.mermaid_chart, so set them for each drawing, one at a time.
    const job = queue.then(async () => {
      const library = await mermaid;
      library.initialize({
        startOnLoad: false, securityLevel: "strict", theme: "base", look: "classic", layout: "dagre", htmlLabels: true,
        maxEdges: 2000, suppressErrorRendering: true,
        themeVariables: { fontSize: "14px", fontFamily: getComputedStyle(document.querySelector(".wb-diagram")).fontFamily },
        flowchart: { nodeSpacing: source.startsWith("flowchart LR") ? 9 : 18, rankSpacing: 26, padding: 7, diagramPadding: 6, useMaxWidth: false, minNodeWidth: 44, wrappingWidth: 260, subGraphTitleMargin: { top: 3, bottom: 9 } },
      });
      return (await library.render(`wb-drawing-${drawings++}`, source)).svg;
    });
    queue = job.catch(() => drawn.delete(source));
    drawn.set(source, job);
  }
  return drawn.get(source);
}

export function loadMermaid(url) {
  loading ??= import(new URL(url, root).href).then((module) => module.default);
  return loading;
}

// It starts loading at once, and gives the function that draws. A static site has no Mermaid.
export function withMermaid(url) {
  if (!url) return sketch;
  const mermaid = loadMermaid(url);
  return ({ source }) => render(mermaid, source);
}
