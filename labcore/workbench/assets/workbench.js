// Holds the panels together. It is built once, and a new run is loaded into it, so nothing ever blanks.

import { Code } from "./code.js";
import { Curves } from "./curves.js";
import { Diagram } from "./diagram.js";
import { Diff, findingCard } from "./diff.js";
import { button, h, rich, words } from "./dom.js";
import { handouts } from "./handouts.js";
import { Pool } from "./pool.js";
import { Scrubber } from "./scrubber.js";
import { ValueView } from "./values.js";
import { openWindow, windowSummary } from "./window.js";

function panel(name) {
  const parts = { title: h("h2"), tools: h("span"), body: h(`.wb-${name}`, name === "curves" ? null : { tabindex: 0 }) };
  return { ...parts, element: h(`section.wb-panel.wb-${name}-panel`, h(".wb-panel-head", parts.title, parts.tools), parts.body) };
}

export class Workbench {
  constructor(parent, render, { onMove, onAction, onDiagramFailure }) {
    this.onMove = onMove;
    this.panels = { diagram: panel("diagram"), code: panel("code"), diff: panel("diff"), curves: panel("curves") };
    const { diagram, code, diff, curves } = this.panels;
    this.sentence = h("p.wb-sentence", { role: "status" });
    this.scrubber = new Scrubber((frame) => this.moveTo(frame));
    this.diagram = new Diagram(diagram.body, diagram.tools, render, onDiagramFailure);
    this.code = new Code(code.body, code.tools, { onAction, onResize: (wide) => this.element.classList.toggle("wb-wide-code", wide) });
    this.diff = new Diff(diff.body);
    this.curves = new Curves(curves.body, curves.tools, (frame, call) => this.choosePoint(frame, call));
    this.window = curves.element.appendChild(h(".wb-window"));
    this.turns = h(".wb-turns");
    this.findings = h(".wb-findings");
    this.handouts = h("details.wb-handouts");
    this.dialog = h("dialog");
    this.element = parent.appendChild(h(".wb", this.sentence, this.scrubber.element, this.turns,
      h(".wb-panels", diagram.element, code.element, diff.element, curves.element), this.findings, this.handouts, this.dialog));
    this.element.addEventListener("click", ({ target }) => target.dataset.line && this.code.point(Number(target.dataset.line)));
    this.page = parent.closest('[data-testid="stMainBlockContainer"]') ?? document.body;
    this.resizing = new ResizeObserver(() => this.fillScreen());
    this.resizing.observe(this.page);
    this.onRemoteStep = ({ detail }) => this.view && this.scrubber.move(detail ?? this.view.openingFrame);
    window.addEventListener("lab-step", this.onRemoteStep); // a presenter's keys
    this.fillScreen();
  }

  // Near the top of a page the panels take the rest of the screen. Further down they take a screen of their own.
  fillScreen() {
    const above = Math.round(this.element.getBoundingClientRect().top - this.page.getBoundingClientRect().top);
    this.element.style.setProperty("--wb-above", `${above < innerHeight * 0.42 ? above : 140}px`);
  }

  // A null `step` is the one that tells the most. It resolves once the panels are painted.
  async update(data, step, newSubject) {
    const previous = this.data;
    Object.assign(this, { data, say: words(data.strings) });
    const { say } = this;
    const newWords = previous?.language !== data.language;
    if (newWords) this.handouts.replaceChildren(...handouts(this, say));
    const newRun = newWords || previous.view !== data.view;
    if (newRun) {
      // What was on the screen before a flip or an edit stays for comparison. Its words changing is no such change.
      if (newWords || previous.family !== data.family) this.before = undefined;
      else if (newSubject) this.before = this.view;
      this.view = JSON.parse(data.view);
      // A page with no server has no Playground to link to.
      for (const finding of this.view.findings) finding.href = data.root && finding.link && new URL(finding.link, data.root).href;
      this.element.classList.toggle("wb-no-code", !this.view.source);
      this.code.load(this.view, this.before?.source, data.actions ?? [], say);
      this.values = new ValueView(new Pool(this.view.pool), say);
      this.diff.load(this.view, this.values, say);
      this.scrubber.load(this.view.lastFrame, say);
      this.showTurns();
      this.showFindings();
      for (const [name, { title, element }] of Object.entries(this.panels)) {
        title.textContent = say({ curves: `curves.${this.view.charts[0].kind}`, code: "code.title" }[name] ?? name);
        element.setAttribute("aria-label", title.textContent);
      }
    }
    const { view } = this;
    if (newRun || this.troubled) this.sentence.replaceChildren(h("span", rich(view.sentence)), view.badge ? h("span.wb-model", view.badge) : "");
    this.troubled = false;
    this.element.removeAttribute("aria-busy");
    if (newSubject) this.scrubber.pause();
    if (newRun || previous.other !== data.other) {
      const other = data.other ? JSON.parse(data.other) : this.before;
      delete this.element.dataset.painted;
      this.curves.load(view, other?.charts[0].kind === view.charts[0].kind ? other : undefined, !data.other, say);
      this.painting = this.diagram.load(view, say);
    }
    const frame = Math.min(step ?? (view.status === "running" ? this.liveFrame() : view.openingFrame), view.lastFrame);
    if (newRun || frame !== this.frame || previous.other !== data.other) this.show(frame);
    await this.painting;
    if (this.data === data && !this.element.ariaBusy) Object.assign(this.element.dataset, { painted: data.subject, status: view.status });
  }

