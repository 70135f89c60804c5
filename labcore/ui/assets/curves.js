// The two Plotly charts, on one scale. The cursor is a CSS overlay, so scrubbing never redraws them.

import { button, h, zoom } from "./dom.js";
import { PARTS } from "./window.js";

const MARGIN = { l: 40, r: 8, t: 6, b: 32 };
const DASHES = ["solid", "dash", "dashdot"];
const SYMBOLS = ["circle", "square", "diamond", "triangle-up", "triangle-down"];
const plain = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;"); // Plotly reads a subset of HTML

export class Curves {
  constructor(element, tools, plotly, onPoint) {
    Object.assign(this, { element, tools, plotly, onPoint, colors: {}, split: false, chosen: null });
    this.panes = [0, 1].map(() => {
      const pane = { title: h(".wb-chart-title"), plot: h(".wb-plot"), veil: h(".wb-veil") };
      element.append(h(".wb-chart", pane.title, h(".wb-canvas", pane.plot, h(".wb-plot-area", pane.veil))));
      return pane;
    });
    this.legend = h(".wb-legend");
    element.after(this.legend);
    new ResizeObserver(() => this.size && this.size !== this.measure() && this.draw()).observe(element);
  }

  measure() {
    return `${this.panes[0].plot.clientWidth}x${this.panes[0].plot.clientHeight}x${zoom(this.element)}`;
  }

  // `other` is a second run's view, drawn dotted behind this one.
  load(view, other, say) {
    Object.assign(this, { view, other, say });
    this.lastFrame = Math.max(view.lastFrame, other?.lastFrame ?? 0, 1);
    this.contexts = view.charts[0].kind === "lead";
    return this.draw();
  }

  color(name) {
    return (this.colors[name] ||= getComputedStyle(this.element).getPropertyValue(name).trim());
  }

  seriesColor(side, at) {
    return this.color(side === 0 ? "--lab-lead" : `--lab-series-${at % 10}`);
  }

  async draw() {
    const Plotly = await this.plotly;
    const { view, say } = this;
    const splitting = this.split && this.contexts;
    const chosen = Math.max(0, view.charts[1].series.findIndex(([name]) => name === this.chosen));
    const scale = this.scale();
    this.size = this.measure();
    this.tools.replaceChildren(this.contexts ? button("wb-chip", say("split"), () => {
      this.split = !this.split;
      this.draw().then(() => this.tools.firstChild.focus());
    }, { "aria-pressed": this.split }) : "");
    this.drawLegend(splitting, chosen);
    await Promise.all(view.charts.map((chart, side) => {
      const pane = this.panes[side];
      const shown = splitting ? chart.series.slice(side ? chosen : 0).slice(0, 1) : chart.series;
      const named = chart.kind === "lead" || (splitting && side);
      const peak = Math.max(0, ...shown.map(([, points]) => points.reduce((most, point) => Math.max(most, point[1]), 0)));
      pane.title.replaceChildren(h("b", (named && shown[0]?.[0]) || say(`chart.${chart.kind}`)), h("span.wb-muted", shown.length ? say("peak", { count: peak }) : say("no_calls")));
      // Where each node ran once, a step apart, lone dots would be hard to see and to choose.
      const once = chart.kind === "inputs" && shown.every(([, points]) => points.length === 1);
      const trace = ([name, points], at) => (once ? this.bar(name, points, at, shown) : this.line(name, points, side, at));
      const traces = [
        ...(this.other?.charts[side].series ?? []).map(([name, points]) => this.ghost(name, points)),
        ...(splitting ? shown.flatMap(([, points]) => this.stack(points)) : shown.map(trace)),
      ];
      return Plotly.react(pane.plot, traces, this.layout(scale, pane.plot), { displayModeBar: false }).then(() => {
        pane.plot.removeAllListeners("plotly_click");
        pane.plot.on("plotly_click", ({ points: [point] }) => this.onPoint(point.data.x[point.pointIndex], point.customdata ?? null));
      });
    }));
  }

  drawLegend(splitting, chosen) {
    const swatch = (color) => h("span.wb-swatch", { style: `background:${color}` });
    const agents = this.view.charts[1].series.slice(0, 20).map(([name], at) => (splitting
      ? button("wb-chip", name, () => { this.chosen = name; this.draw(); }, { "aria-pressed": at === chosen })
      : h("span", swatch(this.seriesColor(1, at)), name)));
    this.legend.replaceChildren(...agents, this.other ? h("span", "┄ ", this.say("pinned")) : "");
  }

  points(points) {
    return { x: points.map((p) => p[0]), y: points.map((p) => p[1]), customdata: points.map((p) => p[2]) };
  }

