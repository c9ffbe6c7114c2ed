// Python, away from the page's own thread. Everything that it fetches lies beside this file.

import type { loadPyodide } from "pyodide";
import { holds, interruptBuffer } from "./lifeline";
import type { FromWorker, Request, ToWorker } from "./messages";

type Answer = (request: Request, lifeline: string) => FromWorker;

const here = (name: string) => new URL(name, import.meta.url).href;
const send = (message: FromWorker) => postMessage(message);
const report = (progress: string, done?: number) => send({ progress, done: done ?? null });
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

async function download(name: string, count: (bytes: number) => void): Promise<Uint8Array> {
  const response = await fetch(here(name));
  if (!response.ok || !response.body) throw new Error(name);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

// An import cannot wait for a promise, and a worker is allowed to block.
function downloadNow(name: string, size: number): Uint8Array | undefined {
  const what = name.endsWith(".zip") ? name.slice(0, -4) : "a search table";
  send({ progress: `Fetching ${what} (${megabytes(size)})`, done: null });
  const request = new XMLHttpRequest();
  request.open("GET", here(`files/${name}`), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  send({ progress: `Loading ${what}`, done: null });
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

async function start(libraries: string[], canInterrupt: boolean): Promise<Answer> {
  const sizes: Record<string, number> = await (await fetch(here("files.json"))).json();
  const names = ["puzzles", ...libraries].map((library) => `${library}.zip`);
  const total = names.reduce((sum, name) => sum + (sizes[name] ?? 0), 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    const progress = received < total ? "Fetching Python" : "Starting Python";
    send({ progress, done: (0.7 * received) / total });
  };
  const runtime: { loadPyodide: typeof loadPyodide } = await import(here("pyodide/pyodide.mjs"));
  // Pyodide waits for ever if it cannot fetch this, so we look for it too.
  const wasm = fetch(here("pyodide/pyodide.asm.wasm"), { method: "HEAD" }).then((response) => {
    if (!response.ok) throw new Error("Python");
  });
  const [python, , ...archives] = await Promise.all([
    runtime.loadPyodide({ indexURL: here("pyodide/"), stdin: () => null }),
    wasm,
    ...names.map((name) => download(`files/${name}`, count)),
  ]);
  send({ progress: "Loading the libraries", done: 0.85 });
  const atHand = new Map(names.map((name, index) => [name, archives[index]]));
  python.unpackArchive(archives[0] as Uint8Array, "zip", { extractDir: "/puzzles" });
  python.runPython("import os, sys; os.chdir('/puzzles'); sys.path.insert(0, '/puzzles')");
  python
    .pyimport("docs.live.downloads")
    .install(
      (name: string) => atHand.get(name) ?? downloadNow(name, sizes[name] ?? 0),
      python.toPy(Object.keys(sizes)),
    );
  for (const library of libraries) python.pyimport(library);
  const { handle } = python.pyimport("docs.live.requests");
  return (request, lifeline) => {
    if (canInterrupt) python.setInterruptBuffer(interruptBuffer(lifeline));
    return JSON.parse(handle(JSON.stringify(request), report));
  };
}

let answer: Answer;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("libraries" in data) {
      // This lifeline is never cut, so it shows whether the browser lets us see one at all.
      answer = await start(data.libraries, holds(data.lifeline));
      send({ ready: true });
    } else send(answer(data.request, data.lifeline));
  } catch (error) {
    send({ failed: String(error).trim().split("\n").at(-1) ?? "" });
  }
});
