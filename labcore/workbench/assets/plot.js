// One chart of tokens by step, as SVG. A charting library took longer to load than the rest of the lab, and half of a flip.
//
// A trace is {kind: "line" | "bar" | "area", name, color, points, ...}. A point is {x, y}, and perhaps a `marker`, the `call`
// that a click opens, and the `text` that the pointer shows. An area's points have a `floor`; a bar's a `left` and a `width`.

import { h, svg } from "./dom.js";

const MARGIN = { left: 40, right: 8, top: 6, bottom: 32 }; // .wb-plot-area has the same
const REACH = 24; // pixels from a point, within which the pointer is at it
// The corners of each, as x, y, x, y... The rest are circles.
const MARKERS = {
  square: [-1, -1, 1, -1, 1, 1, -1, 1],
  diamond: [0, -1.3, 1.3, 0, 0, 1.3, -1.3, 0],
  up: [0, -1.2, 1.2, 0.8, -1.2, 0.8],
  down: [0, 1.2, 1.2, -0.8, -1.2, -0.8],
  cross: [-1, -0.6, -0.6, -1, 0, -0.4, 0.6, -1, 1, -0.6, 0.4, 0, 1, 0.6, 0.6, 1, 0, 0.4, -0.6, 1, -1, 0.6, -0.4, 0],
};

// Whole round numbers from 0 up to `top`, at most `count` steps apart.
export function roundTicks(top, count) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, top / count)));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= top / count);
  return Array.from({ length: Math.floor((top * 1.04) / step) + 1 }, (_, at) => at * step);
}

export class Plot {
  constructor(onPoint) {
    this.targets = [];
    this.tip = h(".wb-tip", { hidden: "" });
    this.element = h(".wb-plot", {
      onpointermove: (event) => this.hover(this.nearest(event)),
      onpointerleave: () => this.hover(),
      onclick: (event) => {
        const { point } = this.nearest(event) ?? {};
        if (point) onPoint(point.x, point.call ?? null);
      },
    });
  }

  // `ticks` are [value, label]. `limit` is {y, text, gap}, where the axis is broken at `gap` if there is one. `marks` are a thread's
  // turns and pauses, and compactions, as {x, kind, text}. One with no text is a short tick.
  draw(traces, { width, height, zoom, lastFrame, padding, top, ticks, limit, marks, axis, label }) {
    const [left, right, roof, floor] = [MARGIN.left * zoom, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom * zoom];
    const X = (x) => left + ((x / lastFrame + padding) / (1 + 2 * padding)) * (right - left);
    const Y = (y) => floor - (y / top) * (floor - roof);
    const size = 11 * zoom;
    const text = (kind, x, y, anchor, words) => svg("text", { class: kind, x, y, "text-anchor": anchor }, words);
    const rule = (kind, y) => svg("path", { class: kind, d: `M${left},${y}H${right}` });
    const along = (points, y = "y") => points.map((point) => `${X(point.x).toFixed(1)},${Y(point[y]).toFixed(1)}`).join(" ");
    // Placed by its coordinates: a transform for each would slow every frame that the page paints.
    const marker = ({ x, y, marker: { shape, radius, color, open } }) => {
      const [look, r] = [{ class: open ? "point wb-open" : "point", style: color && `color:${color}` }, radius * Math.sqrt(zoom)];
      const points = MARKERS[shape]?.map((offset, at) => (at % 2 ? Y(y) : X(x)) + offset * r);
      return points ? svg("polygon", { ...look, points }) : svg("circle", { ...look, cx: X(x), cy: Y(y), r });
    };
    const SHAPES = {
      line: ({ points, weight, dash }) => svg("polyline", { points: along(points), "stroke-width": weight * zoom, "stroke-dasharray": dash?.map((length) => length * zoom) }),
      area: ({ points }) => svg("polygon", { points: `${along(points)} ${along(points.toReversed(), "floor")}` }),
      bar: ({ points }) => points.map((bar) => svg("rect", { class: "point", x: X(bar.left), width: X(bar.left + bar.width) - X(bar.left), y: Y(bar.y), height: floor - Y(bar.y) })),
    };
    this.targets = traces.flatMap((trace) => trace.points.filter((point) => point.text).map((point) => ({
      trace, point, x: X(point.width ? point.left + point.width / 2 : point.x), y: Y(point.y), reach: point.width ? [X(point.width / 2) - X(0), floor] : [0, Y(point.y)],
    })));
    const steps = roundTicks(lastFrame, Math.max(2, Math.floor((right - left) / (38 * zoom)))).filter((x) => x <= lastFrame);
    this.element.replaceChildren(svg("svg", { width, height, role: "img", "aria-label": label, "font-size": size },
      ticks.map(([y, words]) => [rule(y ? "wb-grid" : "wb-zero", Y(y)), text("wb-tick", left - 4, Y(y) + size / 3, "end", words)]),
      steps.map((x) => text("wb-tick", X(x), floor + size * 1.3, "middle", String(x))),
      text("wb-tick", (left + right) / 2, height - size / 3, "middle", axis),
      marks.map((mark) => svg("g", { class: `wb-mark wb-${mark.kind}-mark` },
        svg("path", { d: `M${X(mark.x)},${mark.text ? roof : floor - 7 * zoom}V${floor}` }), marks.length <= 12 && text("wb-tick", X(mark.x) + 3, roof + size, "start", mark.text))),
      limit && [rule("wb-limit", Y(limit.y)), text("wb-limit-text", left, Y(limit.y) - 4, "start", limit.text)],
      limit?.gap && text("wb-tick", left - 10, Y(limit.gap) + size / 3, "end", "⋮"),
      traces.map((trace) => svg("g", { class: `trace ${trace.role ?? ""}`, style: `color:${trace.color}`, "data-name": trace.name },
        SHAPES[trace.kind](trace), trace.points.filter((point) => point.marker).map(marker)))), this.tip);
    this.hover();
  }

  // Of two as near, the one drawn last. Anywhere on a bar is at it.
  nearest({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top];
    const distance = (target) => Math.hypot(Math.max(0, Math.abs(x - target.x) - target.reach[0]), Math.max(0, target.y - y, y - target.reach[1]));
    return this.targets.reduce((best, target) => (distance(target) <= (best ? distance(best) : REACH) ? target : best), undefined);
  }

  hover(target) {
    this.tip.hidden = !target;
    this.element.classList.toggle("wb-pointing", Boolean(target));
    if (!target) return;
    this.tip.replaceChildren(h("b", target.trace.name), h("div", target.point.text));
    const { offsetWidth, offsetHeight } = this.tip;
    const left = Math.max(0, Math.min(target.x - offsetWidth / 2, this.element.clientWidth - offsetWidth));
    const top = target.y > offsetHeight + 10 ? target.y - offsetHeight - 10 : target.y + 12;
    this.tip.style.cssText = `left:${left}px;top:${top}px;border-color:${target.trace.color}`;
  }
}
