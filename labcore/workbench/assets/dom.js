// Builds elements. Strings always become text nodes, so a user's text can never become markup.

export function h(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  for (const child of children.flat(3)) {
    if (child === null || child === undefined || child === false || child === "") continue;
    if (child instanceof Node || typeof child !== "object") element.append(child);
    else for (const [name, value] of Object.entries(child)) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value); // as a property, a result of false would cancel the event
      else element.setAttribute(name, value);
    }
  }
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

export function button(spec, label, onclick, attributes = {}) {
  return h(`button.${spec}`, { type: "button", onclick, ...attributes }, label);
}

// A <details> whose body is built on first opening, which keeps a scrub step cheap.
export function fold(summary, build) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => details.append(h(".wb-fold", build())), { once: true });
  return details;
}

// Text in which `backticks` mark code.
export function rich(text) {
  return text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
}

// How much larger than usual everything is drawn, as for a projector.
export function zoom(element) {
  return Number(getComputedStyle(element).getPropertyValue("--wb-scale")) || 1;
}

export function words(strings) {
  const number = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, strings.thousands);
  const say = (key, values = {}) => {
    const template = (values.count === 1 && strings[`${key}_one`]) || strings[key];
    if (template === undefined) throw new Error(`Missing string: workbench.${key}`);
    return template.replace(/\{(\w+)\}/g, (_, name) => (typeof values[name] === "number" ? number(values[name]) : values[name]));
  };
  return Object.assign(say, { number, strings });
}
