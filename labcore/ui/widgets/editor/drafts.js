// This tab's drafts, which outlive their pages. They keep up with other tabs, and send what an earlier page still held.

import { Draft, post } from "./draft.js";
import { allHeld, release } from "./held.js";

const drafts = new Map();
const channel = new BroadcastChannel("superstep-lab.drafts");
const onScreen = () => [...drafts.values()].filter((draft) => draft.listeners.size);

function refresh(name, except) {
  for (const draft of onScreen()) if (draft !== except && draft.identity.name === name) draft.sync();
}

function saved(draft) {
  channel.postMessage(draft.identity.name);
  refresh(draft.identity.name, draft);
}

// `owner` is the mark of a person, so one person's draft is never another's.
export function draftFor({ owner, name, token }) {
  const id = `${owner} ${name}`;
  if (!drafts.has(id)) {
    drafts.set(id, new Draft({ owner, name, token }, saved));
    const [newest, ...older] = allHeld().filter((entry) => entry.owner === owner && entry.name === name);
    if (newest) drafts.get(id).resume(newest.edit);
    for (const entry of older) post(entry).then(({ onDisk, trouble }) => (onDisk || trouble === "other_person") && release(entry));
  }
  return drafts.get(id);
}

const leave = () => drafts.forEach((draft) => draft.syncBeforeLeaving());
const comeBack = () => onScreen().forEach((draft) => draft.sync());

channel.onmessage = ({ data }) => document.hidden || refresh(data);
addEventListener("focus", comeBack);
addEventListener("blur", leave);
addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
addEventListener("beforeunload", (event) => [...drafts.values()].some((draft) => draft.isUnsaved && !draft.isHeld) && event.preventDefault());
for (const entry of allHeld()) draftFor(entry);
