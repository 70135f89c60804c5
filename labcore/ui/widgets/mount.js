// Streamlit runs this whenever a part's data changes. The part is a module's default class, served from /lab/assets.

const mounted = new WeakMap();

export default function ({ data: bytes, parentElement, setStateValue }) {
  const [head, ...lines] = new TextDecoder().decode(bytes).split("\n");
  const { module, parameters, data } = JSON.parse(head);
  globalThis.labParameters = parameters;
  if (!mounted.has(parentElement)) {
    const url = new URL(`../../lab/assets/${module}`, document.querySelector('script[src*="static/js/"]').src);
    mounted.set(parentElement, import(url.href).then((loaded) => new loaded.default(parentElement, data)));
  }
  const part = mounted.get(parentElement);
  part.then((ready) => ready.update(data, lines, setStateValue));
  return () => {
    // Streamlit also calls this when newer data overtakes this call's, and then the part must stay.
    if (parentElement.isConnected || !mounted.delete(parentElement)) return;
    part.then((ready) => ready.destroy?.());
  };
}
