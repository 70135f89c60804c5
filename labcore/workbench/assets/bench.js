// Decides which run the workbench shows, and at which step: the page's own, or that of the settings in the address.

import * as address from "./address.js";
import { withMermaid } from "./mermaid.js";
import { atHand, fetchAhead, fetchView, NotServed, stopAhead } from "./views.js";
import { Workbench } from "./workbench.js";

const TYPING_PAUSE = 300;
const RETRY = 2000;
const REPORT_PAUSE = 150;

const runIn = (page, params) => `${page} ${params.at} ${address.queryOf(address.settings(params))}`;
const runInAddress = () => runIn(address.page(), address.params());
const tell = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

export default class Bench {
  constructor(parent, { mermaid }) {
    this.workbench = new Workbench(parent, withMermaid(mermaid), {
      onMove: (frame) => this.moved(frame),
      onAction: (name) => (name === "edit" ? this.edit() : this.report("download", Date.now())),
      onDiagramFailure: () => this.report("diagram_failed", true),
    });
    this.ending = new AbortController();
    this.stopListening = address.listen((cause) => this.addressChanged(cause));
    addEventListener("lab-likely", ({ detail }) => this.lookAhead([detail]), { signal: this.ending.signal });
  }

  // `view` is the page's own run, for the address that it was drawn for. `source` says where to fetch any other.
  update(data, [view, other], setState) {
    Object.assign(this, { data, setState, own: view && { subject: data.subject, idle: data.source?.idle, view }, other: other || undefined });
    if (this.asked !== undefined && data.step !== null && data.step !== this.asked) this.sentTo = data.step;
    this.asked = data.step;
    this.choose();
  }

  addressChanged(cause) {
    if (cause === "step" || cause === "quiet" || !this.data) return;
    clearTimeout(this.pausing);
    if (cause === "typing") this.pausing = setTimeout(() => this.choose(), TYPING_PAUSE);
    else if (this.shownFor === runInAddress()) this.data.source ? this.choose() : this.show(this.shown);
    else if (this.data.source) this.choose();
  }

  urlOf(params) {
    const { path, base, fixed } = this.data.source;
    return new URL(`${path}?${address.queryOf({ ...base, ...address.settings(params), ...fixed })}`, address.root).href;
  }

  async choose() {
    const { source, drawn } = this.data;
    const turn = (this.turn = {});
    const wanted = () => turn === this.turn;
    if (!source) return this.show(this.own);
    const url = this.urlOf(address.params());
    // A page that has caught up brings the run that is already shown. Painting it again would close what the reader opened.
    if (this.own && runIn(drawn.page, drawn.query) === runInAddress()) return this.show(this.data.plain && this.shown?.url === url ? this.shown : this.own);
    // Another page, or another step of the path, has other defaults: its data is on the way.
    if (drawn.page !== address.page() || source.scope.some((name) => (drawn.query[name] ?? null) !== address.get(name))) return this.workbench.wait();
    try {
      if (!atHand(url)) this.workbench.wait();
      const found = atHand(url) ?? (await fetchView(url, wanted));
      if (!wanted()) return;
      if (found.byPage) throw new NotServed();
      this.show(found);
    } catch (error) {
      if (!wanted()) return;
      this.workbench.wait(error instanceof NotServed ? null : this.data.strings.unreachable);
      if (error instanceof NotServed) tell("lab-needs-page");
      else setTimeout(() => wanted() && this.choose(), RETRY);
    }
  }

  // The reader's position outlives a rerun. It gives way to a new address, a new subject, or a step that the page asks for.
  show(found) {
    const { data, workbench } = this;
    const current = data.source || runIn(data.drawn.page, data.drawn.query) === runInAddress() || found === this.shown;
    const isNew = found.subject !== this.shown?.subject;
    const linked = data.stepInLink && current && address.takeStep();
    const pagesStep = found.url ? null : data.step;
    if (linked) this.step = address.step() ?? pagesStep;
    else if (isNew) this.step = pagesStep;
    else this.step = this.sentTo ?? this.step;
    if (current && data.stepInLink && (isNew ? !linked : this.sentTo !== undefined)) address.setStep(this.step);
    [this.shown, this.shownFor, this.sentTo] = [found, current ? runInAddress() : null, undefined];
    if (found.idle) tell("lab-idle", found.idle);
    const other = data.otherSubject === found.subject ? undefined : this.other;
    const turn = this.turn;
    workbench.update({ root: address.root, ...data, ...found, other }, this.step, isNew).then(() => {
      tell("lab-painted");
      if (turn !== this.turn || !data.source?.ahead) return;
      const likely = [];
      tell("lab-neighbours", likely);
      this.lookAhead(likely);
    });
  }

  lookAhead(changes) {
    if (this.data?.source?.ahead) fetchAhead(changes.map((change) => this.urlOf({ ...address.params(), ...change })));
  }

  edit() {
    const { experiment, base, fixed } = this.data.source;
    if (address.page() === this.data.drawn.page) address.go("playground", { start: experiment, ...base, ...address.settings(), ...fixed });
  }

  moved(frame) {
    this.step = frame;
    // While another run is on its way, the step in the address is that one's.
    if (this.data.stepInLink && this.shownFor === runInAddress()) address.setStep(frame);
    clearTimeout(this.reporting);
    if (this.data.reportStep) this.reporting = setTimeout(() => this.report("step", this.step), REPORT_PAUSE);
  }

  report(name, value) {
    tell("lab-before-rerun");
    setTimeout(() => this.setState(name, value));
  }

  destroy() {
    this.turn = null;
    for (const timer of [this.pausing, this.reporting]) clearTimeout(timer);
    this.ending.abort();
    this.stopListening();
    stopAhead();
    this.workbench.destroy();
  }
}
