// A learner's notes, kept in the browser in the form that the lab's progress file has.
import { root } from "../../../workbench/assets/address.js";
import { button, h } from "../../../workbench/assets/dom.js";
import { save } from "../../../workbench/assets/handouts.js";

const PREFIX = `superstep-lab ${root.pathname} `; // a host may have several sites

// Each note has a key of its own, so two tabs do not write over each other.
export class Progress {
  constructor() {
    this.unsaved = new Map();
    this.write("language", this.read("language")); // to learn whether the browser keeps anything
    addEventListener("beforeunload", (event) => [...this.unsaved.values()].some((value) => value?.kind) && event.preventDefault());
  }

  read(name) {
    try {
      return this.unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name));
    } catch {
      return null;
    }
  }

  write(name, value) {
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value); // as in another site's iframe, in some browsers
    }
  }

  note(kind, key, value) {
    this.write(`${kind} ${key}`, { kind, key, value, at: Date.now() / 1000 });
  }

  value(kind, key) {
    return this.read(`${kind} ${key}`)?.value;
  }

  mark(step) {
    const made = this.value("prediction", step);
    if (made) return made.right ? "right" : "wrong";
    return this.value("shown", step) && "shown";
  }

  exportButton({ say, steps, reflections, progressFile }) {
    const names = [...steps.flatMap(({ id }) => [`prediction ${id}`, `shown ${id}`]), ...reflections.map((name) => `reflection ${name}`)];
    const file = () => JSON.stringify({ ...progressFile, attempts: [], notes: names.map((name) => this.read(name)).filter(Boolean) }, null, 1);
    return h("p.site-row", button("lab-button", say("summary.export"), () => save(new Blob([file()], { type: "application/json" }), "superstep-lab-progress.json")),
      this.unsaved.size > 0 && h("span.lab-bad", say("site.not_kept")));
  }
}
