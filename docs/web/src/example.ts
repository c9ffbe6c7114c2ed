// One block of a chapter: its editor, its buttons, and what it last showed.

import type { EditorView } from "@codemirror/view";
import { box, button, element } from "./dom";
import { editor } from "./editor";
import type { Cell } from "./messages";

export interface Surroundings {
  readonly store: Storage | undefined;
  run(example: Example): void;
  stop(): void;
  changed(): void;
  /** All the edits on the page that its output may depend on, as one string. Empty if none. */
  basis(example: Example): string;
}

export class Example {
  readonly kind: string;
  readonly label: string;
  private readonly original: string;
  private readonly view: EditorView;
  private readonly output = element("div", { class: "live-output", "aria-live": "polite" });
  private readonly remark = element("span", { class: "live-remark" });
  private readonly runButton: HTMLButtonElement;
  private readonly resetButton = button("Reset", () => {
    this.reset();
    this.focus();
  });
  private readonly key: string;
  /** Where the output came from. */
  private origin = { basis: "", remark: "" };

  constructor(
    readonly host: HTMLElement,
    readonly index: number,
    private readonly page: Surroundings,
  ) {
    const { kind = "", code = "" } = host.dataset;
    [this.kind, this.original, this.label] = [kind, code, `[${index + 1}]`];
    this.key = `${location.pathname} ${code}`;
    const name = `${this.label} ${kind[0]?.toUpperCase()}${kind.slice(1)}`;
    const run = () => page.run(this);
    const saved = page.store?.getItem(this.key) ?? code;
    this.view = editor(saved, `${name}, Python`, { run, change: () => this.changed() });
    this.runButton = button("", () => (this.isRunning ? page.stop() : run()), {
      class: "live-button live-main",
      title: "Shift+Enter",
    });
    const title = element("span", { class: "live-title" }, name);
    const bar = box("live-bar", title, this.remark, this.resetButton, this.runButton);
    host.id = `block-${index + 1}`;
    host.replaceChildren(bar, this.view.dom, this.output);
  }

  get cell(): Cell {
    return { kind: this.kind, code: this.view.state.doc.toString(), original: this.original };
  }

  get isEdited(): boolean {
    return this.cell.code !== this.original;
  }

  get isRunning(): boolean {
    return this.host.getAttribute("aria-busy") === "true";
  }

  begin(): void {
    this.host.setAttribute("aria-busy", "true");
    this.runButton.textContent = "Stop";
  }

  /** `basis` is that of the page when the run began. */
  finish(outputs: HTMLElement[], basis: string, remark = ""): void {
    this.host.setAttribute("aria-busy", "false");
    this.runButton.textContent = this.kind === "exercise" ? "Check" : "Run";
    this.output.replaceChildren(...outputs);
    this.origin = { basis, remark };
    this.refresh();
  }

  showAsPrinted(): void {
    const { printed } = this.host.dataset;
    this.finish(printed ? [element("pre", { class: "live-text" }, printed)] : [], "");
  }

  refresh(): void {
    const isOld = this.origin.basis !== this.page.basis(this);
    const isStale = isOld && this.output.hasChildNodes();
    const remark = (isOld ? "" : this.origin.remark) || (this.isEdited ? "edited" : "");
    this.remark.textContent = isStale ? "run it again" : remark;
    this.output.classList.toggle("live-stale", isStale);
    this.resetButton.hidden = !this.isEdited;
  }

  reset(): void {
    if (this.isRunning) this.page.stop();
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: this.original },
    });
    this.showAsPrinted();
  }

  focus(): void {
    this.runButton.focus({ preventScroll: true });
  }

  private changed(): void {
    this.page.changed();
    if (this.isEdited) this.page.store?.setItem(this.key, this.cell.code);
    else this.page.store?.removeItem(this.key);
  }
}
