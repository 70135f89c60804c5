// One model call's window: a bar of what fills it, and a dialog with every message.

import { button, fold, h } from "./dom.js";

export const PARTS = ["prompt", "briefs", "tool_results", "distillates", "turns"];

function size(call, say) {
  if (call.cut) return say("cut.size", { sent: call.sent_tokens, counted: call.context_tokens });
  return `${call.counted_by_provider ? "" : "≈"}${say("tokens", { count: call.context_tokens })}`;
}

function swatch(part) {
  return h("span.wb-swatch", { style: `background:var(--lab-${part})` });
}

function makeup(call, say) {
  return [
    h(".wb-bar", PARTS.map((part, at) => call.split[at] > 0 && h("span", { style: `flex:${call.split[at]};background:var(--lab-${part})` }))),
    h(".wb-legend", PARTS.map((part, at) => call.split[at] > 0 && h("span", swatch(part), `${say(`part.${part}`)} ${say.number(call.split[at])}`))),
  ];
}

const compactionsAt = (call, view) => view.compactions.filter((each) => view.calls[each.call] === call);

function compaction(each, values, say) {
  const side = (name) => [h("b", `${say(`compaction.side.${name}`)} · ${values.size(each[name])}`), values.list(each[name], 2, (ref) => h(".wb-item", values.message(ref)))];
  return h(".wb-lesson.wb-compaction", h("p", say(`compaction.${each.kind}.about`)), side("removed"), each.added.length > 0 && side("added"));
}

export function windowSummary(call, view, say, open) {
  const label = compactionsAt(call, view).length ? "compaction.open" : "open_window";
  return h("div",
    h(".wb-card-head", h("span", h("b", say("window_of", { agent: call.agent })), ` · ${size(call, say)}`), button("wb-chip", say(label), open)),
    makeup(call, say));
}

export function openWindow(dialog, call, view, values, say) {
  const { pool } = values;
  const source = (ref) => {
    const { type } = pool.entries[ref].message;
    const author = view.authors[ref];
    if (!author) return say(type === "system" ? "from.prompt" : type === "human" ? "from.input" : "from.graph");
    return say(type === "tool" ? "from.tool" : "from.agent", { agent: author });
  };
  const message = (ref, at) => {
    const part = PARTS[call.parts[at]];
    return h(".wb-window-row", { style: `border-color:var(--lab-${part})` },
      values.message(ref, h("span.wb-muted", `${say(`part.${part}`)} · ${source(ref)}`)));
  };
  const tools = pool.items(call.tools).map((tool) => {
    const described = pool.fields(tool).function ?? tool;
    return fold(h("code", String(pool.entries[pool.fields(described).name] ?? "tool")), () => values.show(described));
  });
  dialog.replaceChildren(h(".wb-dialog",
    h(".wb-card-head", h("h2", `${say("window_of", { agent: call.agent })} · ${size(call, say)}`), button("wb-chip", say("close"), () => dialog.close())),
    call.error && h(".wb-lesson.wb-error", h("b", `✕ ${say("refused")}`), h("p", call.error.message)),
    call.cut && h(".wb-lesson.wb-error", h("b", `▽ ${say("cut.title")}`), h("p", say("cut.about"))),
    makeup(call, say),
    call.cached_tokens !== null && h("p.wb-muted", say(call.cache_counted ? "cached.counted" : "cached.modelled", { count: call.cached_tokens })),
    compactionsAt(call, view).map((each) => compaction(each, values, say)),
    h("h3", `${say("tools")} · ≈${say("tokens", { count: call.tool_tokens })}`),
    tools.length ? tools : h("p.wb-muted", say("no_tools")),
    h("h3", say("messages", { count: pool.items(call.window).length })),
    pool.items(call.window).map(message),
    call.reply !== null && [h("h3", say("reply")), values.message(call.reply)]));
  dialog.setAttribute("aria-label", say("window_of", { agent: call.agent }));
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  if (!dialog.open) dialog.showModal();
}
