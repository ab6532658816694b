// Pyodide refuses a worker in which `importScripts` works, so this must run before it loads.
Object.assign(self, {
  importScripts() {
    throw new TypeError("Scripts cannot be imported here.");
  },
});
