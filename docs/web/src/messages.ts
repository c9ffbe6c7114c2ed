// What passes between a page and the worker that runs Python.

export type State = Record<string, string>;

export interface Cell {
  kind: string;
  code: string;
  original: string;
}

/** One step of a puzzle's search, with some switches on. */
export interface Asked {
  puzzle: string;
  case: string;
  on: string[];
  index: number;
}

/** A piece of what a run shows. */
export interface Output {
  kind: "text" | "picture" | "error" | "note" | "right" | "wrong" | "blame";
  text: string;
  svg?: string;
}

export type Request =
  | { kind: "run"; cells: Cell[]; index: number }
  | { kind: "step"; cells: Cell[]; asked: Asked }
  | { kind: "model"; code: string; args: string; on: string }
  | { kind: "model step"; index: number }
  | { kind: "edit"; puzzle: string; state: State; action: string[] | null }
  | { kind: "answer"; puzzle: string; state: State; inFull: boolean };

export type Task = { libraries: string[] } | { request: Request };

export type ToWorker = Task & { lifeline: string };

export type FromWorker =
  | { progress: string; done: number | null }
  | { output: Output }
  | { ready: true }
  | { reply: unknown }
  | { stopped: true }
  | { failed: string };
