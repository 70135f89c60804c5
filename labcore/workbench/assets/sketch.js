// Draws the diagram with no library, for a page that has no server: the copy of Mermaid at hand needs all of Streamlit.
// Each graph is laid out in the rows that the server worked out. Ids and classes are those that Mermaid gives.

import { svg } from "./dom.js";

const [LETTER, TALL, PADDING, BESIDE, APART, TITLE, LANE] = [7.9, 30, 11, 16, 32, 24, 8];
const STROKES = { join: { "stroke-width": 3 }, conditional: { "stroke-dasharray": "3 3" }, command: { "stroke-dasharray": "3 3" } };

export function sketch({ diagram: { boxes, arrows, direction }, open }) {
  const inside = Map.groupBy(boxes, (box) => box.parent);

  function shape(box) {
    const label = `${inside.has(box.id) ? (open.has(box.id) ? "⊟ " : "⊞ ") : ""}${box.label.slice(0, 60)}`;
    const inner = inside.has(box.id) && open.has(box.id) && graph(box.id, false);
    const width = Math.max(label.length * LETTER, inner ? inner.width : 0) + 2 * PADDING;
    const height = inner ? inner.height + TITLE + PADDING : TALL;
    const own = svg("g", { id: `sketch-${box.id}`, class: inner ? "cluster" : "node" },
      svg("rect", { width, height, rx: box.terminal ? TALL / 2 : 5 }),
      svg("text", { x: width / 2, y: inner ? 16 : TALL / 2 + 5, "text-anchor": "middle" }, label));
    return { ...box, width, height, parts: [own, inner && moved((width - inner.width) / 2, TITLE, inner.parts)] };
  }

  // `along` runs with the flow and `across` along a row, whichever way the graph lies.
  function graph(parent, lying) {
    const [length, breadth] = lying ? ["width", "height"] : ["height", "width"];
    const at = (along, across) => (lying ? [along, across] : [across, along]);
    const shapes = new Map(inside.get(parent).map((box) => [box.id, shape(box)]));
    const rows = [...Map.groupBy(shapes.values(), (each) => each.row)].sort(([a], [b]) => a - b).map(([, row]) => row);
    const span = (row) => row.reduce((sum, each) => sum + each[breadth] + BESIDE, -BESIDE);
    const widest = Math.max(...rows.map(span));
    let along = 0;
    for (const [rank, row] of rows.entries()) {
      const deep = Math.max(...row.map((each) => each[length]));
      let across = (widest - span(row)) / 2;
      for (const each of row) {
        const start = along + (deep - each[length]) / 2;
        Object.assign(each, { rank, rowStart: along, rowEnd: along + deep, start, end: start + each[length], side: across + each[breadth], middle: across + each[breadth] / 2, across });
        across += each[breadth] + BESIDE;
      }
      along += deep + APART;
    }
    let lanes = 0;
    const lines = arrows.filter((arrow) => arrow.parent === parent).map(({ source, target, kind, both_ways: bothWays }) => {
      const [a, b] = [shapes.get(source), shapes.get(target)];
      const [low, high] = [Math.min(a.middle, b.middle), Math.max(a.middle, b.middle)];
      const blocked = b.rank <= a.rank || rows.slice(a.rank + 1, b.rank).flat().some((each) => each.across < high + 6 && each.side > low - 6);
      // One that goes back, or past a box, runs between the rows and round the outside.
      const far = blocked && widest + LANE * (1 + (lanes++ % 4));
      const [out, back, half] = [a.rowEnd + APART * 0.3, b.rowStart - APART * 0.45, (a.end + b.start) / 2];
      const points = blocked
        ? [[a.end, a.middle + 12], [out, a.middle + 12], [out, far], [back, far], [back, b.middle + 12], [b.start, b.middle + 12]]
        : [[a.end, a.middle], [half, a.middle], [half, b.middle], [b.start, b.middle]];
      const [first, ...rest] = points.map((point) => at(...point));
      const head = "url(#sketch-head)";
      return svg("path", { class: "flowchart-link", fill: "none", d: `M${first}${blocked ? "L" : "C"}${rest.join(" ")}`, ...STROKES[kind], "marker-end": head, "marker-start": bothWays ? head : undefined });
    });
    const placed = [...shapes.values()].map((each) => moved(...at(each.start, each.across), each.parts));
    return { [length]: along - APART, [breadth]: widest + LANE * Math.min(lanes, 4), parts: [...lines, ...placed] };
  }

  const { width, height, parts } = graph(null, direction === "LR");
  const head = svg("marker", { id: "sketch-head", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto-start-reverse" },
    svg("path", { d: "M0,0L8,4L0,8Z" }));
  return svg("svg", { class: "wb-sketch", role: "graphics-document", viewBox: `-6 -16 ${width + 12} ${height + 32}` }, head, parts).outerHTML;
}

const moved = (x, y, parts) => svg("g", { transform: `translate(${x} ${y})` }, parts);
