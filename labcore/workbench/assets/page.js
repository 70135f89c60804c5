// The workbench on a page of its own, whose runs came with it. labcore/workbench/page.py writes that page.

import { button, h } from "./dom.js";
import { holdTexts } from "./pool.js";
import { sketch } from "./sketch.js";
import { Workbench } from "./workbench.js";

const { runs, opening, texts, strings, language } = JSON.parse(document.getElementById("runs").textContent);
holdTexts(texts);
const chips = runs.map(({ label }, at) => button("wb-chip", label, () => show(at)));
if (runs.length > 1) document.body.append(h("nav.wb-chips", chips));
const workbench = runs.length && new Workbench(document.body, sketch, {});

function show(chosen) {
  for (const [at, chip] of chips.entries()) chip.setAttribute("aria-pressed", at === chosen);
  workbench.update({ view: runs[chosen].view, subject: String(chosen), family: chosen, strings, language }, null, true);
}

if (workbench) show(opening);
