// The poll's card. A learner answers on it; the instructor watches the answers come in, and settles it.

import { button, h, rich } from "../../workbench/assets/dom.js";

export const answers = (poll) => poll.counts.reduce((sum, count) => sum + count, 0);

function option(poll, at, words, choose) {
  const count = poll.counts?.[at];
  const mark = poll.outcome === at ? "✓" : poll.mine === at ? (poll.outcome === null ? "●" : "✗") : "ABCDEF"[at];
  const element = button(`class-option${poll.outcome === at ? ".class-right" : ""}`,
    [h("b", mark), h("span", words), count === undefined ? null : h("output", String(count))],
    () => choose(at), { "aria-pressed": poll.mine === at, "data-focus": `option-${at}` });
  element.disabled = !choose;
  if (count) element.style.setProperty("--share", `${(100 * count) / answers(poll)}%`);
  return element;
}

function learnerStatus(poll, word) {
  if (poll.open) return word(poll.mine === null ? "choose" : "saved");
  if (poll.outcome === null) return word("closed");
  return word(poll.mine === null ? "settled" : poll.mine === poll.outcome ? "right" : "wrong");
}

export function pollCard(state, word, actions) {
  const { poll } = state;
  const teaching = state.role === "instructor";
  const worded = poll.own ? (text) => text : rich; // only the lab's own words carry markup
  const marking = teaching && poll.own && !poll.open;
  const choose = marking ? actions.mark : !teaching && poll.open ? actions.vote : null;
  const counted = teaching && word("answered", { count: answers(poll), total: state.members });
  const status = teaching ? [counted, marking && poll.outcome === null && ` · ${word("mark")}`] : learnerStatus(poll, word);
  // The focus does not pass from the one to the other, or a second Enter would end the poll unread.
  const next = poll.open
    ? button("class-primary", word(poll.runs ? "settle" : "close"), actions.settle, { "data-focus": "next" })
    : button("class-plain", word("put_away"), actions.putAway, { "data-focus": "put-away" });
  return h("section.class-poll", { "aria-label": word("poll") },
    button("class-hide", "×", actions.hide, { "aria-label": word("hide"), title: word("hide"), "data-focus": "hide" }),
    poll.intro && poll.open && h("p.lab-soft", worded(poll.intro)),
    h("p.class-question", worded(poll.question)),
    poll.options.map((words, at) => option(poll, at, worded(words), choose)),
    h("footer", h("span", { role: "status", tabindex: -1, "data-focus": poll.open ? "status" : "next" }, status),
      teaching && poll.open && button("class-plain", word("cancel"), actions.putAway, { title: word("cancel_help"), "data-focus": "cancel" }), teaching && next));
}
