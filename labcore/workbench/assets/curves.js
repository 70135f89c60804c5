// The two charts, on one scale. The cursor is a CSS overlay, so scrubbing never redraws them.

import { button, h, zoom } from "./dom.js";
import { Plot, roundTicks } from "./plot.js";
import { PARTS } from "./window.js";

const DASHES = [undefined, [7, 5], [7, 3, 2, 3]];
const DOTS = [2, 3];
const SHAPES = ["circle", "square", "diamond", "up", "down"];
const MOST_MARKERS = 45;
const BAD = "var(--lab-bad)";
const wasCut = (point) => point[3] !== null;
const seriesColor = (side, at) => (side === 0 ? "var(--lab-lead)" : `var(--lab-series-${at % 10})`);

export class Curves {
  constructor(element, tools, onPoint) {
    Object.assign(this, { element, tools, split: false, chosen: null });
    this.panes = [0, 1].map(() => {
      const pane = { title: h(".wb-chart-title"), plot: new Plot(onPoint), veil: h(".wb-veil") };
      element.append(h(".wb-chart", pane.title, h(".wb-canvas", pane.plot.element, h(".wb-plot-area", pane.veil))));
      return pane;
    });
    this.legend = h(".wb-legend");
    element.after(this.legend);
    // It is told before the browser paints, so drawing never has to ask for a layout.
    new ResizeObserver(([{ contentRect: { width, height } }]) => {
      this.room = width && height ? { width, height, zoom: zoom(element) } : this.room;
      if (this.view) this.plot();
    }).observe(this.panes[0].plot.element);
  }

  // `other` is a second run's view, drawn behind this one: dotted if it is pinned, and faint if it only came before.
  load(view, other, cameBefore, say) {
    Object.assign(this, { view, other, cameBefore, say });
    this.lastFrame = Math.max(view.lastFrame, other?.lastFrame ?? 0, 1);
    this.contexts = view.charts[0].kind === "lead";
    this.padding = this.contexts ? 0.04 : 0.08; // at each end of the x axis, as a share of it: bars need more than points
    this.cut = view.calls.some((call) => call.cut);
    this.draw();
  }

  draw() {
    const { view, say } = this;
    const splitting = this.split && this.contexts;
    const chosen = Math.max(0, view.charts[1].series.findIndex(([name]) => name === this.chosen));
    const hasParts = (points) => splitting && points[0][2] !== null; // the state is no call's window
    this.tools.replaceChildren(this.contexts ? button("wb-chip", say("split"), () => {
      this.split = !this.split;
      this.draw();
      this.tools.firstChild.focus();
    }, { "aria-pressed": this.split }) : "");
    this.drawLegend(splitting, chosen);
    view.charts.forEach((chart, side) => {
      const pane = this.panes[side];
      const shown = splitting ? chart.series.slice(side ? chosen : 0).slice(0, 1) : chart.series;
      const named = chart.kind === "lead" || (splitting && side);
      const peak = shown.flatMap(([, points]) => points).reduce((most, point) => (most && most[1] >= point[1] ? most : point), null);
      const size = peak && (wasCut(peak) ? say("cut.peak", { sent: peak[1], counted: peak[3] }) : say("peak", { count: peak[1] }));
      const [title, figure] = [(named && shown[0]?.[0]) || say(`chart.${chart.kind === "beside" && !shown[1] ? "state" : chart.kind}`), size ?? say("no_calls")];
      pane.title.replaceChildren(h("b", title), h("span.wb-muted", figure));
      pane.label = `${title}: ${figure}`;
      // Where each node ran once, a step apart, lone dots would be hard to see and to choose.
      const once = chart.kind === "inputs" && shown.every(([, points]) => points.length === 1);
      const trace = ([name, points], at) => (once ? this.bar(name, points, at, shown) : this.line(name, points, side, at));
      pane.traces = [
        ...(this.other?.charts[side].series ?? []).map(([name, points]) => this.ghost(name, points)),
        ...shown.flatMap((series, at) => (hasParts(series[1]) ? this.stack(series[1]) : trace(series, at))),
        ...shown.filter(([, points]) => points.some(wasCut)).map(([name, points]) => this.counted(name, points)),
      ];
    });
    this.plot();
  }

  plot() {
    const { lastFrame, padding, room = { width: 200, height: 200, zoom: 1 } } = this;
    const { turns } = this.view;
    const marks = turns.length < 2 ? [] : turns.flatMap((turn) => [
      ...(turn.kind === "resume" ? [] : [{ x: turn.frame, kind: "turn", text: turn.kind === "turn" ? String(turn.number) : "↺" }]),
      ...(turn.paused ? [{ x: turn.end, kind: "pause", text: "‖" }] : []),
    ]);
    const frame = { marks, ...room, ...this.scale(), lastFrame, padding, axis: this.say("axis") };
    const compactions = this.view.compactions.map((each) => ({ x: each.frame, kind: each.kind, text: each.kind === "summary" ? "Σ" : "" }));
    for (const [side, { plot, traces, label }] of this.panes.entries()) plot.draw(traces, { ...frame, label, marks: side ? marks : [...marks, ...compactions] });
  }

