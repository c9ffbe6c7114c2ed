// What passes between a page and the worker that runs Python.

export type State = Record<string, string>;

export interface Cell {
  kind: string;
  code: string;
  original: string;
}

export type Request =
  | { kind: "run"; cells: Cell[]; index: number }
  | { kind: "edit"; puzzle: string; state: State; action: string[] | null }
  | { kind: "answer"; puzzle: string; state: State };

export type ToWorker = { libraries: string[] } | { request: Request };

export type FromWorker =
  | { progress: string; done: number | null; loading: boolean }
  | { ready: true }
  | { reply: unknown }
  | { failed: string };
