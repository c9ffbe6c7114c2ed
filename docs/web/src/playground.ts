// What the playgrounds share: a state that lives in the address, and Python's answer to it.

import { type Section, section } from "./answers";
import { box, button, element, labelled, menu } from "./dom";
import type { State } from "./messages";
import { Halted, Python } from "./python";

interface Reply {
  state?: State;
  board?: unknown;
  sections?: Section[];
  remark?: string;
  error?: string;
  notes: string[];
}

/** The example, answered when the site was built. */
interface Opening {
  puzzle: string;
  fixtures: unknown;
  edited: Reply & { state: State };
  answered: Reply;
}

/** A puzzle's own part: it fills the panel, and returns how to show a board there. */
export type Controls = (
  play: Playground,
  panel: HTMLElement,
  fixtures: never,
) => (board: never) => void;

const TYPING_PAUSE = 50;
const LONG_SEARCH = 2500; // one that is no longer wanted is ended after this

export class Playground {
  state: State;
  private readonly python: Python;
  private readonly fields = new Map<
    string,
    HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement
  >();
  private readonly message = element("div", { class: "live-message", "aria-live": "polite" });
  private readonly answers = element("div", { class: "live-answers", tabindex: "-1" });
  private showBoard: (board: never) => void = () => {};
  /** Clicks that Python has yet to see; null only asks about the state. */
  private actions: (string[] | null)[] = [];
  private isWorking = false;
  private isAnswering = false;
  private isTyping = false;
  private timer = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly opening: Opening,
    libraries: string[],
  ) {
    this.python = new Python(libraries);
    this.python.onRetry = () => this.refresh();
    this.state = opening.edited.state;
  }

  open(controls: Controls): void {
    const panel = box("live-panel");
    this.host.replaceChildren(panel, box("live-results", this.message, this.answers));
    this.showBoard = controls(this, panel, this.opening.fixtures as never);
    // A link to a heading is no position.
    addEventListener("hashchange", () =>
      /^#[^=]+$/.test(location.hash) ? this.remember(true) : this.follow(),
    );
    setInterval(() => this.dropLongSearch(), 250);
    this.follow();
    this.python.start();
  }

  /** A click, which Python turns into a new state. */
  act(...action: string[]): void {
    this.isTyping = false;
    this.actions.push(action);
    this.work();
  }

  set(changes: State, isTyped = false): void {
    this.state = { ...this.state, ...changes };
    this.remember(isTyped && this.isTyping);
    this.isTyping = isTyped;
    this.host.setAttribute("aria-busy", "true");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), isTyped ? TYPING_PAUSE : 0);
  }

  text(name: string, label: string, rows = 1, more: State = {}): HTMLElement {
    const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
    const field = element("textarea", { rows: String(rows), name, ...plain });
    field.addEventListener("input", () => this.set({ ...more, [name]: field.value }, true));
    this.fields.set(name, field);
    return labelled(label, field);
  }

  menu(name: string, label: string, options: State, change?: (value: string) => void): HTMLElement {
    const field = menu(options, change ?? ((value) => this.set({ [name]: value })));
    this.fields.set(name, field);
    return labelled(label, field);
  }

  /** Takes the state from the address. Only the names that the example has are read. */
  private follow(): void {
    const given = new URLSearchParams(location.hash.slice(1));
    const example = Object.entries(this.opening.edited.state);
    this.state = Object.fromEntries(example.map(([name, text]) => [name, given.get(name) ?? text]));
    this.isTyping = false;
    this.actions = [];
    this.fill();
    if (example.some(([name, text]) => this.state[name] !== text) || this.isWorking) {
      this.refresh();
      return;
    }
    this.showBoard(this.opening.edited.board as never);
    this.show(this.opening.answered);
    this.host.setAttribute("aria-busy", "false");
  }

  private remember(inPlace: boolean): void {
    const example = this.opening.edited.state;
    const kept = Object.entries(this.state).filter(([name, text]) => text || example[name]);
    // These signs are safe in an address, and keep the notation readable there.
    const plain = (sign: string) => decodeURIComponent(sign);
    const hash = `#${new URLSearchParams(kept)}`.replace(/%2C|%2F|%3D|%3F|%27|%3A/g, plain);
    if (hash !== location.hash) history[inPlace ? "replaceState" : "pushState"](null, "", hash);
    this.fill();
  }

  private fill(): void {
    for (const [name, field] of this.fields) {
      if (field.value !== this.state[name]) field.value = this.state[name] ?? "";
    }
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.actions.at(-1) !== null) this.actions.push(null);
    this.work();
  }

  private dropLongSearch(): void {
    const isLong = performance.now() - this.python.workingSince > LONG_SEARCH;
    if (this.isAnswering && this.actions.length && isLong) this.python.stop();
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    this.host.setAttribute("aria-busy", "true");
    while (this.actions.length) {
      try {
        await this.perform(this.actions.shift() ?? null);
      } catch (error) {
        if (!(error instanceof Halted)) throw error;
        if (!this.isAnswering) this.actions = [];
        if (!this.actions.length) {
          this.show({ remark: error.message, notes: [] });
          this.message.append(button("Ask again", () => this.refresh()));
        }
      }
      this.isAnswering = false;
    }
    this.isWorking = false;
    this.host.setAttribute("aria-busy", String(this.timer !== 0));
  }

  private async perform(action: string[] | null): Promise<void> {
    const { puzzle } = this.opening;
    const before = this.state;
    const edited = await this.python.ask<Reply>({ kind: "edit", puzzle, state: before, action });
    // What the reader has typed or chosen in the meantime stands.
    const changes = Object.entries(edited.state ?? {}).filter(
      ([name, text]) => text !== before[name] && this.state[name] === before[name],
    );
    if (changes.length) {
      this.state = { ...this.state, ...Object.fromEntries(changes) };
      this.remember(!action);
    }
    if (edited.board) this.showBoard(edited.board as never);
    if (this.actions.length) return;
    const state = this.state;
    this.isAnswering = true;
    const answered = await this.python.ask<Reply>({ kind: "answer", puzzle, state });
    if (this.state !== state || this.actions.length) return;
    this.show(action && edited.error ? { ...answered, error: edited.error } : answered);
  }

  private show(reply: Reply): void {
    this.tell(reply);
    if (reply.board) this.showBoard(reply.board as never);
    const sections = (reply.sections ?? []).map((each) => section(each, (s) => this.set(s)));
    const hadFocus = this.answers.matches(":focus-within");
    this.answers.replaceChildren(...sections);
    if (hadFocus) this.answers.focus({ preventScroll: true });
  }

  private tell({ error, remark, notes }: Reply): void {
    this.message.replaceChildren(
      ...(error ? [element("pre", { class: "live-error" }, error)] : []),
      ...(remark ? [element("p", { class: "live-verdict" }, remark)] : []),
      ...notes.map((note) => element("p", { class: "live-note" }, note)),
    );
  }
}
