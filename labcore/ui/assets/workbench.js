// Holds the three panels together. It is built once, and a new run is loaded into it, so nothing ever blanks.

import { Curves } from "./curves.js";
import { Diagram } from "./diagram.js";
import { Diff, findingCard } from "./diff.js";
import { button, h, rich, words } from "./dom.js";
import { libraries } from "./libraries.js";
import { Pool } from "./pool.js";
import { Scrubber, stepInUrl, writeStep } from "./scrubber.js";
import { ValueView } from "./values.js";
import { openWindow, windowSummary } from "./window.js";

function panel(name) {
  const parts = { title: h("h2"), tools: h("span"), body: h(`.wb-${name}`, name === "curves" ? null : { tabindex: 0 }) };
  return { ...parts, element: h(`section.wb-panel.wb-${name}-panel`, h(".wb-panel-head", parts.title, parts.tools), parts.body) };
}

export class Workbench {
  constructor(parent, data) {
    const { mermaid, plotly } = libraries(data.libraries);
    this.panels = { diagram: panel("diagram"), diff: panel("diff"), curves: panel("curves") };
    const { diagram, diff, curves } = this.panels;
    this.sentence = h("p.wb-sentence", { role: "status" });
    this.scrubber = new Scrubber((frame) => this.moveTo(frame));
    this.diagram = new Diagram(diagram.body, diagram.tools, mermaid, () => this.setState("diagram_failed", true));
    this.diff = new Diff(diff.body);
    this.curves = new Curves(curves.body, curves.tools, plotly, (frame, call) => this.choosePoint(frame, call));
    this.window = curves.element.appendChild(h(".wb-window"));
    this.findings = h(".wb-findings");
    this.dialog = h("dialog");
    this.element = parent.appendChild(h(".wb", this.sentence, this.scrubber.element,
      h(".wb-panels", diagram.element, diff.element, curves.element), this.findings, this.dialog));
    this.page = parent.closest('[data-testid="stMainBlockContainer"]') ?? document.body;
    this.resizing = new ResizeObserver(() => this.fillScreen());
    this.resizing.observe(this.page);
    this.onRemoteStep = ({ detail }) => this.view && this.scrubber.move(detail ?? this.view.openingFrame);
    window.addEventListener("lab-step", this.onRemoteStep); // a class that follows its instructor
    this.fillScreen();
  }

  // Near the top of a page the panels take the rest of the screen. Further down they take a screen of their own.
  fillScreen() {
    const above = Math.round(this.element.getBoundingClientRect().top - this.page.getBoundingClientRect().top);
    this.element.style.setProperty("--wb-above", `${above < innerHeight * 0.42 ? above : 140}px`);
  }

  update(data, setState) {
    const previous = this.data;
    Object.assign(this, { data, setState, say: words(data.strings) });
    const { say } = this;
    const newRun = previous?.view !== data.view;
    const newSubject = previous && previous.subject !== data.subject;
    if (newRun) {
      this.view = JSON.parse(data.view);
      this.values = new ValueView(new Pool(this.view.pool), say);
      this.diff.load(this.view, this.values, say);
      this.scrubber.load(this.view.lastFrame, say);
      this.showFindings();
    }
    for (const [name, { title, element }] of Object.entries(this.panels)) {
      title.textContent = say(name === "curves" ? `curves.${this.view.charts[0].kind}` : name);
      element.setAttribute("aria-label", title.textContent);
    }
    this.sentence.replaceChildren(h("span", rich(data.sentence)), data.badge ? h("span.wb-model", data.badge) : "");
    this.element.classList.toggle("wb-concealed", data.conceal);

    // The reader's own position outlives a rerun, and gives way to a new subject or to a step that the page asks for.
    if (newSubject) this.scrubber.pause();
    if (!previous) this.chosen = data.step ?? stepInUrl();
    else if (newSubject || (data.step !== null && data.step !== previous.step)) this.chosen = data.step;
    const ready = [this.diagram.load(this.view, say), this.curves.load(this.view, data.other && JSON.parse(data.other), say)];
    const frame = Math.min(this.chosen ?? (this.view.status === "running" ? this.liveFrame() : this.view.openingFrame), this.view.lastFrame);
    if (newRun || frame !== this.frame) this.show(frame);
    writeStep(this.chosen);
    delete this.element.dataset.painted;
    Promise.all(ready).then(() => {
      if (this.data === data) Object.assign(this.element.dataset, { painted: data.subject, status: this.view.status });
    });
  }

  // The newest step that has news: those above it are only waiting for their subgraphs.
  liveFrame() {
    const waiting = new Set(this.view.invocations.map((invocation) => invocation.parent));
    return this.view.steps.reduce((frame, step, at) => (step.after === null && waiting.has(at) ? frame : Math.max(frame, step.frame)), 0);
  }

  moveTo(frame, step) {
    this.chosen = frame;
    this.show(frame, step);
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      writeStep(this.chosen);
      if (this.data.reportStep) this.setState("step", this.chosen);
    }, 150);
  }

  show(frame, wanted) {
    const { view } = this;
    this.frame = frame;
    this.element.dataset.frame = frame;
    const index = this.diff.show(frame, wanted, (step) => this.moveTo(frame, step));
    this.scrubber.show(frame);
    this.curves.show(frame);
    const sofar = view.calls.filter((call) => view.steps[call.step].frame <= frame);
    const call = sofar.findLast((c) => view.steps[c.step].invocation === view.steps[index]?.invocation)
      ?? sofar.reduce((latest, c) => (view.steps[c.step].frame > view.steps[latest.step].frame ? c : latest), sofar[0] ?? view.calls[0]);
    this.window.replaceChildren(call ? windowSummary(call, this.say, () => this.open(call)) : "");
    this.diagram.show((this.diff.byFrame.get(frame) ?? []).map((at) => view.steps[at]), frame);
  }

  open(call) {
    openWindow(this.dialog, call, this.view, this.values, this.say);
  }

  choosePoint(frame, index) {
    const call = this.view.calls[index];
    this.scrubber.pause();
    this.moveTo(frame, call?.step);
    if (call) this.open(call);
  }

  showFindings() {
    const { findings, steps, openingFrame } = this.view;
    const goTo = (finding) => (finding.step === null ? this.findings.scrollIntoView({ block: "nearest" }) : this.moveTo(steps[finding.step].frame, finding.step));
    const kinds = [...Map.groupBy(findings, (finding) => finding.code).values()];
    this.scrubber.extras.replaceChildren(...kinds.slice(0, 3).map(([finding]) =>
      button("wb-chip.wb-warning", `⚠ ${finding.title.replaceAll("`", "")}`, () => goTo(finding))));
    // Ten workers with one fault would fill the page. Each finding is still shown at its own step.
    const listed = kinds.flatMap((same) => same.slice(0, 3));
    const inTheDiff = listed.length === 1 && steps[listed[0].step]?.frame === openingFrame;
    this.findings.replaceChildren(...(inTheDiff ? [] : listed).map((finding) => findingCard(finding, this.say)));
  }

  destroy() {
    clearTimeout(this.settling);
    this.resizing.disconnect();
    window.removeEventListener("lab-step", this.onRemoteStep);
    this.scrubber.destroy();
    for (const { plot } of this.curves.panes) window.Plotly?.purge(plot);
    this.element.remove();
  }
}
