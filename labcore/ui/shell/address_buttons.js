// Carries out the buttons of widgets/controls.py. Besides its `changes`, a button's order may have:
//   only   the names that stay, apart from the viewer's own; every other is removed
//   pin    the page's defaults: the present settings become the pinned run
//   unpin  true
//   step   a step to show
//   point  a `panel` of the workbench to bring into view, and perhaps the `heading` of a key or a fold in it

import * as address from "../../workbench/assets/address.js";

const unpinned = () => address.without((name) => name.split(".")[0] !== "vs");

function pointAt({ panel, heading }) {
  const body = document.querySelector(`.wb-${panel}`);
  body.parentElement.scrollIntoView({ block: "nearest" });
  const label = [...body.querySelectorAll("summary, .wb-key")].find((each) => each.textContent.split(" · ")[0] === heading);
  const part = label?.closest(".wb-card, details");
  if (!part) return;
  const reveal = () => {
    // Its end, where the result is, if it is too tall to be seen whole.
    const { top, bottom } = part.getBoundingClientRect();
    const room = body.getBoundingClientRect();
    body.scrollTop += part.open ? top - room.top : Math.max(top - room.top, bottom - room.bottom);
    part.animate({ outline: ["2px solid var(--lab-accent)", "2px solid transparent"] }, 1500);
  };
  if (part.open !== false) return reveal();
  part.addEventListener("toggle", reveal, { once: true }); // a fold is filled when it opens
  part.open = true;
}

function carryOut({ changes, only, pin, unpin, step, point }) {
  if (step !== undefined) {
    dispatchEvent(new CustomEvent("lab-step", { detail: step }));
    return document.querySelector(".wb").scrollIntoView({ block: "center" });
  }
  const pinned = pin && Object.entries({ ...pin, ...address.settings() }).map(([name, value]) => [`vs.${name}`, value]);
  address.change({
    ...(only && address.without((name) => only.includes(name) || address.personal.includes(name))),
    ...((pin || unpin) && unpinned()),
    ...(pin && { vs: "1", ...Object.fromEntries(pinned) }),
    ...changes,
  });
  if (!point) return;
  if (document.querySelector(".wb[data-painted]")) pointAt(point);
  else addEventListener("lab-painted", () => pointAt(point), { once: true });
}

let pressed;

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button[data-address]");
  pressed = button?.dataset.key;
  if (!button) return;
  const menu = button.closest("details.knob-dropdown");
  if (menu) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
  carryOut(JSON.parse(button.dataset.address));
});

// A plain link to another page of the lab would load the whole of Streamlit again.
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[data-page]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  address.go(link.dataset.page, Object.fromEntries(new URL(link.href).searchParams));
  document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
});

// A button that is drawn again is a new element, and the keyboard would lose its place.
addEventListener("lab-drawn", () => requestAnimationFrame(() => {
  if (pressed && document.activeElement === document.body) document.querySelector(`button[data-key="${CSS.escape(pressed)}"]`)?.focus({ preventScroll: true });
}));
