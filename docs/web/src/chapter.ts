// A page's Python examples, made editable and runnable where they stand.

import { button, element, figure } from "./dom";
import { Example, type Surroundings } from "./example";
import type { Asked, Output } from "./messages";
import { Halted, Python } from "./python";
import { type Found, Search, type Searcher } from "./search";
import { guardDoubleClicks, holding } from "./steady";

interface Result {
  outputs: Output[];
  first: number[];
  search?: Found;
}

const SIGNS: Record<string, string> = { right: "✓ ", wrong: "✗ " };
const LABEL = /(\[\d+\])/;

export function shown({ kind, text, svg }: Output): HTMLElement {
  if (svg) return figure(svg, text);
  const tag = kind === "text" || kind === "error" ? "pre" : "p";
  return element(tag, { class: `live-${kind}` }, (SIGNS[kind] ?? "") + text);
}

class Page implements Surroundings, Searcher {
  /** Edits last as long as the tab, unless the browser forbids that. */
  readonly store: Storage | undefined;
  private readonly python: Python;
  private readonly examples: Example[];
  private readonly searches: Search[];
  private queue = Promise.resolve();

  constructor(hosts: HTMLElement[], libraries: string[]) {
    this.python = new Python(libraries);
    this.python.onRetry = () => this.python.start();
    try {
      this.store = sessionStorage;
    } catch {
      this.store = undefined;
    }
    this.examples = hosts.map((host, index) => new Example(host, index, this));
    const searches = document.querySelectorAll<HTMLElement>(".live-search");
    this.searches = [...searches].map((host) => new Search(host, this));
    for (const example of this.examples) {
      example.showAsPrinted();
      example.host.addEventListener("input", () => this.python.start());
    }
  }

  /** Only Python knows which earlier examples are needed, so all of them count. */
  basis({ index, kind }: Example): string {
    const matters = (other: Example) =>
      other.index === index ||
      (kind !== "exercise" && other.kind === "source") ||
      (kind === "example" && other.kind === "example" && other.index < index);
    const edits = this.examples.filter((other) => matters(other) && other.isEdited);
    return edits.map((each) => each.label + each.cell.code).join("\0");
  }

  changed(): void {
    for (const each of [...this.examples, ...this.searches]) each.refresh();
  }

  sourceEdits(): string {
    const edits = this.examples.filter((each) => each.kind === "source" && each.isEdited);
    return edits.map((each) => each.label + each.cell.code).join("\0");
  }

  async step(asked: Asked) {
    const cells = this.examples.map((each) => each.cell);
    this.python.onRetry = () => this.python.start();
    try {
      const reply = await this.python.ask<Result>({ kind: "step", cells, asked });
      return { said: this.said(reply.outputs), found: reply.search };
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      return { said: [shown({ kind: "note", text: error.message })] };
    }
  }

  run(example: Example): void {
    if (example.isRunning) return;
    example.begin();
    this.python.onRetry = () => this.run(example);
    this.queue = this.queue.then(() => this.perform(example));
  }

  stop(): void {
    this.python.stop();
  }

  private async perform(example: Example): Promise<void> {
    if (!example.isRunning) return;
    const [cells, basis] = [this.examples.map((each) => each.cell), this.basis(example)];
    try {
      const { outputs, first } = await this.python.ask<Result>({
        kind: "run",
        cells,
        index: example.index,
      });
      const others = first.map((index) => `[${index + 1}]`).join(" ");
      example.finish(this.said(outputs, example), basis, others ? `ran ${others} first` : "ran");
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      // Python can no longer reply, but it last said which edit it was running.
      const words = this.python.bar.querySelector("[role=status]")?.textContent ?? "";
      const ending = LABEL.test(words)
        ? this.blame(`Stopped while ${words.toLowerCase()}.`, example)
        : shown({ kind: "note", text: error.message });
      if (example.isRunning) example.finish([...this.said(error.outputs, example), ending], basis);
      for (const each of this.examples.filter((each) => each.isRunning)) {
        each.finish([shown({ kind: "note", text: error.message })], this.basis(each));
      }
    }
  }

  private said(outputs: Output[], victim?: Example): HTMLElement[] {
    return outputs.map((each) =>
      each.kind === "blame" ? this.blame(each.text, victim) : shown(each),
    );
  }

  /** Each block that the text names gets a link, and a Reset that also tries `victim` again. */
  private blame(text: string, victim?: Example): HTMLElement {
    const parts = text.split(LABEL);
    const named = this.examples.filter((each) => parts.includes(each.label));
    const linked = parts.map((part) => {
      const block = named.find((each) => each.label === part);
      return block ? element("a", { href: `#${block.host.id}` }, part) : part;
    });
    const resets = named.map((block) =>
      button(`Reset ${block.label}`, () => {
        if (!victim) return block.reset();
        holding(victim.host, () => block.reset());
        victim.focus();
        this.run(victim);
      }),
    );
    return element("p", { class: "live-blame" }, ...linked, ...resets);
  }
}

export function enliven(hosts: HTMLElement[], libraries: string[]): void {
  guardDoubleClicks();
  new Page(hosts, libraries);
}
