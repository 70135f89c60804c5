// Where this tab is, as a class shares it: the page, the address without what is each viewer's own, and the step.

import * as address from "../../workbench/assets/address.js";

const valuesOf = (place) => Object.fromEntries(new URLSearchParams(place.query));

export function here() {
  address.notice();
  const shared = Object.entries(address.params()).filter(([name]) => name !== "step" && !address.personal.includes(name));
  return { page: address.page(), query: address.queryOf(Object.fromEntries(shared)), step: address.step() };
}

export function isAt(place) {
  const { page, query, step } = here();
  return page === place.page && query === address.queryOf(valuesOf(place)) && step === place.step;
}

export function go(place) {
  address.go(place.page, { ...valuesOf(place), step: place.step === null ? null : String(place.step) });
}
