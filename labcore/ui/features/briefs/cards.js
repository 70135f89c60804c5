// A card for each worker's brief, marked as it is typed, and warnings about how the briefs split the work.

import { button, h } from "../../../workbench/assets/dom.js";
import { DraftPart, icon, resize, setText } from "../../widgets/editor/part.js";
import { TextBox } from "../../widgets/editor/text_box.js";
import { same } from "../../widgets/editor/values.js";
import { briefsIn, LONGEST_LINK, letterOf, linkTo } from "./team_link.js";

const PATH = ["briefs"];
const HEIGHT = 215;

const signed = ({ found, label }) => `${found ? "✓" : "✗"} ${label}`;

export default class extends DraftPart {
  get briefs() {
    return briefsIn(this.draft).slice(0, this.data.limits.workers);
  }

  build() {
    const add = () => {
      if (this.briefs.length < this.data.limits.workers) this.draft.set(PATH, [...this.briefs, this.data.blank], { step: true });
    };
    [this.cards, this.warned] = [[], null];
    [this.grid, this.warnings, this.hint] = [h(".brief-cards"), h("", { role: "status" }), h("p")];
    this.add = button("lab-button", [icon("add"), h("span")], add);
    return [this.grid, h(".brief-foot", h(".brief-notes", this.warnings, this.hint), this.add)];
  }

  card(index) {
    const { draft } = this;
    const onType = (text) => draft.set(PATH, this.briefs.with(index, text), { typing: true });
    const box = new TextBox({ kind: "marked", height: HEIGHT, onType, onFinish: () => draft.announce("finish") });
    const remove = button("lab-button.lab-tertiary", icon("close"), () => {
      draft.set(PATH, this.briefs.toSpliced(index, 1), { step: true });
      this.add.focus({ preventScroll: true }); // this button now stands for the next worker
    });
    const parts = { box, remove, name: h("b"), subject: h("span.lab-soft"), chips: h(".brief-chips"), why: h("summary"), reasons: h("") };
    const { name, subject, chips, why, reasons } = parts;
    const head = h("header", h("span", name, subject), remove);
    return { ...parts, element: h("section.brief-card", { "data-letter": letterOf(index) }, head, box.element, chips, h("details.brief-why", why, reasons)) };
  }

  // Until the server has read a text, its card keeps the last reading.
  showCard(card, index, text, isAlone) {
    const { say, data } = this;
    const letter = letterOf(index).toUpperCase();
    const reading = data.readings.find(([read]) => read === text)?.[1] ?? card.reading;
    setText(card.name, say("worker", { letter }));
    setText(card.why, say("why"));
    Object.assign(card.remove, { ariaLabel: say("remove", { letter }), title: say("remove", { letter }), disabled: isAlone });
    card.box.show(text, { label: say("brief", { letter }), limit: data.limits.brief, stretches: reading?.stretches, say });
    if (same(reading, card.reading)) return;
    card.reading = reading;
    setText(card.subject, ` · ${reading.subject}`);
    card.chips.replaceChildren(...reading.elements.map((each) => h(`span.brief-chip.brief-${each.found ? each.name : "missing"}`, { title: each.reason }, signed(each))));
    const reasons = reading.elements.map((each) => h("p", h("b", `${signed(each)}.`), ` ${each.reason}`, each.quotes.map((quote) => [" ", h("q", quote)])));
    card.reasons.replaceChildren(...reasons, h("p", reading.rules));
  }

  show() {
    const { briefs, say, data } = this;
    const readyMade = new Map(data.readyMade);
    resize(this.cards, briefs.length, this.grid, (index) => this.card(index));
    this.grid.style.setProperty("--columns", Math.min(briefs.length, 3));
    briefs.forEach((brief, index) => this.showCard(this.cards[index], index, readyMade.get(brief) ?? brief, briefs.length === 1));
    const warned = [data.warnings, say("clean")];
    if (!same(warned, this.warned)) {
      this.warnings.replaceChildren(...(data.warnings.length ? data.warnings.map((note) => h("p.lab-clash", `⚠ ${note}`)) : [h("p.lab-good", `✓ ${say("clean")}`)]));
    }
    this.warned = warned;
    const isStale = !same(briefs, data.running);
    setText(this.hint, linkTo(briefs) ? say(isStale ? "stale" : "hint") : say("unlinked", { limit: LONGEST_LINK }));
    this.hint.className = isStale ? "brief-stale" : "lab-soft";
    const isFull = briefs.length >= data.limits.workers;
    setText(this.add.lastChild, isFull ? say("full", { count: data.limits.workers }) : say("add"));
    this.add.ariaDisabled = isFull;
  }
}
