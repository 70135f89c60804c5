// Mermaid comes from Streamlit's own files and Plotly from the plotly package, so nothing is fetched from the web.

let loaded;

export function libraries({ mermaid, plotly }) {
  const root = new URL("../../", import.meta.url);
  loaded ??= {
    mermaid: import(new URL(mermaid, root).href).then((module) => module.default),
    plotly: new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: new URL(plotly, root), onerror: reject });
      script.onload = () => resolve(window.Plotly);
      document.head.append(script);
    }),
  };
  return loaded;
}
