// The lab's own knobs and workbench, over runs that were recorded.
import * as address from "../../../workbench/assets/address.js";
import Bench from "../../../workbench/assets/bench.js";
import { h } from "../../../workbench/assets/dom.js";
import { save } from "../../../workbench/assets/handouts.js";
import Knobs, { read } from "../../../workbench/assets/knobs.js";

// For HTML that the export wrote, and escaped.
export const written = (html, spec = "div") => Object.assign(h(spec), { innerHTML: html });

class RecordedBench extends Bench {
  urlOf(params) {
    const { knobs, views } = this.data.source;
    return new URL(views[knobs.map((knob) => read(knob, params[knob.name] ?? null) ?? knob.default).join(" ")], address.root).href;
  }
}

// Returns the function that takes it off the page.
export function recordedBench(parent, { id, experiment, knobs: described, views }, { say, strings, knobWords, language }) {
  const flat = described.flatMap((knob) => knob.knobs ?? knob).sort((a, b) => (a.name < b.name ? -1 : 1));
  const drawn = { page: address.page(), query: address.params() };
  const ending = new AbortController();
  const knobs = new Knobs(parent);
  const notice = parent.appendChild(h("p.lab-clash", { role: "status" }));
  const bench = new RecordedBench(parent, {});
  const results = parent.appendChild(h(".site-results"));

  const shownOnly = address.get("controls")?.split(",");
  const offered = shownOnly ? flat.map((knob) => ({ ...knob, hidden: !shownOnly.includes(knob.name) })) : described;
  knobs.update({ knobs: offered, strings: knobWords, experiment: true, drawn });

  const painted = () => {
    const isRecorded = ([name, value]) => flat.some((knob) => knob.name === name && read(knob, value) !== null);
    const others = Object.entries(address.settings()).filter((setting) => !isRecorded(setting)).map((setting) => setting.join("=").slice(0, 60));
    notice.textContent = others.length ? say("site.not_recorded", { settings: others.join(", ") }) : "";
    results.innerHTML = bench.shown?.results ?? "";
  };
  addEventListener("lab-painted", painted, { signal: ending.signal });
  addEventListener("lab-needs-page", () => (notice.textContent = say("site.lost")), { signal: ending.signal });
  const download = (name) => name === "download" && save(new Blob([bench.workbench.view.source]), `${experiment}_lab.py`);
  const source = { knobs: flat, views, scope: [], ahead: true };
  bench.update({ source, drawn, language, strings, root: null, family: id, actions: ["download"], step: null, stepInLink: true }, [], download);
  return () => {
    ending.abort();
    for (const part of [knobs, bench]) part.destroy();
  };
}