  line(name, points, side, at) {
    const color = this.seriesColor(side, at);
    const refused = points.map((point) => Boolean(this.view.calls[point[2]]?.error));
    return {
      ...this.points(points), name: plain(name), meta: plain(name), mode: points.length > 45 ? "lines" : "lines+markers",
      line: { color, width: 2.2 * zoom(this.element), dash: DASHES[Math.floor(at / 10) % 3] },
      marker: {
        color: refused.map((no) => (no ? this.color("--lab-bad") : color)), size: refused.map((no) => (no ? 13 : 6)),
        symbol: refused.map((no) => (no ? "x" : SYMBOLS[at % 5])), line: { width: 0 }, opacity: 1,
      },
      hovertemplate: "%{meta}<br>≈%{y:,} tokens<extra></extra>",
    };
  }

  bar(name, points, at, all) {
    const beside = all.filter(([, [other]]) => other[0] === points[0][0]).map(([other]) => other);
    const width = Math.min(0.7, this.lastFrame * 0.14) / beside.length;
    return {
      ...this.points(points), type: "bar", name: plain(name), meta: plain(name), width, offset: width * (beside.indexOf(name) - beside.length / 2),
      marker: { color: this.seriesColor(1, at) }, hovertemplate: "%{meta}<br>≈%{y:,} tokens<extra></extra>",
    };
  }

  ghost(name, points) {
    const { x, y } = this.points(points);
    return { x, y, name: plain(name), mode: points.length > 1 ? "lines" : "markers", line: { color: this.color("--lab-muted"), width: 1.6, dash: "dot" }, hoverinfo: "skip" };
  }

  stack(points) {
    return PARTS.map((part, at) => ({
      ...this.points(points), y: points.map((point) => this.view.calls[point[2]].split[at]), stackgroup: "window", mode: "lines+markers",
      name: this.say(`part.${part}`), line: { width: 0.5, color: this.color(`--lab-${part}`) }, marker: { size: 3 },
      fillcolor: this.color(`--lab-${part}`), hovertemplate: `${this.say(`part.${part}`)}<br>≈%{y:,} tokens<extra></extra>`,
    }));
  }

  // A limit far above the curves would flatten them, so it is drawn just over them, past a break in the axis.
  scale() {
    const all = [this.view, this.other].flatMap((view) => view?.charts ?? []).flatMap((chart) => chart.series).flatMap(([, points]) => points);
    const peak = all.reduce((most, point) => Math.max(most, point[1]), 4);
    const limit = this.contexts ? this.view.window : null;
    const broken = limit > peak * 1.7;
    const top = limit && !broken ? Math.max(limit, peak) : peak;
    const unit = 10 ** Math.floor(Math.log10(top / 4));
    const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= top / 5);
    const ticks = Array.from({ length: Math.floor((top * 1.04) / step) + 1 }, (_, at) => at * step);
    const line = broken ? top * 1.2 : limit;
    return { limit, broken, line, ticks, top: Math.max(top, line ?? 0) * 1.1, gap: top * 1.12 };
  }

  layout({ limit, broken, line, ticks, top, gap }, plot) {
    const [text, grid, bad] = ["--lab-muted", "--lab-grid", "--lab-bad"].map((name) => this.color(name));
    const short = (value) => (value >= 1000 && value % 1000 === 0 ? `${value / 1000}k` : this.say.number(value));
    const pad = this.lastFrame * this.padding();
    const size = 11 * zoom(plot);
    const margin = { ...MARGIN, l: MARGIN.l * zoom(plot), b: MARGIN.b * zoom(plot), autoexpand: false };
    const note = { xref: "paper", showarrow: false };
    return {
      width: plot.clientWidth || 200, height: plot.clientHeight || 200, margin, showlegend: false, dragmode: false,
      hovermode: "closest", barmode: "overlay", separators: `${this.say.strings.decimal}${this.say.strings.thousands}`,
      paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)", font: { color: text, size, family: getComputedStyle(plot).fontFamily },
      xaxis: { range: [-pad, this.lastFrame + pad], fixedrange: true, showgrid: false, zeroline: false, dtick: this.lastFrame < 8 ? 1 : undefined, title: { text: this.say("axis"), standoff: 2, font: { size } } },
      yaxis: { range: [0, top], fixedrange: true, gridcolor: grid, zerolinecolor: text, tickvals: [...ticks, ...(broken ? [line] : [])], ticktext: [...ticks, ...(broken ? [limit] : [])].map(short) },
      shapes: limit ? [{ type: "line", xref: "paper", x0: 0, x1: 1, y0: line, y1: line, line: { color: bad, width: 1.3, dash: "dash" } }] : [],
      annotations: [
        limit && { ...note, x: 0, y: line, xanchor: "left", yanchor: "bottom", font: { color: bad }, text: this.say(broken ? "limit_far" : "limit", { count: limit }) },
        broken && { ...note, x: 0, y: gap, xanchor: "right", xshift: -6, font: { size: 15 }, text: "⋮" },
      ].filter(Boolean),
    };
  }

  // The room at each end of the x axis, as a share of its length. Bars need more than points.
  padding() {
    return this.contexts ? 0.04 : 0.08;
  }

  show(frame) {
    const share = (frame / this.lastFrame + this.padding()) / (1 + 2 * this.padding());
    for (const { veil } of this.panes) veil.style.transform = `translateX(${share * 100}%)`;
  }
}
