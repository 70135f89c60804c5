// The diagram. It is drawn once for each shape; scrubbing only moves classes.

import { button, h, zoom } from "./dom.js";

const SMALLEST_SCALE = 0.78; // below this, labels stop being legible, so the panel scrolls instead

export class Diagram {
  // `render` gives the SVG: see mermaid.js and sketch.js.
  constructor(element, tools, render, onFailure) {
    Object.assign(this, { element, tools, render, onFailure, open: new Set(), shapes: new Map(), marks: new Map() });
    new ResizeObserver(() => this.fit()).observe(element);
  }

  load(view, say) {
    Object.assign(this, { view, say });
    const { boxes } = view.diagram;
    this.holders = new Set(boxes.map((box) => box.parent).filter(Boolean));
    this.boxes = new Map(boxes.map((box) => [box.id, box]));
    this.ids = new Map(boxes.map((box) => [`${box.graph}/${box.node}`, box.id]));
    const top = boxes.filter((box) => !box.parent).map((box) => box.line).join();
    if (top !== this.top) this.open = this.openAtFirst(boxes);
    this.top = top;
    return this.draw();
  }

  // Small subgraphs start open, and so does a lone one, which folded would be the whole picture.
  openAtFirst(boxes) {
    if (boxes.filter((box) => box.parent).length <= 4) return new Set(this.holders);
    const top = boxes.filter((box) => !box.parent && !box.terminal);
    return new Set(top.length === 1 ? [top[0].id, ...boxes.filter((box) => box.parent === top[0].id && this.holders.has(box.id)).map((box) => box.id)] : []);
  }

  lines(parent) {
    const { boxes, arrows } = this.view.diagram;
    const box = ({ id, line, quoted }) => {
      if (!this.holders.has(id)) return line;
      return this.open.has(id) ? [`subgraph ${id}["⊟ ${quoted.slice(1)}]`, `direction ${parent === null && boxes.filter((b) => !b.parent && !b.terminal).length > 1 ? "LR" : "TB"}`, this.lines(id), "end"] : `${id}("⊞ ${quoted.slice(1)})`;
    };
    return [boxes.filter((b) => b.parent === parent).map(box), arrows.filter((a) => a.parent === parent).map((a) => a.line)];
  }

  draw() {
    const anyOpen = this.open.size > 0;
    this.tools.replaceChildren(this.holders.size ? button("wb-chip", this.say(anyOpen ? "fold_all" : "open_all"), () => {
      this.open = new Set(anyOpen ? [] : this.holders);
      this.draw();
    }) : "");
    if (!this.view.diagram.boxes.length) return;
    const source = this.lines(null).flat(Infinity).join("\n");
    if (source !== this.source) {
      this.source = source;
      this.drawing = this.redraw(source, this.view.diagram.direction);
    }
    return this.drawing;
  }

  // A drawing that does not fit the panel is also tried on its side.
  async redraw(source, direction) {
    try {
      const turned = (way) => this.render({ source: `flowchart ${way}\n${source}`, diagram: { ...this.view.diagram, direction: way }, open: this.open });
      const room = (svg) => this.room(...svg.match(/viewBox="\S+ \S+ (\S+) (\S+)"/).slice(1));
      let svg = await turned(direction);
      if (room(svg) < SMALLEST_SCALE) {
        const other = await turned(direction === "LR" ? "TD" : "LR");
        if (room(other) > room(svg)) svg = other;
      }
      if (source === this.source) this.place(svg);
    } catch (error) {
      console.warn("The diagram could not be drawn", error);
      this.element.replaceChildren(h("p.wb-muted", this.say("diagram_below")));
      this.onFailure?.();
    }
  }

  place(svg) {
    this.element.innerHTML = svg; // its labels were escaped, on the server or by the browser
    this.element.querySelector("svg").setAttribute("aria-label", this.say("diagram"));
    this.shapes = new Map();
    for (const shape of this.element.querySelectorAll("g.node, g.cluster")) {
      const id = shape.id.match(/(n\d+x\d+|g\d+)(-\d+)?$/)?.[1];
      if (!this.boxes.has(id)) continue;
      this.shapes.set(id, shape);
      shape.dataset.node = this.boxes.get(id).label;
      shape.classList.toggle("wb-terminal", this.boxes.get(id).terminal);
      if (this.holders.has(id)) this.makeFoldable(shape, id);
    }
    this.fit();
    this.paint();
    this.shapes.get(this.focused)?.focus({ preventScroll: true });
    this.focused = null;
  }

  makeFoldable(shape, id) {
    const toggle = (event) => {
      event.preventDefault();
      this.focused = event.type === "keydown" ? id : null;
      if (!this.open.delete(id)) this.open.add(id);
      this.draw();
    };
    for (const [name, value] of Object.entries({ tabindex: 0, role: "button", "aria-expanded": this.open.has(id) })) shape.setAttribute(name, value);
    shape.onclick = toggle;
    shape.addEventListener("keydown", (event) => (event.key === "Enter" || event.key === " ") && toggle(event));
  }

  // The scale at which a drawing would fill the panel.
  room(width, height) {
    return Math.min((this.element.clientWidth - 8) / width, (this.element.clientHeight - 8) / height);
  }

  fit() {
    const svg = this.element.querySelector("svg");
    if (!svg) return;
    const { width, height } = svg.viewBox.baseVal;
    const room = this.room(width, height);
    const scale = Math.min(1.25 * zoom(this.element), Math.max(SMALLEST_SCALE, room));
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px`, maxWidth: "none" });
    this.overflows = room < SMALLEST_SCALE;
  }

  show(steps, frame) {
    this.marks = new Map(this.view.turns.some((turn) => turn.frame === frame && turn.kind === "turn") ? [[this.ids.get("0/__start__"), "lit"]] : []);
    for (const step of steps) {
      const { graph } = this.view.invocations[step.invocation];
      const clashing = step.changes.filter((change) => change.kind === "conflict").map((change) => change.key);
      for (const task of step.tasks) {
        const failed = task.status === "failed" || task.writes.some((write) => clashing.includes(write.key));
        for (let id = this.ids.get(`${graph}/${task.node}`); id; id = this.boxes.get(id).parent) {
          if (this.marks.get(id) !== "failed") this.marks.set(id, failed ? "failed" : "lit");
        }
      }
    }
    this.paint();
  }

  paint() {
    for (const [id, shape] of this.shapes) {
      shape.classList.toggle("wb-lit", this.marks.get(id) === "lit");
      shape.classList.toggle("wb-failed", this.marks.get(id) === "failed");
    }
    const lit = this.overflows && this.element.querySelector("g.node.wb-lit, g.node.wb-failed");
    if (!lit) return;
    const [box, panel] = [lit.getBoundingClientRect(), this.element.getBoundingClientRect()];
    if (box.top < panel.top || box.bottom > panel.bottom) this.element.scrollTop += box.top - panel.top - panel.height / 2;
    if (box.left < panel.left || box.right > panel.right) this.element.scrollLeft += box.left - panel.left - (panel.width - box.width) / 2;
  }
}
