// Streamlit runs this on every change of data. There is one bar a tab, and it outlives the pages.

export default function ({ data }) {
  const root = new URL("../../", document.querySelector('script[src*="static/js/"]').src);
  window.labClassBar ??= import(new URL("lab/assets/class_bar.js", root).href).then(({ ClassBar }) => new ClassBar(root));
  window.labClassBar.then((bar) => bar.update(data));
}
