// Where this tab is (page, settings and step), and how to take it somewhere else without loading the app again.

const WORKBENCH = ".wb[data-painted]";
const ARRIVAL_MILLISECONDS = 20000;

export class Places {
  constructor(root) {
    Object.assign(this, { root, private: [], personal: [] });
    // Once the reader takes over, a step that is still on its way is dropped.
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, (event) => event.target.closest?.(".class-bar") || (this.arriving = null), true);
    }
  }

  here() {
    const query = new URLSearchParams(location.search);
    const step = document.querySelector(WORKBENCH)?.dataset.frame ?? query.get("step") ?? "";
    for (const name of this.personal) query.delete(name);
    const page = location.pathname.slice(this.root.pathname.length).replace(/^home$|\/$/, "");
    return { page, query: query.toString(), step: /^\d{1,6}$/.test(step) ? Number(step) : null };
  }

  shareable() {
    const here = this.here();
    return this.private.includes(here.page) ? null : here;
  }

  showsRunOf(place) {
    const sorted = (query) => String([...new URLSearchParams(query)].sort());
    const here = this.here();
    return here.page === place.page && sorted(here.query) === sorted(place.query);
  }

  isAt(place) {
    return this.showsRunOf(place) && (place.step === null || this.here().step === place.step);
  }

  go(place) {
    if (!this.showsRunOf(place)) {
      const url = new URL(`${place.page}?${place.query}`, this.root);
      const own = new URLSearchParams(location.search);
      for (const name of this.personal) if (name !== "step" && own.has(name)) url.searchParams.set(name, own.get(name));
      if (place.step !== null) url.searchParams.set("step", place.step);
      history[url.pathname === location.pathname ? "replaceState" : "pushState"](history.state, "", url);
      dispatchEvent(new PopStateEvent("popstate")); // Streamlit reruns from the address, as it does for Back
    }
    this.arriving = { step: place.step, until: Date.now() + ARRIVAL_MILLISECONDS };
    this.holdStep();
  }

  // The run may not be painted yet, and a new run resets the scrubber, so the step is held for a while.
  holdStep() {
    const { step = null, until } = this.arriving ?? {};
    const frame = document.querySelector(WORKBENCH)?.dataset.frame;
    if (step === null || Date.now() > until || frame === undefined || Number(frame) === step) return;
    dispatchEvent(new CustomEvent("lab-step", { detail: step }));
  }
}
