// Under Node: compile a folder with the Python that the browser will run, to spare it the work.

import type { loadPyodide } from "pyodide";

declare const process: { argv: string[] };

const [, , runtime = "", folder = "", ...options] = process.argv;
const pyodide: { loadPyodide: typeof loadPyodide } = await import(runtime);
const python = await pyodide.loadPyodide();
python.pyimport("warnings").simplefilter("ignore"); // they are about others' code
python.mountNodeFS("/puzzles", folder);
python.pyimport("sys").argv = python.toPy(["compileall", ...options, "/puzzles"]);
if (!python.pyimport("compileall").main()) throw new Error(`${folder} does not compile`);
