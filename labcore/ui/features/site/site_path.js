// The guided path on the static site.
import * as address from "../../../workbench/assets/address.js";
import { button, h } from "../../../workbench/assets/dom.js";
import Exhibit from "../path/exhibit.js";
import { recordedBench, written } from "./recorded_bench.js";

const REFLECT = "reflect";
const SIGNS = { right: "✓", wrong: "✗", shown: "○" };
const LONGEST_REFLECTION = 5000;

export class Path {
  constructor(element, site) {
    Object.assign(this, { element, site, stops: [...site.steps, { id: REFLECT, title: site.say("reflect.title") }] });
    address.listen(() => address.get("at") !== this.linked && this.show());
  }

  go(id) {
    address.change({ ...address.without((name) => address.personal.includes(name)), at: id });
  }

  show({ again = false } = {}) {
    const { progress, say } = this.site;
    const asked = address.get("at");
    const stop = this.stops.find(({ id }) => id === asked) ?? this.stops.find(({ id }) => id === REFLECT || !progress.mark(id));
    this.linked = stop.id;
    this.leave?.();
    this.leave = null;
    address.change({ at: stop.id }, { quiet: true });
    document.title = `${stop.title} · Superstep Lab`;
    this.element.replaceChildren(this.header(stop), h("p.lab-clash", asked && asked !== stop.id && say("unknown_step", { value: asked.slice(0, 60) })));
    if (stop.id === REFLECT) this.reflect();
    else if (progress.mark(stop.id) && !again) this.settle(stop);
    else this.ask(stop);
    scrollTo(0, 0);
    this.element.querySelector("h1").focus({ preventScroll: true });
  }

  header(stop) {
    const { say, progress, glossary, steps } = this.site;
    const at = this.stops.indexOf(stop);
    const options = this.stops.map(({ id, title }, number) => h("option", { value: id }, id === stop.id && { selected: "" }, `${number + 1}. ${title} ${SIGNS[progress.mark(id)] ?? ""}`));
    const move = (label, to, spec) => button(spec, say(label), () => this.go(to.id), to ? {} : { disabled: "" });
    return h("header.site-row",
      h("h1", { tabindex: -1 }, stop.title),
      h("span.lab-soft", stop.id !== REFLECT && say("place", { lesson: stop.lesson, number: at + 1, total: steps.length })),
      h(".knob-select", h("select", { "aria-label": say("go_to"), onchange: ({ target }) => this.go(target.value) }, options)),
      written(glossary), move("previous", this.stops[at - 1], "lab-button"), move("next", this.stops[at + 1], progress.mark(stop.id) ? "lab-button.lab-primary" : "lab-button"));
  }

  ask(step) {
    const { say, progress, strings } = this.site;
    const problem = h("span.lab-soft", { role: "alert" });
    const note = (...made) => {
      progress.note(...made);
      this.show();
    };
    const onsubmit = (event) => {
      event.preventDefault();
      const option = new FormData(event.target).get("option");
      if (option === null) problem.textContent = say("choose_first");
      else note("prediction", step.id, { option, right: option === step.right });
    };
    const exhibit = h("div");
    this.element.append(h(".site-lesson", written(step.explanation), exhibit, h("form", { onsubmit },
      h("fieldset", written(step.question, "legend"), step.options.map(([value, label]) => h("label", h("input", { type: "radio", name: "option", value }), written(label, "span")))),
      h(".site-row", h("button.lab-button.lab-primary", say("commit")), button("lab-button.lab-tertiary", say("skip"), () => note("shown", step.id, {})), problem))));
    new Exhibit(exhibit, {}).update({ ...step.exhibit, strings: { ...strings, excerpt: say("excerpt") } });
  }

  settle(step) {
    const { say, progress } = this.site;
    const verdict = written(step.verdicts[progress.value("prediction", step.id)?.option] ?? step.verdicts[""]);
    verdict.querySelector(".path-evidence").append(button("lab-button.lab-tertiary.site-again", say("again"), () => this.show({ again: true })));
    this.element.append(verdict);
    this.leave = recordedBench(this.element, step, this.site);
  }

  reflect() {
    const { say, progress, reflections } = this.site;
    const box = (name) => h("textarea", { rows: 4, maxlength: LONGEST_REFLECTION, oninput: ({ target }) => progress.note("reflection", name, { text: target.value.toWellFormed() }) },
      progress.value("reflection", name)?.text ?? "");
    this.element.append(h(".site-home", h("p", say("reflect.intro")), reflections.map((name) => h("label", say(`reflect.${name}`), box(name))),
      h("p", say("site.progress")), progress.exportButton(this.site)));
  }
}
