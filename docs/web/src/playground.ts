// What the playgrounds share: a queue of the reader's changes, and Python's answer to the last.

import { Address } from "./address";
import { type Answered, type Offer, results } from "./answers";
import { Callout } from "./callout";
import { box, element } from "./dom";
import { Fields } from "./fields";
import type { State } from "./messages";
import { Halted, Python } from "./python";

interface Edited {
  state: State;
  /** There is none if the state cannot be read. */
  board?: { controls?: State };
  refusal?: string;
}

/** The example, answered when the site was built. */
interface Opening {
  puzzle: string;
  fixtures: { pictures?: Record<string, string> };
  edited: Edited;
  answered: Answered;
}

/** A click, which only Python can turn into a state; or else new text for some fields. */
type Change = { action: string[] } | { changes: State; inPlace: boolean };

/** A puzzle's own part: it fills the panel, and returns how to show a board there. */
export type Controls = (
  play: Playground,
  panel: HTMLElement,
  fixtures: never,
) => (board: never) => void;

const MOST_KEPT = 30;
const DOUBLE_TAP_MS = 500;

export class Playground {
  state: State;
  readonly fields = new Fields(this);
  /** One line of fixed height, for what is going on or why a click was refused. */
  readonly status = element("div", { class: "live-slot", tabindex: "-1" });
  private readonly words = element("p", { "aria-live": "polite" });
  private readonly refusal = element("p", { class: "live-refusal", role: "alert" });
  private readonly answers = element("div", { class: "live-answers", tabindex: "-1" });
  private readonly panel = box("live-panel");
  private readonly callout = new Callout(this.panel);
  private readonly python: Python;
  private readonly address: Address;
  /** Recent states, so that Back is answered at once. */
  private readonly known = new Map<string, { edited?: Edited; answered?: Answered }>();
  private showBoard: (board: never) => void = () => {};
  private queue: Change[] = [];
  private shown: Answered | undefined;
  private shownStep = 0;
  private isWorking = false;
  private isAnswering = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly opening: Opening,
    libraries: string[],
  ) {
    this.python = new Python(libraries);
    this.python.onRetry = () => this.work();
    this.state = opening.edited.state;
    this.address = new Address(this.state);
    Object.assign(this.record(), opening);
  }

  open(controls: Controls): void {
    this.status.append(this.refusal, this.python.bar, this.words);
    this.host.replaceChildren(this.panel, this.answers);
    this.showBoard = controls(this, this.panel, this.opening.fixtures as never);
    this.panel.append(this.callout.element);
    this.showBoard(this.opening.edited.board as never); // so that the layout is final from the start
    // A link to a heading is no position.
    addEventListener("hashchange", () =>
      /^#[^=]+$/.test(location.hash) ? this.address.write(this.state, true) : this.follow(),
    );
    this.follow();
    this.python.start();
  }

  act(...action: string[]): void {
    this.fields.endTyping();
    this.enqueue({ action });
  }

  set(changes: State, inPlace = false): void {
    this.enqueue({ changes, inPlace });
  }

  private enqueue(change: Change): void {
    this.queue.push(change);
    this.refuse("");
    this.work();
  }

  private follow(): void {
    this.state = this.address.read();
    if (!this.isBookmarked(this.record().answered)) delete this.record().answered;
    this.queue = [];
    this.fields.endTyping();
    this.fields.fill(this.state);
    this.callout.forget();
    this.refuse("");
    this.work();
  }

  /** Whether the address's step can be one of this answer's. */
  private isBookmarked(reply?: Answered): boolean {
    return !this.address.moves || this.address.moves === reply?.moves;
  }

  private record() {
    const key = JSON.stringify(this.state);
    const found = this.known.get(key) ?? {};
    this.known.delete(key);
    this.known.set(key, found);
    for (const old of [...this.known.keys()].slice(0, -MOST_KEPT)) this.known.delete(old);
    return found;
  }

  private become(changes: State, inPlace: boolean): void {
    const state = { ...this.state, ...changes };
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.address.step = 0;
    this.address.moves = "";
    this.address.write(state, inPlace);
  }

  /** Text needs no Python, so it reaches the address at once unless a click is ahead of it. */
  private takeText(): void {
    for (let next = this.queue[0]; next && "changes" in next; next = this.queue[0]) {
      this.become(next.changes, next.inPlace);
      this.queue.shift();
    }
  }

  private async work(): Promise<void> {
    this.takeText();
    this.markStale();
    if (this.isAnswering) this.python.cancel();
    if (this.isWorking) return;
    this.isWorking = true;
    this.host.setAttribute("aria-busy", "true");
    for (let isDone = false; !isDone; this.takeText()) {
      const [state, wasAnswering] = [this.state, !this.queue.length && this.record().edited];
      try {
        isDone = await this.advance();
      } catch (error) {
        if (!(error instanceof Halted)) throw error;
        isDone = !wasAnswering || (state === this.state && !this.queue.length);
        if (isDone) this.giveUp(error.message);
      }
      this.isAnswering = false;
    }
    this.isWorking = false;
    this.host.setAttribute("aria-busy", "false");
  }

  /** Does the next thing that is owed. Returns whether the page is then up to date. */
  private async advance(): Promise<boolean> {
    const [{ state }, { puzzle }, [next], record] = [this, this.opening, this.queue, this.record()];
    if (next || !record.edited) {
      const action = next && "action" in next ? next.action : null;
      const edited = await this.python.ask<Edited>({ kind: "edit", puzzle, state, action });
      if (state !== this.state || (next && next !== this.queue[0])) return false;
      if (next) this.queue.shift();
      this.become(edited.state, !next);
      this.record().edited = edited;
      if (edited.refusal) this.refuse(edited.refusal);
      return false;
    }
    const board = record.answered?.board ?? record.edited.board;
    if (board) this.showBoard(board as never);
    this.fields.fill({ ...state, ...record.edited.board?.controls });
    this.markStale();
    if (record.answered) {
      this.show(record.answered);
      if (!record.answered.more) return true;
    }
    this.isAnswering = true;
    const inFull = Boolean(record.answered);
    const asked = { puzzle, state: { ...state, of: this.address.moves }, inFull };
    record.answered = await this.python.ask<Answered>({ kind: "answer", ...asked });
    return false;
  }

  private giveUp(reason: string): void {
    this.queue = [];
    const board = this.record().edited?.board;
    if (board) this.showBoard(board as never);
    this.fields.fill({ ...this.state, ...board?.controls });
    this.markStale();
    const offers = [{ label: "Ask again", changes: {} }];
    this.show({ notes: [], ...this.record().answered, remark: reason, offers });
  }

  /** What may not belong to the present state fades, and takes no clicks. */
  private markStale(): void {
    for (const stage of this.host.querySelectorAll<HTMLElement>(".live-stage")) {
      stage.inert = !this.record().edited?.board;
    }
    if (this.queue.length || this.shown !== this.record().answered) {
      if (this.answers.matches(":focus-within")) this.status.focus({ preventScroll: true });
      this.answers.inert = true;
      this.words.replaceChildren("Working…");
    }
  }

  private refuse(words: string): void {
    const slots = [...this.host.querySelectorAll(".live-refusal")];
    for (const each of slots) each.textContent = words;
    this.callout.say(words, true, slots);
  }

  private show(reply: Answered): void {
    const take = ({ action, changes, stays }: Offer) => {
      if (action) this.act(...action);
      else this.set(changes ?? {});
      // The page now scrolls, so the second tap of a double tap would hit something else.
      this.host.style.pointerEvents = "none";
      setTimeout(() => this.host.style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
      (stays ? this.answers : this.host).scrollIntoView({ behavior: "smooth" });
    };
    const step = this.isBookmarked(reply) ? this.address.step : 0;
    if (reply !== this.shown || step !== this.shownStep) {
      const pictures = this.opening.fixtures.pictures ?? {};
      const bookmark = { start: step, onStep: (index: number) => this.keepStep(index) };
      this.answers.replaceChildren(...results(reply, pictures, take, bookmark));
    }
    if (step && !this.shown) {
      this.answers.querySelector(".live-stepper")?.scrollIntoView({ block: "nearest" });
    }
    this.shown = reply;
    this.shownStep = step;
    this.answers.inert = false;
    const headline = reply.error ? "The text cannot be read." : reply.sections?.[0]?.title;
    const link = element("button", { type: "button", class: "live-jump" }, `${headline} ↓`);
    link.addEventListener("click", () => this.answers.scrollIntoView({ behavior: "smooth" }));
    this.words.replaceChildren(reply.remark || link);
    if (!this.refusal.textContent) this.callOut(reply);
  }

  private callOut({ error, remark, sections }: Answered): void {
    const first = this.answers.querySelector(".live-error > p, .live-verdict, h2");
    const usual = [...(first ? [first] : []), ...(error ? [] : [this.status])];
    const words = error?.message ?? (remark || sections?.[0]?.title);
    this.callout.say(words ?? "", Boolean(error), usual);
  }

  private keepStep(index: number): void {
    this.shownStep = index;
    if (this.answers.inert) return; // Play goes on in an answer that is out of date
    this.address.step = index;
    this.address.moves = this.shown?.moves ?? "";
    this.address.write(this.state, true);
  }
}
