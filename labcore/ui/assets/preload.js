// Links the style sheet, and loads the workbench's libraries while the visitor reads or the server warms up.

const SKETCH = "---\nconfig:\n  layout: dagre\n---\nflowchart TD\na --> b";

export default function ({ data: [data] }) {
  if (window.labPreloading) return;
  const entry = document.querySelector('script[src*="static/js/"]').src;
  document.body.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("../../lab/style.css", entry) }));
  const asset = (name) => import(new URL(`../../lab/assets/${name}`, entry).href);
  const load = async () => {
    const [{ libraries }] = await Promise.all([asset("libraries.js"), asset("workbench.js")]);
    const { mermaid, plotly } = libraries(data);
    // Mermaid fetches its parser and its layout only when it first draws.
    await Promise.all([plotly, mermaid.then((ready) => ready.render("preload", SKETCH))]);
  };
  window.labPreloading = load().catch(() => {}); // the workbench reports a library that is missing
}
