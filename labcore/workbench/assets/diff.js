// The state diff: for each key, before → writes → reducer → after.

import { button, fold, h, rich } from "./dom.js";
import { Outcome } from "./outcome.js";
import { taskCards } from "./tasks.js";

const SIGNS = { set: "+", merged: "⊕", replaced: "↻", unchanged: "=", conflict: "✕", pending: "…" };

export function findingCard(finding, say) {
  return h(".wb-lesson", { "data-code": finding.code },
    h("b", "⚠ ", rich(finding.title)),
    finding.line && [" ", h("button.wb-link", { type: "button", "data-line": finding.line }, say("code.line", { number: finding.line }))],
    h("p", rich(finding.cause)),
    h("p", h("b", `${say("fix")} `), rich(finding.fix),
      finding.href && h("a.lab-example", { href: finding.href, target: "_blank" }, `${say("example")} ↗`)),
    finding.note && h("p.wb-muted", rich(finding.note)));
}

export class Diff {
  constructor(element) {
    this.element = element;
  }

  load(view, values, say) {
    Object.assign(this, { view, values, say, pool: values.pool });
    this.byFrame = Map.groupBy(view.steps.keys(), (index) => view.steps[index].frame);
    this.byInvocation = Map.groupBy(view.steps, (step) => step.invocation);
    this.outcome = new Outcome(view, values, say, this.byInvocation);
    this.children = Map.groupBy(view.invocations, (invocation) => invocation.parent);
  }

  // Returns the index of the step shown. Among steps that ran together it stays with the scope last chosen.
  show(frame, wanted, choose) {
    const together = this.byFrame.get(frame) ?? [];
    const steps = this.view.steps;
    const index = together.find((at) => at === wanted) ?? together.find((at) => steps[at].error)
      ?? together.find((at) => steps[at].invocation === this.invocation) ?? together[0];
    if (index === undefined) {
      this.element.replaceChildren(h("div", this.input(this.view.turns.find((turn) => turn.frame === frame))));
      return null;
    }
    this.invocation = steps[index].invocation;
    const scopes = together.length > 1 && h(".wb-chips", together.map((at) =>
      button("wb-chip", this.scopeName(steps[at]), () => choose(at), { "aria-pressed": at === index })));
    this.element.replaceChildren(h("div", scopes, this.step(index)));
    return index;
  }

  scopeName(step) {
    const name = this.view.graphs[this.view.invocations[step.invocation].graph].name;
    const path = step.scope.length && name !== "LangGraph" && name !== step.scope.at(-1) ? [...step.scope, name] : step.scope;
    return path.join(" › ") || this.say("top_graph");
  }

  input(turn) {
    const top = this.view.invocations[turn?.invocation];
    return [
      h(".wb-step-title", turn?.frame ? this.say(`turn.${turn.kind}`, turn) : this.say("input_title")),
      !this.view.steps.length && this.view.error && this.error(this.view.error),
      top && h(".wb-card", this.row(this.say("input"), this.values.show(top.input))),
      top && this.keys(Object.entries(this.pool.fields(top.state))),
    ];
  }

