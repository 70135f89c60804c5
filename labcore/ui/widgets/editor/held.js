// Edits that the store has yet to confirm, in the browser's storage: one entry for each draft and writer.

import { root } from "../../../workbench/assets/address.js";

const PREFIX = `superstep-lab.held ${root.pathname} `;
const keyOf = ({ owner, name, edit }) => `${PREFIX}${owner} ${name} ${edit.writer}`;

function read(key) {
  try {
    const entry = JSON.parse(localStorage.getItem(key));
    return entry.edit.seen && entry.edit.value ? entry : null;
  } catch {
    return null;
  }
}

// False if the storage is blocked or full.
export function hold(order) {
  try {
    localStorage.setItem(keyOf(order), JSON.stringify({ ...order, at: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

// Unless its writer, in another tab, has gone on since.
export function release(order) {
  const { writer, seen } = order.edit;
  if (read(keyOf(order))?.edit.seen[writer] <= seen[writer]) localStorage.removeItem(keyOf(order));
}

// The newest first.
export function allHeld() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map(read).filter(Boolean).sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}
