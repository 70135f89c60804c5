// Streamlit names an upload after its webkitRelativePath, which a browser fills for a chosen folder and leaves empty
// for a dropped one. Its dropzone does note each dropped file's place, as relativePath, so that is passed on.
const NAME = "webkitRelativePath";

export default function () {
  const native = Object.getOwnPropertyDescriptor(File.prototype, NAME);
  if (!native) return undefined;
  Object.defineProperty(File.prototype, NAME, {
    ...native,
    get() {
      return native.get.call(this) || (this.relativePath ?? "").replace(/^\.?\//, "");
    },
  });
  return () => Object.defineProperty(File.prototype, NAME, native);
}
