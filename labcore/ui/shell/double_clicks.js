// A double click is one press. Its second click would land on whatever the first has put there: the next row's Delete,
// or "End the poll". Buttons that are meant to be pressed in a row, and those that Back undoes, are left alone.

const REPEATABLE = '.knobs, .wb, [data-address], [data-repeats], [data-testid="stNumberInput"]';
const REPLACED = '[class*="st-key-once-"]'; // see widgets/once.py

let pressed;

addEventListener("click", (event) => {
  const button = event.target.closest?.("button");
  if (button && event.detail > 1 && !button.closest(REPEATABLE)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  pressed = button?.closest(REPLACED);
}, true);

// The keyboard keeps its place on a button that its own press has replaced.
addEventListener("lab-drawn", () => requestAnimationFrame(() => {
  if (document.activeElement === document.body) pressed?.querySelector("button")?.focus({ preventScroll: true });
}));
