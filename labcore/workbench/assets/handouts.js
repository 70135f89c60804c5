// The panels as pictures, and as a sheet to print. Both are copies in the light theme, with nothing scrolled away.
import { button, h, svg } from "./dom.js";

const PICTURED = ["diagram", "diff", "curves"];
const SHARPNESS = 2;
const MOST_PIXELS = 16000; // on one side of a canvas
const ON_PAPER = `
.wb-page { color-scheme: light; --wb-scale: 1; display: flow-root; padding: 8px; background: white; print-color-adjust: exact; }
.wb { container-type: normal; }
.wb-panel { display: flex; contain: none; margin-bottom: 8px; max-width: 100%; }
.wb-panel:not(.wb-diff-panel, .wb-code-panel), .wb-card, .wb-line { break-inside: avoid; }
.wb-diff, .wb-code, .wb-diagram { flex: none; contain: none; overflow: visible; }
.wb-code { font: 11.5px / 1.4 ui-monospace, monospace; }
.wb-whole, .wb-panel > .wb-legend { max-height: none; }
.wb-diagram > svg { max-width: 100% !important; height: auto !important; margin: 8px auto; }
.wb-diagram foreignObject { overflow: visible; }
.wb-diagram foreignObject p { font: 12.5px / 21px system-ui, sans-serif; }
.wb-panel-head > span, .wb-veil, .wb-tip, .wb-window, .wb-code-news, .lab-example { display: none !important; }
h1 { margin: 0; font-size: 1.5em; }
.wb .wb-sentence { margin: 8px 0; }
.wb-source { overflow-wrap: anywhere; }`;

function ourStyles() {
  const texts = [...document.styleSheets].map((sheet) => {
    try {
      return [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
    } catch {
      return ""; // another site's sheet
    }
  });
  return texts.findLast((text) => text.includes(".wb-panel-head")) + ON_PAPER;
}

// In a shadow root, so that it is laid out by the same styles as the picture, and no others.
function mounted(parts, style) {
  const page = h(".wb-page", h("style", ourStyles()), h(".wb", parts));
  const host = document.body.appendChild(h(".wb-sheet", { style }));
  host.attachShadow({ mode: "open" }).append(page);
  return { host, page };
}

// The curves were drawn for their size on the screen.
function copy(panel) {
  const twin = panel.cloneNode(true);
  if (panel.matches(".wb-curves-panel")) Object.assign(twin.style, { width: `${panel.offsetWidth}px`, height: `${panel.offsetHeight - panel.querySelector(".wb-window").offsetHeight}px` });
  return twin;
}

export function save(blob, name) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

async function savePicture(panel, name) {
  const width = (name === "curves" ? panel.offsetWidth : 640) + 16;
  const { host, page } = mounted(copy(panel), `all:initial;position:fixed;left:-200vw;top:0;width:${width}px`);
  const height = page.offsetHeight;
  const drawing = svg("svg", { width, height }, svg("foreignObject", { width, height }, page));
  host.remove();
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing).toWellFormed().replace(/(?![\t\n])\p{Cc}/gu, ""))}` });
  await image.decode();
  const scale = Math.min(SHARPNESS, MOST_PIXELS / height);
  const canvas = h("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => save(blob, `${name}.png`));
}

function printSheet({ panels, sentence, scrubber, view }) {
  document.querySelector(".wb-sheet")?.remove();
  const title = h("h1", document.querySelector("h1")?.textContent ?? document.title);
  const source = h("p.wb-muted.wb-source", scrubber.element.querySelector(".wb-counter").textContent, location.protocol.startsWith("http") && ` · ${location.href.slice(0, 300)}`);
  const shown = ["diagram", "curves", "diff", ...(view.source ? ["code"] : [])].map((name) => copy(panels[name].element));
  const { host } = mounted([title, source, sentence.cloneNode(true), shown], "");
  document.documentElement.classList.add("wb-printing");
  addEventListener("afterprint", () => {
    host.remove();
    document.documentElement.classList.remove("wb-printing");
  }, { once: true });
  print();
}

export function handouts(workbench, say) {
  const pictures = PICTURED.map((name) => button("wb-link", say(`handout.${name}`), () => savePicture(workbench.panels[name].element, name)));
  return [h("summary", say("handout.title")), h("p", pictures, button("wb-link", say("handout.print"), () => printSheet(workbench)))];
}
