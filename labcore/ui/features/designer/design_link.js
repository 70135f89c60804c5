// Keeps the design in the address, in the format of labcore/designer/links.py.

import { whole, withoutDefaults } from "../../designer_editor/edits.js";
import { LinkedBar } from "../../widgets/editor/linked_bar.js";
import { same } from "../../widgets/editor/values.js";

const FORMAT = "1.";
const KEPT_BY_0_1 = "superstep-lab.designer"; // designs as links have them, the latest last

const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

async function pack(design) {
  const bytes = new Uint8Array(await through(JSON.stringify(withoutDefaults(design)), new CompressionStream("deflate")).arrayBuffer());
  return FORMAT + btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.slice(FORMAT.length).replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  return whole(await through(bytes, new DecompressionStream("deflate")).json());
}

export default class extends LinkedBar {
  rest = 400;

  async addressOf({ design }) {
    const template = this.data.starts.find(({ value }) => same(value.design, design));
    return template ? { start: this.data.link.templates[this.data.starts.indexOf(template)] } : { design: await pack(whole(design)) };
  }

  opened() {
    super.opened();
    this.inheriting ??= this.inherit().catch(() => {}); // the storage may be blocked
  }

  async inherit() {
    const found = await Promise.allSettled((localStorage.getItem(KEPT_BY_0_1) ?? "").split(" ").filter(Boolean).map(unpack));
    const versions = found.filter(({ value }) => value).map(({ value }) => ({ design: value }));
    if (!versions.length) return;
    this.draft.inherit(versions);
    if (this.draft.isHeld) localStorage.removeItem(KEPT_BY_0_1);
  }
}