  step(index) {
    const { say, values, view } = this;
    const step = view.steps[index];
    const invocation = view.invocations[step.invocation];
    const { reducers } = view.graphs[invocation.graph];
    const findings = view.findings.filter((finding) => finding.step === index);
    const error = step.error ?? (step.frame === view.lastFrame && view.status === "failed" && view.error);
    const untouched = Object.entries(this.pool.fields(step.after ?? step.before)).filter(([key]) => !step.changes.some((c) => c.key === key));
    const siblings = this.byInvocation.get(step.invocation);
    return [
      h(".wb-step-title", say("superstep", { number: step.step }), h("span.wb-muted", ` · ${this.scopeName(step)}`)),
      h(".wb-chips", h("span.wb-muted", say(step.tasks.filter((task) => task.kind === "node").length > 1 ? "ran_together" : "ran")),
        step.tasks.slice(0, 40).map((task) => h(`span.wb-node.wb-${task.status}`, task.status === "failed" && "✕ ", task.node))),
      findings.map((finding) => findingCard(finding, say)),
      error && (findings.length ? h("p.wb-muted", say("raised"), " ", h("code", error.type)) : this.error(error)),
      taskCards(step, values, say),
      step.changes.toSorted((a, b) => (a.kind === "unchanged") - (b.kind === "unchanged")).map((change) => this.change(step, change, reducers[change.key])),
      step.tasks.slice(0, 40).map((task) => this.exit(task)),
      view.turns.some((turn) => turn.paused && turn.end === step.frame) && step.after !== null && h("p.wb-muted", say("turn.breakpoint")),
      !step.changes.length && !error && step.tasks.every((task) => task.status === "done") && h("p.wb-muted", say("wrote_nothing")),
      (this.children.get(index) ?? []).slice(0, 20).map((child) => this.boundary(child, step.tasks[child.task].node)),
      step.scope.length > 0 && (step === siblings[0] || step === siblings.at(-1)) && this.boundary(invocation, step.scope.at(-1)),
      untouched.length > 0 && fold(say("untouched", { count: untouched.length }), () => untouched.map(([key, ref]) =>
        h(".wb-card", h("code.wb-key", key), h("div", this.outcome.show(step, { key, after: ref, added: [], evicted: [], dropped: [] }))))),
      step.tasks.filter((task) => task.kind !== "call").slice(0, 40).map((task) => fold(
        `${say(task.sent ? "sent_to" : "handed_to", { node: task.node })} · ≈${say("tokens", { count: this.pool.tokens(task.input) })}`,
        () => values.show(task.input))),
    ];
  }

  keys(pairs) {
    return pairs.map(([key, ref]) => h(".wb-card", h("code.wb-key", key), h("div", this.values.show(ref))));
  }

  error(error) {
    return h(".wb-lesson.wb-error", h("b", `✕ ${error.type}`), h("p", this.values.text(error.message.split("\nFor troubleshooting")[0])));
  }

  exit(task) {
    if (task.kind === "call" && task.status !== "running") return null; // its caller says the same
    if (task.status === "running") return h("p.wb-muted", this.say(this.view.status === "running" ? "running" : "cut_short", { node: task.node }));
    if (task.status !== "parent_command" && task.status !== "interrupted") return null;
    const { goto, update } = this.pool.fields(task.returned);
    return h(".wb-card", h("div", rich(this.say(task.status, { node: task.node }))),
      task.status === "interrupted" ? this.values.show(task.returned)
        : [this.row("goto", this.values.show(goto)), this.row("update", this.values.show(update))]);
  }

  boundary(invocation, node) {
    const keys = (ref) => Object.keys(this.pool.fields(ref)).join(", ") || "—";
    const name = this.view.graphs[invocation.graph].name.replace(/^LangGraph$/, () => node);
    return h(".wb-boundary",
      fold(this.say("mapped_in", { name, keys: keys(invocation.input) }), () => this.values.show(invocation.input)),
      invocation.output !== null && fold(this.say("mapped_out", { name, keys: keys(invocation.output) }), () => this.values.show(invocation.output)));
  }

  row(label, value) {
    return h(".wb-row", h("span.wb-label", label), h(".wb-value", value));
  }

  change(step, change, reducer) {
    const { say, values } = this;
    const writes = step.tasks.flatMap((task) => task.writes.filter((w) => w.key === change.key).map((w) => [task.node, w.value]));
    // Messages are long, so they are spelled out once: where they land, or here if they never do.
    const limit = (ref, otherwise) => (values.areMessages(this.pool.items(ref)) ? otherwise : 3);
    const landed = change.after !== null;
    return h(`.wb-card.wb-${change.kind}`,
      h(".wb-card-head", h("code.wb-key", change.key), h("span.wb-badge", `${SIGNS[change.kind]} ${say(`kind.${change.kind}`)}`)),
      this.row(say("before"), values.show(change.before, this.pool.items(change.before).length > 5 ? 0 : limit(change.before, 0))),
      this.row(`↓ ${say("writes")}`, writes.length ? values.list(writes.map(([, ref]) => ref), 10, (ref, at) =>
        h(".wb-write", h("span.wb-node", writes[at][0]), h(".wb-value", values.show(ref, limit(ref, landed ? 0 : 2))))) : say("no_write")),
      this.row("↓ reducer", reducer ? h("code", reducer) : h("span.wb-muted", say("no_reducer"))),
      this.row(`↓ ${say("after")}`, landed ? this.outcome.show(step, change) : h("span.wb-verdict", say(`never.${change.kind}`))));
  }
}
