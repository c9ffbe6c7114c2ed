// Python, away from the page's own thread.

import { unzipSync } from "fflate";
import * as files from "./files";
import { holds, interruptBuffer } from "./lifeline";
import type { FromWorker, Request, ToWorker } from "./messages";
import { loadRuntime } from "./runtime";

type Answer = (request: Request, lifeline: string) => FromWorker;

const send = (message: FromWorker) => postMessage(message);
const report = (progress: string, done?: number) => send({ progress, done: done ?? null });
const echo = (json: string) => send({ output: JSON.parse(json) });

function fetchLate(name: string): Uint8Array | undefined {
  const what = name.endsWith(".zip") ? name.slice(0, -4) : "a search table";
  report(`Fetching ${what} (${(files.sizeOf(name) / 1e6).toFixed(1)} MB)`);
  const data = files.downloadNow(name);
  report(`Loading ${what}`);
  return data;
}

async function start(libraries: string[], canInterrupt: boolean): Promise<Answer> {
  const names = ["puzzles", ...libraries].map((library) => `${library}.zip`);
  const total = names.reduce((sum, name) => sum + files.sizeOf(name), 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    report(received < total ? "Fetching Python" : "Starting Python", (0.7 * received) / total);
  };
  const downloads = names.map((name) => files.download(name, count));
  // Python's own unzipping would take half a second, and could not begin until it had started.
  const unzipped = downloads[0]?.then((archive) => unzipSync(archive));
  const [python, ours, ...archives] = await Promise.all([loadRuntime(), unzipped, ...downloads]);
  report("Loading the libraries", 0.85);
  const atHand = new Map(names.map((name, index) => [name, archives[index]]));
  for (const [path, data] of Object.entries(ours ?? {})) {
    python.FS.mkdirTree(`/puzzles/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/puzzles/${path}`, data);
  }
  python.runPython("import os, sys; os.chdir('/puzzles'); sys.path.insert(0, '/puzzles')");
  python
    .pyimport("docs.live.downloads")
    .install((name: string) => atHand.get(name) ?? fetchLate(name), python.toPy(files.names));
  for (const library of libraries) python.pyimport(library);
  const { handle } = python.pyimport("docs.live.requests");
  return (request, lifeline) => {
    if (canInterrupt) python.setInterruptBuffer(interruptBuffer(lifeline));
    return JSON.parse(handle(JSON.stringify(request), report, echo));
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
