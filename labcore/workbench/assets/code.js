// The script that ran. It marks the lines that the last change altered, and lights the nodes that are running.

import { button, h } from "./dom.js";
import { coloured, tokenLines } from "./tokens.js";

const MOST_COMPARED = 400; // lines, between the first and the last that differ

// The places in `now` of the lines that are new, and of those before which lines were only taken out.
export function changedLines(was, now) {
  let [start, end] = [0, 0];
  while (start < Math.min(was.length, now.length) && was[start] === now[start]) start++;
  while (start + end < Math.min(was.length, now.length) && was.at(-1 - end) === now.at(-1 - end)) end++;
  const [old, fresh] = [was, now].map((lines) => lines.slice(start, lines.length - end));
  const [added, cut] = [new Set(), new Set()];
  if (Math.max(old.length, fresh.length) > MOST_COMPARED) return { added, cut };
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(fresh.length + 1));
  for (let a = old.length - 1; a >= 0; a--) {
    for (let b = fresh.length - 1; b >= 0; b--) common[a][b] = old[a] === fresh[b] ? common[a + 1][b + 1] + 1 : Math.max(common[a + 1][b], common[a][b + 1]);
  }
  for (let [a, b] = [0, 0]; a < old.length || b < fresh.length; ) {
    if (old[a] === fresh[b]) [a, b] = [a + 1, b + 1];
    else if (b === fresh.length || (a < old.length && common[a + 1][b] >= common[a][b + 1])) {
      cut.add(start + b);
      a++;
    }
    else added.add(start + b++);
  }
  return { added, cut: new Set([...cut].filter((at) => !added.has(at))) };
}

export class Code {
  constructor(element, tools, { onAction, onResize }) {
    Object.assign(this, { element, tools, onAction, onResize, rows: [], lit: [], revealed: [], wide: false });
    this.news = h(".wb-code-news", { role: "status" });
    element.before(this.news);
    new ResizeObserver(() => this.reveal(...this.revealed)).observe(element);
  }

  // `previous` is the script that was on the screen before a change of settings or of code.
  load(view, previous, actions, say) {
    Object.assign(this, { view, actions, say, lit: [], following: false });
    const lines = view.source.replace(/\n$/, "").split("\n");
    const { added, cut } = changedLines(previous ? previous.replace(/\n$/, "").split("\n") : lines, lines);
    const faults = Map.groupBy(view.findings, (finding) => finding.line);
    const kept = new Map(this.rows.map((row) => [row.key, row]).reverse());
    // A row that is the same is used again, since a flip changes few of them.
    this.rows = tokenLines(lines.join("\n")).map((tokens, at) => {
      const key = `${tokens[0]?.kind} ${lines[at]}`;
      const indent = Math.min(lines[at].match(/^ */)[0].length, 16);
      const row = kept.get(key) ?? Object.assign(h(".wb-line", h("span", { style: `--indent:${indent + 2}ch` }, coloured(tokens))), { key });
      kept.delete(key);
      row.className = ["wb-line", added.has(at) && "wb-changed", cut.has(at) && "wb-cut", faults.has(at + 1) && "wb-faulty"].filter(Boolean).join(" ");
      row.dataset.number = at + 1;
      row.title = faults.get(at + 1)?.[0].title.replaceAll("`", "") ?? "";
      return row;
    });
    for (const row of kept.values()) row.remove();
    this.rows.forEach((row, at) => this.element.children[at] === row || this.element.insertBefore(row, this.element.children[at] ?? null));
    while (this.element.children.length > this.rows.length) this.element.lastChild.remove();
    const changes = [...added, ...cut].sort((a, b) => a - b);
    this.showNews(changes, added.size);
    this.showTools();
    const first = changes.findLast((at) => lines[at]?.trim() && !lines[at].startsWith("from ")) ?? changes[0];
    const fault = view.findings.find((finding) => finding.line)?.line;
    this.reveal(first ?? (fault ? fault - 1 : previous ? undefined : this.opening(lines)));
  }

  // Past the imports and the prompts, where the design is.
  opening(lines) {
    const built = lines.findLastIndex((line) => /^\w+ = create_\w+\($/.test(line));
    return built >= 0 ? built + 4 : Math.max(0, lines.findIndex((line) => line.startsWith("class State"))) + 3;
  }

  showNews(changes, added) {
    const stretches = changes.filter((at) => !changes.includes(at - 1));
    let turn = 0;
    const label = added ? this.say("code.changed", { count: added }) : this.say("code.removed");
    this.news.replaceChildren(this.view.realModel ? h("span.wb-muted", this.say("code.real_model", { model: this.view.realModel })) : "",
      changes.length ? button("wb-link", label, () => this.reveal(stretches[turn++ % stretches.length]), { title: this.say("code.next_change") }) : "");
  }

  showTools() {
    const { say } = this;
    const widen = () => {
      this.wide = !this.wide;
      this.onResize(this.wide);
      this.showTools();
      this.tools.lastChild.focus();
    };
    const label = say(this.wide ? "code.shrink" : "code.enlarge");
    this.tools.replaceChildren(
      ...this.actions.map((name) => button("wb-chip", say(`code.${name}`), () => this.onAction(name), { "data-action": name, title: say(`code.${name}_help`) })),
      button("wb-chip.wb-enlarge", this.wide ? "↙" : "↗", widen, { "aria-pressed": this.wide, "aria-label": label, title: label }));
  }

  // Until the reader scrubs, the panel stays on what changed.
  show(steps, follow) {
    const { view } = this;
    const spans = steps.flatMap((step) => step.nodes.map((node) => view.graphs[view.invocations[step.invocation].graph].spans[node])).filter(Boolean);
    const lit = [...new Set(spans.flatMap(([first, last]) => this.rows.slice(first - 1, last)))];
    for (const row of this.lit) if (!lit.includes(row)) row.classList.remove("wb-running");
    for (const row of lit) row.classList.add("wb-running");
    if (follow && spans.length && (lit[0] !== this.lit[0] || !this.following)) this.reveal(spans[0][0] - 1, spans[0][1] - 1);
    Object.assign(this, { lit, following: follow });
  }

  point(line) {
    this.following = false;
    this.reveal(line - 1);
    this.rows[line - 1]?.animate({ outline: ["2px solid var(--lab-warn-text)", "2px solid transparent"] }, 1500);
    this.element.scrollIntoView({ block: "nearest" });
  }

  // In the next frame, when the browser has to lay the panel out anyway.
  reveal(first, last = first) {
    if (first === undefined) return;
    this.revealed = [first, last];
    cancelAnimationFrame(this.revealing);
    this.revealing = requestAnimationFrame(() => {
      const [from, to] = [first, last].map((at) => this.rows[Math.min(at, this.rows.length - 1)]);
      const spare = this.element.clientHeight - (to.offsetTop + to.offsetHeight - from.offsetTop);
      this.element.scrollTop = from.offsetTop - Math.max(4, spare / 2);
    });
  }
}
