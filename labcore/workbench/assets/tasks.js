// What a superstep ran besides its nodes' one attempt each: `@task` calls, error handlers, retries and kept results.

import { fold, h, rich } from "./dom.js";

const MOST = 5; // the changes to the state come after these, and must stay in sight

export function taskCards(step, values, say) {
  const row = (label, value) => h(".wb-row", h("span.wb-label", say(`task.${label}`)), h(".wb-value", value));
  const failure = (error) => h("span", h("code", error.type), " ", values.text(error.message.split("\nFor troubleshooting")[0]));
  const sentence = (key, task) => h("div", rich(say(`task.${key}`, { node: task.node, parent: step.tasks[task.parent]?.node })));

  function card(task) {
    const failed = step.tasks[task.parent]?.error;
    const call = task.kind === "call";
    return h(".wb-card", { "data-task": task.node },
      task.kind !== "node" && sentence(task.kind, task),
      task.reused && sentence(task.reused, task),
      task.retries.length > 0 && sentence("retried", task),
      task.kind === "handler" && failed && row("raised", failure(failed)),
      call && row("arguments", values.show(task.input)),
      task.retries.length > 0 && row("attempts", values.list(task.retries, 3, (error) => h(".wb-item", failure(error)))),
      call && task.status === "done" && row("result", values.show(task.returned)),
      call && task.error && row("raised", failure(task.error)));
  }

  const told = step.tasks.filter((task) => task.kind !== "node" || task.reused || task.retries.length);
  return [told.slice(0, MOST).map(card),
    told.length > MOST && fold(say("task.more", { count: told.length - MOST }), () => told.slice(MOST).map(card))];
}
