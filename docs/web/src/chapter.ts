// A page's Python examples, made editable and runnable where they stand.

import type { EditorView } from "@codemirror/view";
import { box, button, element, figure } from "./dom";
import { editor } from "./editor";
import type { Cell } from "./messages";
import { Halted, Python } from "./python";

interface Output {
  kind: "text" | "picture" | "error" | "note" | "right" | "wrong";
  text: string;
  svg?: string;
}

interface Result {
  outputs: Output[];
  first: number[];
}

const SIGNS: Record<string, string> = { right: "✓ ", wrong: "✗ " };

function shown({ kind, text, svg }: Output): HTMLElement {
  if (svg) return figure(svg, text);
  const tag = kind === "text" || kind === "error" ? "pre" : "p";
  return element(tag, { class: `live-${kind}` }, (SIGNS[kind] ?? "") + text);
}

class Example {
  private readonly kind: string;
  private readonly original: string;
  private readonly printed: string;
  private readonly view: EditorView;
  private readonly output = element("div", { class: "live-output", "aria-live": "polite" });
  private readonly remark = element("span", { class: "live-remark" });
  private readonly runButton: HTMLButtonElement;
  private readonly resetButton = button("Reset", () => this.reset());
  private readonly key: string;

  constructor(
    private readonly host: HTMLElement,
    readonly index: number,
    private readonly page: Page,
  ) {
    const { kind = "", code = "", printed = "" } = host.dataset;
    [this.kind, this.original, this.printed] = [kind, code, printed];
    this.key = `${location.pathname} ${code}`;
    const name = `[${index + 1}] ${kind[0]?.toUpperCase()}${kind.slice(1)}`;
    const run = () => page.run(this);
    const saved = page.store?.getItem(this.key) ?? code;
    this.view = editor(saved, `${name}, Python`, { run, change: () => page.changed(this) });
    this.runButton = button("", () => (this.isRunning ? page.python.stop() : run()), {
      class: "live-button live-main",
      title: "Shift+Enter",
    });
    const title = element("span", { class: "live-title" }, name);
    const bar = box("live-bar", title, this.remark, this.resetButton, this.runButton);
    host.replaceChildren(bar, this.view.dom, this.output);
    this.view.contentDOM.addEventListener("input", () => page.python.start());
    this.finish(this.asPrinted());
    this.changed();
  }

  get cell(): Cell {
    return { kind: this.kind, code: this.view.state.doc.toString(), original: this.original };
  }

  get isRunning(): boolean {
    return this.host.getAttribute("aria-busy") === "true";
  }

  begin(): void {
    this.host.setAttribute("aria-busy", "true");
    this.runButton.textContent = "Stop";
  }

  finish(outputs: Output[], remark = ""): void {
    this.host.setAttribute("aria-busy", "false");
    this.runButton.textContent = this.kind === "exercise" ? "Check" : "Run";
    this.remark.textContent = remark;
    this.output.replaceChildren(...outputs.map(shown));
    this.output.classList.remove("live-stale");
  }

  private asPrinted(): Output[] {
    return this.printed ? [{ kind: "text", text: this.printed }] : [];
  }

  /** What it showed may no longer follow from the page. */
  outdate(): void {
    if (!this.remark.textContent?.startsWith("ran")) return;
    this.remark.textContent = "run it again";
    this.output.classList.add("live-stale");
  }

  changed(): void {
    const { code } = this.cell;
    const isEdited = code !== this.original;
    this.resetButton.hidden = !isEdited;
    this.remark.textContent = isEdited ? "edited" : "";
    this.output.classList.toggle("live-stale", isEdited);
    if (isEdited) this.page.store?.setItem(this.key, code);
    else this.page.store?.removeItem(this.key);
  }

  private reset(): void {
    if (this.isRunning) this.page.python.stop();
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: this.original },
    });
    this.finish(this.asPrinted());
    this.runButton.focus();
  }
}

class Page {
  readonly python: Python;
  /** Edits last as long as the tab, unless the browser forbids that. */
  readonly store: Storage | undefined;
  private readonly examples: Example[];
  private queue = Promise.resolve();

  constructor(hosts: HTMLElement[], libraries: string[]) {
    this.python = new Python(libraries);
    try {
      this.store = sessionStorage;
    } catch {
      this.store = undefined;
    }
    this.examples = hosts.map((host, index) => new Example(host, index, this));
  }

  changed(example: Example): void {
    example.changed();
    const affected = { source: 0, example: example.index + 1 }[example.cell.kind];
    for (const each of affected === undefined ? [] : this.examples.slice(affected)) each.outdate();
  }

  run(example: Example): void {
    if (example.isRunning) return;
    example.begin();
    this.python.onRetry = () => this.run(example);
    this.queue = this.queue.then(() => this.perform(example));
  }

  private async perform(example: Example): Promise<void> {
    if (!example.isRunning) return;
    const cells = this.examples.map((each) => each.cell);
    try {
      const { outputs, first } = await this.python.ask<Result>({
        kind: "run",
        cells,
        index: example.index,
      });
      const others = first.map((index) => `[${index + 1}]`).join(" ");
      example.finish(outputs, others ? `ran, after ${others}` : "ran");
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      for (const each of this.examples.filter((each) => each.isRunning)) {
        each.finish([{ kind: "note", text: error.message }]);
      }
    }
  }
}

export function enliven(hosts: HTMLElement[], libraries: string[]): void {
  const page = new Page(hosts, libraries);
  page.python.onRetry = () => page.python.start();
}
