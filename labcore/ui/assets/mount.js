// Streamlit runs this on every change of data or theme. The rest is served as modules from /lab/assets.

const mounted = new WeakMap();

export default function ({ data: lines, parentElement, setStateValue }) {
  const [settings, view, other] = new TextDecoder().decode(lines).split("\n");
  const data = { ...JSON.parse(settings), view, other };
  if (!mounted.has(parentElement)) {
    const entry = document.querySelector('script[src*="static/js/"]').src;
    const loading = import(new URL("../../lab/assets/workbench.js", entry).href);
    mounted.set(parentElement, loading.then(({ Workbench }) => new Workbench(parentElement, data)));
  }
  const workbench = mounted.get(parentElement);
  workbench.then((ready) => ready.update(data, setStateValue));
  return () => {
    mounted.delete(parentElement);
    workbench.then((ready) => ready.destroy());
  };
}
