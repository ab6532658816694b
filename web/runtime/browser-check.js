// Takes the page's notice away in a browser that can run the site. Every browser must be able to
// read this file, so it is in ES5.

if (
  // Chrome 110, Firefox 115
  "toSorted" in Array.prototype &&
  // Safari 16.4
  "DecompressionStream" in window &&
  // Pyodide's exceptions. Some locked-down browsers have no WebAssembly at all.
  typeof WebAssembly === "object" &&
  "Tag" in WebAssembly
) {
  document.body.removeChild(/** @type {Node} */ (document.getElementById("cannot-run")));
}
