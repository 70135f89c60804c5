// A step's graph and the lines of its script that matter. It is given nothing of how the run went.

import { Diagram } from "../../../workbench/assets/diagram.js";
import { h, words } from "../../../workbench/assets/dom.js";
import { withMermaid } from "../../../workbench/assets/mermaid.js";
import { coloured, tokenLines } from "../../../workbench/assets/tokens.js";

const LEGIBLE_SCALE = 0.82;

// The list of steps, and on a phone the question, are at the foot of the page. What they lead to is read from its top.
const toTop = () => document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);

function row({ number, text, prose, gap }) {
  const indent = text.match(/^ */)[0].length;
  return h(`.wb-line${gap ? ".path-gap" : ""}`, { "data-number": number },
    h("span", { style: `--indent:${indent + 2}ch` }, prose ? h("span.code-string", text) : coloured(tokenLines(text)[0])));
}

export default class Exhibit {
  constructor(parent, { mermaid }) {
    this.titles = [h("b"), h("b")];
    const [tools, drawing] = [h("span"), h(".wb-diagram", { tabindex: 0 })];
    this.drawing = drawing;
    this.code = h(".path-code");
    this.diagram = new Diagram(drawing, tools, withMermaid(mermaid), () => drawing.parentElement.remove());
    this.element = parent.appendChild(h(".path-exhibit",
      h("section", h("header", this.titles[0], tools), drawing), h("section", h("header", this.titles[1]), this.code)));
  }

  async update({ subject, diagram, lines, strings }) {
    if (subject === this.subject) return;
    this.subject = subject;
    toTop();
    const say = words(strings);
    this.titles[0].textContent = say("diagram");
    this.titles[1].textContent = say("excerpt");
    this.code.replaceChildren(...lines.map(row));
    this.code.parentElement.hidden = !lines.length;
    this.drawing.style.minHeight = "";
    await this.diagram.load({ diagram }, say);
    if (subject !== this.subject) return;
    // A tall graph gets the room to be seen whole.
    this.drawing.style.minHeight = `${(this.drawing.querySelector("svg")?.viewBox.baseVal.height ?? 0) * LEGIBLE_SCALE}px`;
    this.element.dataset.drawn = subject;
  }

  destroy() {
    this.element.remove();
    toTop();
  }
}