  drawLegend(splitting, chosen) {
    const swatch = (color) => h("span.wb-swatch", { style: `background:${color}` });
    const agents = this.view.charts[1].series.slice(0, 20).map(([name], at) => (splitting
      ? button("wb-chip", name, () => { this.chosen = name; this.draw(); }, { "aria-pressed": at === chosen })
      : h("span", swatch(seriesColor(1, at)), name)));
    const kinds = new Set(this.view.compactions.map((each) => each.kind));
    const counted = h("span.wb-counted", h("span", { style: `color:${BAD}` }, "▽ "), this.say("cut.counted"));
    this.legend.replaceChildren(this.cut ? counted : "", ...[...kinds].map((kind) => h(`span.wb-${kind}-key`, this.say(`compaction.${kind}.key`))), ...agents, this.other ? h("span", this.cameBefore ? [swatch("var(--lab-line)"), this.say("previous_run")] : ["┄ ", this.say("pinned")]) : "");
  }

  tokens(count) {
    return `≈${this.say.number(count)} tokens`;
  }

  point(point) {
    const [x, y, call, counted] = point;
    return { x, y, call, text: wasCut(point) ? this.say("cut.size", { sent: y, counted }) : this.tokens(y) };
  }

  line(name, points, side, at) {
    const usual = points.length <= MOST_MARKERS && { shape: SHAPES[at % SHAPES.length], radius: 3 };
    const marker = (point) => (this.view.calls[point[2]]?.error ? { shape: "cross", radius: 6.5, color: BAD } : usual);
    return {
      kind: "line", name, color: seriesColor(side, at), weight: 2.2, dash: DASHES[Math.floor(at / 10) % DASHES.length],
      points: points.map((point) => ({ ...this.point(point), marker: marker(point) })),
    };
  }

  // Under the line of what was sent: what the server counted, marked where it cut the window.
  counted(name, points) {
    const marked = (point) => ({ ...this.point(point), y: point[3] ?? point[1], marker: wasCut(point) && { shape: "down", radius: 3.6, open: true } });
    return { kind: "line", name, color: BAD, weight: 1.2, dash: DOTS, points: points.map(marked) };
  }

  bar(name, [point], at, all) {
    const beside = all.filter(([, [other]]) => other[0] === point[0]).map(([other]) => other);
    const width = Math.min(0.7, this.lastFrame * 0.14) / beside.length;
    const left = point[0] + width * (beside.indexOf(name) - beside.length / 2);
    return { kind: "bar", name, color: seriesColor(1, at), points: [{ ...this.point(point), left, width }] };
  }

  ghost(name, points) {
    const marker = points.length === 1 && { shape: "circle", radius: 3 };
    const look = this.cameBefore ? { role: "wb-before", weight: 3 } : { role: "wb-pinned", weight: 1.6, dash: DOTS };
    return { kind: "line", ...look, name, color: "var(--lab-muted)", points: points.map(([x, y]) => ({ x, y, marker })) };
  }

  stack(points) {
    return PARTS.map((part, at) => ({
      kind: "area", name: this.say(`part.${part}`), color: `var(--lab-${part})`,
      points: points.map(([x, , call]) => {
        const { split } = this.view.calls[call];
        const floor = split.slice(0, at).reduce((sum, size) => sum + size, 0);
        return { x, call, floor, y: floor + split[at], ...(split[at] && { text: this.tokens(split[at]), marker: { shape: "circle", radius: 1.5 } }) };
      }),
    }));
  }

  // A limit far above the curves would flatten them, so it is drawn just over them, past a break in the axis.
  scale() {
    const all = [this.view, this.other].flatMap((view) => view?.charts ?? []).flatMap((chart) => chart.series).flatMap(([, points]) => points);
    const peak = all.reduce((most, point) => Math.max(most, point[1]), 4);
    const count = this.contexts && !this.cut ? this.view.window : null; // a server that cuts has a smaller one
    const broken = count > peak * 1.7;
    const top = count && !broken ? Math.max(count, peak) : peak;
    const y = broken ? top * 1.2 : count;
    const short = (value) => (value >= 1000 && value % 1000 === 0 ? `${this.say.number(value / 1000)}k` : this.say.number(value));
    return {
      top: Math.max(top, y ?? 0) * 1.1,
      ticks: [...roundTicks(top, 5).map((tick) => [tick, short(tick)]), ...(broken ? [[y, short(count)]] : [])],
      limit: count && { y, gap: broken && top * 1.12, text: this.say(broken ? "limit_far" : "limit", { count }) },
    };
  }

  show(frame) {
    const share = (frame / this.lastFrame + this.padding) / (1 + 2 * this.padding);
    for (const { veil } of this.panes) veil.style.transform = `translateX(${share * 100}%)`;
  }
}
