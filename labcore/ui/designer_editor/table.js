// A design's agents, or its keys, as a table of controls. Every change goes straight into the draft.

import { button, h } from "../../workbench/assets/dom.js";
import { helpSign } from "../../workbench/assets/knob_parts.js";
import { DraftPart, icon, resize, setText } from "../widgets/editor/part.js";
import { agentsCell, checkCell, selectCell, textCell } from "./cells.js";
import * as edits from "./edits.js";

const COLUMNS = { agents: ["name", "after", "isolated"], keys: ["name", "reducer", "kind", "writers", "readers"] };
const CAPS = [1, 3, 5, 10, 20, 50];

export default class extends DraftPart {
  get design() {
    return edits.whole(this.draft.get(this.data.path));
  }

  // All that is typed in one `box` is one step of Undo.
  adopt(design, box) {
    setText(this.refusal, "");
    this.draft.set(this.data.path, design, { typing: Boolean(box), step: box ?? true });
  }

  build() {
    const { part, limits } = this.data;
    [this.rows, this.language] = [[], null];
    [this.head, this.body, this.refusal] = [h(".design-row.design-head"), h(".design-rows"), h("p.design-refusal", { role: "alert" })];
    const add = () => {
      if (this.design[part].length < limits[part]) this.adopt(edits.withNewRow(this.design, part));
    };
    this.add = button("lab-button", [icon("add"), h("span")], add);
    this.add.hidden = this.data.fixed;
    const settings = part === "agents" ? this.buildSettings() : [];
    return [h(`.design-table.design-${part}`, this.head, this.body, this.refusal, h(".design-foot", this.add, settings))];
  }

  buildSettings() {
    const { limits } = this.data;
    const isRounds = (text) => /^\d+$/.test(text) && text >= 1 && text <= limits.rounds;
    this.rounds = textCell({ type: "number", min: 1, max: limits.rounds }, {
      onType: (text) => isRounds(text) && this.adopt({ ...this.design, rounds: Number(text) }, "rounds"),
      onLeave: (text) => (isRounds(text) ? this.draft.announce("finish") : setText(this.refusal, this.say("rounds.allowed", { limit: limits.rounds }))),
    });
    this.topic = textCell({ maxlength: limits.topic }, {
      onType: (topic) => this.adopt({ ...this.design, topic }, "topic"),
      onLeave: () => this.draft.announce("finish"),
    });
    this.titles = { rounds: h(".knob-head"), topic: h(".knob-head") };
    return ["rounds", "topic"].map((name) => h(`.design-${name}`, this.titles[name], this[name].element));
  }

  nameCell(index) {
    const { part, limits, fixed } = this.data;
    const rename = (name) => this.adopt(edits.renamed(this.design, part, index, name), `${part} ${index}`);
    const cell = textCell({ maxlength: limits.name }, {
      onType: (text) => edits.objection(this.design, part, index, text.trim()) || rename(text.trim()),
      onLeave: (text, before) => {
        const objection = edits.objection(this.design, part, index, text.trim());
        if (objection) rename(before);
        this.draft.announce("finish");
        if (objection) setText(this.refusal, this.say(`problem.${objection}`, { name: text.trim(), suggestion: "start" }));
      },
    });
    cell.element.disabled = fixed;
    return cell;
  }

  row(index) {
    const { part, fixed } = this.data;
    const change = (values) => this.adopt(edits.withRow(this.design, part, index, values));
    const setting = (field) => (value) => change({ [field]: value });
    const holding = (value) => change(this.design.keys[index].reducer === "capped" ? { cap: Number(value) } : { kind: value });
    const cells = part === "agents"
      ? { after: agentsCell(setting("after")), isolated: checkCell(setting("isolated")) }
      : { reducer: selectCell(setting("reducer")), kind: selectCell(holding), writers: agentsCell(setting("writers")), readers: agentsCell(setting("readers")) };
    cells.name = this.nameCell(index);
    const remove = button("lab-button.lab-tertiary", icon("close"), () => {
      this.adopt(edits.withoutRow(this.design, part, index));
      this.add.focus({ preventScroll: true }); // this button now stands for the next row
    });
    remove.hidden = fixed;
    return { element: h(".design-row", COLUMNS[part].map((column) => h("", cells[column].element)), remove), cells, remove };
  }

  showTitles() {
    const { say, data: { part, strings } } = this;
    const titled = (title, help) => {
      if (!strings[help]) return [h("span", title)];
      const sign = helpSign(() => say(help).trim().split("\n").map((line) => ["", line.replace(/^- /, "")]), say);
      sign.firstChild.setAttribute("aria-description", `${title}: ${say(help).replaceAll("`", "")}`);
      return [h("span", title), sign];
    };
    this.head.replaceChildren(...COLUMNS[part].map((column) => h(".knob-head", titled(say(`${part}.${column}`), `${part}.${column}_help`))));
    for (const [name, title] of Object.entries(this.titles ?? {})) title.replaceChildren(...titled(say(`${name}.label`), `${name}.help`));
  }

  showRow({ element, cells, remove }, row, index, agents, cause) {
    const { say, data: { part, reducers } } = this;
    const label = (column) => say("cell", { column: say(`${part}.${column}`), name: row.name });
    const choose = (column, names) => cells[column].show(label(column), row[column], names, say("nobody"));
    COLUMNS[part].forEach((column, at) => (element.children[at].dataset.column = say(`${part}.${column}`)));
    cells.name.show(`${say(`${part}.name`)} ${index + 1}`, row.name, cause);
    remove.ariaLabel = remove.title = say(`${part}.remove`, { name: row.name });
    if (part === "agents") {
      choose("after", [edits.START, ...agents.filter((name) => name !== row.name)]);
      return cells.isolated.show(label("isolated"), row.isolated);
    }
    cells.reducer.show(label("reducer"), row.reducer, reducers.map((name) => [name, name]));
    const caps = [...new Set([...CAPS, row.cap])].sort((a, b) => a - b).map((cap) => [cap, say("kind.capped", { cap })]);
    const kinds = [...new Set(edits.KINDS.map((kind) => edits.holds({ ...row, kind })))].map((kind) => [kind, say(`kind.${kind}`)]);
    cells.kind.show(label("kind"), ...(row.reducer === "capped" ? [row.cap, caps] : [edits.holds(row), kinds]));
    choose("writers", [edits.START, ...agents]);
    choose("readers", agents);
  }

  show(cause) {
    const { design, say, data: { part, limits, strings } } = this;
    if (this.language !== strings.name) this.showTitles();
    this.language = strings.name;
    this.element.inert = Boolean(this.draft.frozen);
    resize(this.rows, design[part].length, this.body, (index) => this.row(index));
    const agents = design.agents.map(({ name }) => name);
    design[part].forEach((row, index) => this.showRow(this.rows[index], row, index, agents, cause));
    const isFull = design[part].length >= limits[part];
    setText(this.add.lastChild, isFull ? say("full", { limit: limits[part] }) : say(`${part}.add`));
    this.add.ariaDisabled = isFull;
    if (part !== "agents") return;
    this.rounds.show(say("rounds.label"), design.rounds, cause);
    this.topic.show(say("topic.label"), design.topic, cause);
    this.topic.element.placeholder = say("topic.example");
  }
}