  // The panels are no longer those of the knobs. They dim, unless the next run comes at once.
  wait(trouble) {
    this.scrubber.pause();
    this.element.setAttribute("aria-busy", "true");
    delete this.element.dataset.painted;
    if (!trouble) return;
    this.troubled = true;
    this.sentence.replaceChildren(h("span.lab-bad", trouble));
  }

  // The newest step that has news: those above it are only waiting for their subgraphs.
  liveFrame() {
    const waiting = new Set(this.view.invocations.map((invocation) => invocation.parent));
    return this.view.steps.reduce((frame, step, at) => (step.after === null && waiting.has(at) ? frame : Math.max(frame, step.frame)), 0);
  }

  moveTo(frame, step) {
    this.show(frame, step, true);
    this.onMove?.(frame);
  }

  show(frame, wanted, byReader = false) {
    const { view } = this;
    this.frame = frame;
    this.element.dataset.frame = frame;
    const index = this.diff.show(frame, wanted, (step) => this.moveTo(frame, step));
    this.scrubber.show(frame);
    const turn = view.turns.findLastIndex((each) => each.frame <= frame);
    for (const [at, chip] of [...this.turns.children].entries()) chip.setAttribute("aria-pressed", at === turn);
    this.curves.show(frame);
    const sofar = view.calls.filter((call) => view.steps[call.step].frame <= frame);
    const call = sofar.findLast((c) => view.steps[c.step].invocation === view.steps[index]?.invocation)
      ?? sofar.reduce((latest, c) => (view.steps[c.step].frame > view.steps[latest.step].frame ? c : latest), sofar[0] ?? view.calls[0]);
    this.window.replaceChildren(call ? windowSummary(call, view, this.say, () => this.open(call)) : "");
    const steps = (this.diff.byFrame.get(frame) ?? []).map((at) => view.steps[at]);
    this.diagram.show(steps, frame);
    this.code.show(steps, byReader);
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

  showTurns() {
    const { say, view: { turns } } = this;
    this.turns.replaceChildren(...(turns.length > 1 ? turns : []).map((turn) =>
      button("wb-chip", [say(`turn.${turn.kind}`, turn), turn.paused && h("span.wb-paused", ` · ${say("turn.paused")}`)], () => this.scrubber.move(turn.frame))));
  }

  showFindings() {
    const { findings, steps, openingFrame } = this.view;
    const goTo = (finding) => {
      if (finding.step === null) this.findings.scrollIntoView({ block: "nearest" });
      else this.moveTo(steps[finding.step].frame, finding.step);
      if (finding.step !== null && finding.line) this.code.point(finding.line);
    };
    const kinds = [...Map.groupBy(findings, (finding) => finding.code).values()];
    this.scrubber.extras.replaceChildren(...kinds.slice(0, 3).map(([finding]) =>
      button("wb-chip.wb-warning", `⚠ ${finding.title.replaceAll("`", "")}`, () => goTo(finding))));
    // Ten workers with one fault would fill the page. Each finding is still shown at its own step.
    const listed = kinds.flatMap((same) => same.slice(0, 3));
    const inTheDiff = listed.length === 1 && steps[listed[0].step]?.frame === openingFrame;
    this.findings.replaceChildren(...(inTheDiff ? [] : listed).map((finding) => findingCard(finding, this.say)));
  }

  destroy() {
    this.resizing.disconnect();
    window.removeEventListener("lab-step", this.onRemoteStep);
    this.scrubber.destroy();
    this.element.remove();
  }
}
