// Pyodide, from the folder that the build has put it in.

import type { loadPyodide, PyodideAPI } from "pyodide";

declare const RUNTIME: string;

const indexURL = new URL(RUNTIME, import.meta.url).href;

/** Pyodide waits for ever if it cannot fetch or compile its WebAssembly, so we watch that step. */
function failureToCompile(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiate(...given);
      made.catch(reject);
      return made;
    };
  });
}

async function load(): Promise<PyodideAPI> {
  const [loader, core] = [import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)];
  core.catch(() => {}); // it is awaited only once the other downloads have begun
  const pyodide: { loadPyodide: typeof loadPyodide } = await loader;
  return pyodide.loadPyodide({
    indexURL,
    stdin: () => null,
    createPyodideModule: async (settings) => (await core).default(settings),
  });
}

export const loadRuntime = () => Promise.race([failureToCompile(), load()]);
