// The workbench: a model in an editor, and what it last gave. Only `run` hands its code to Python.

import { EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { box, button, element, labelled, menu, once } from "./dom";
import { editor } from "./editor";
import { type Model, readLink, writeLink } from "./links";
import { Halted, Python } from "./python";
import { type Result, results } from "./results";
import { guardDoubleClicks } from "./steady";

const SWITCHES = { count: "Count", explain: "Explain", trace: "Trace" };
const FROM_LINK = "This code came from the link. Read it before you press Run.";
// Answers cite lines by number, and a link's code may hold characters that cannot be seen.
const LISTING = [lineNumbers(), EditorView.lineWrapping, highlightSpecialChars()];

const same = (a: Model, b: Model) => a.code === b.code && a.args === b.args && a.on === b.on;

class Workbench {
  /** The examples, and then each edit that something else has replaced. */
  private readonly models = new Map<string, Model>();
  private readonly chooser = menu({}, (name) => this.choose(name));
  private readonly view = editor(
    "",
    "The model, Python",
    {
      run: () => this.run(),
      change: () => this.edited(),
    },
    LISTING,
  );
  private readonly args = element("input", {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  private readonly switches = Object.keys(SWITCHES).map((name) =>
    element("input", { type: "checkbox", name, autocomplete: "off" }),
  );
  private readonly runButton = once("Run", () => this.run());
  private readonly message = element("p", { class: "live-message", role: "status" });
  private readonly remark = element("span", { class: "live-remark", role: "status" });
  private readonly results = box("live-results");
  private readonly first: Model;
  /** What the results are for. */
  private basis: Model | undefined;
  private editsKept = 0;
  private isLoading = false;
  private isRunning = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly python: Python,
  ) {
    const examples: Record<string, string> = JSON.parse(host.dataset.examples ?? "");
    this.chooser.append(element("option", { value: "", hidden: "" }, "Your model"));
    for (const [name, code] of Object.entries(examples)) {
      this.offer(name, { code, args: "", on: "trace" });
    }
    [this.first] = [...this.models.values()] as [Model];
    this.layOut();
    python.onRetry = () => python.start();
    host.addEventListener("input", () => python.start());
    for (const field of [this.args, ...this.switches]) {
      field.addEventListener("input", () => this.edited());
    }
    // A link to a heading holds no model, so the address gets ours back.
    addEventListener("hashchange", () =>
      /^#[^=]+$/.test(location.hash) ? this.edited() : this.follow(),
    );
    this.load(this.first);
    this.follow();
  }

  private layOut(): void {
    const chips = Object.values(SWITCHES).map((label, index) =>
      element("label", { class: "live-chip" }, this.switches[index] ?? "", label),
    );
    this.runButton.classList.add("live-main");
    this.runButton.title = "Shift+Enter";
    const share = button("Copy link", () => this.share());
    const title = element("span", { class: "live-title" }, "model.py");
    const options = box(
      "live-row",
      labelled("Arguments for model(), with spaces between", this.args),
      ...chips,
    );
    const bar = box("live-bar", title, this.remark, this.runButton);
    const top = box("live-row live-spread", labelled("Start from", this.chooser), share);
    const panel = box(
      "live-panel",
      top,
      this.message,
      box("live-cell", this.view.dom, options, bar),
    );
    this.host.replaceChildren(panel, this.results);
  }

  private get model(): Model {
    const on = this.switches.filter((each) => each.checked).map((each) => each.name);
    return { code: this.view.state.doc.toString(), args: this.args.value, on: on.join(",") };
  }

  /** Its entry in the menu, whatever the switches. */
  private get name(): string | undefined {
    const { code, args } = this.model;
    return [...this.models].find(([, each]) => each.code === code && each.args === args)?.[0];
  }

  private offer(name: string, model: Model): void {
    this.models.set(name, model);
    this.chooser.append(element("option", { value: name }, name));
  }

  /** What it replaces goes into the menu, unless it is there already. */
  private load(model: Model): void {
    this.message.textContent = "";
    if (this.view.state.doc.length && !this.name) {
      const name = `Your edit ${++this.editsKept}`;
      this.offer(name, this.model);
      this.message.textContent = `What you had is now in the menu, as “${name}”.`;
    }
    if (this.isRunning) this.python.stop();
    this.isLoading = true;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: model.code },
    });
    this.view.scrollDOM.scrollTop = 0;
    this.isLoading = false;
    this.args.value = model.args;
    for (const each of this.switches) each.checked = model.on.split(",").includes(each.name);
    this.refresh();
  }

  private choose(name: string): void {
    this.load(this.models.get(name) ?? this.first);
    this.message.append(writeLink(this.model, false));
  }

  private follow(): void {
    const model = location.hash.includes("=") ? readLink() : this.first;
    if (typeof model === "string") this.message.textContent = model;
    else {
      this.load(model);
      if (!this.name) this.message.prepend(`${FROM_LINK} `);
    }
  }

  private edited(): void {
    if (this.isLoading) return;
    this.message.textContent = writeLink(this.model, true);
    this.refresh();
  }

  private refresh(): void {
    const isOld = this.basis !== undefined && !same(this.basis, this.model);
    this.chooser.value = this.name ?? "";
    this.results.classList.toggle("live-stale", isOld);
    this.remark.textContent = isOld ? "old answer: run it again" : "";
    this.host.setAttribute("aria-busy", String(this.isRunning));
    this.runButton.setAttribute("aria-disabled", String(this.isRunning));
  }

  private async share(): Promise<void> {
    this.edited();
    if (this.message.textContent) return;
    try {
      await navigator.clipboard.writeText(location.href);
      this.message.textContent = "The link is copied.";
    } catch {
      this.message.textContent = "Copy the link from the address bar.";
    }
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    const model = this.model;
    [this.isRunning, this.basis] = [true, undefined];
    this.results.replaceChildren();
    this.refresh();
    let result: Result;
    try {
      result = await this.python.ask<Result>({ kind: "model", ...model });
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      result = { outputs: [...error.outputs, { kind: "note", text: error.message }] };
    }
    [this.isRunning, this.basis] = [false, model];
    this.results.replaceChildren(...results(result, this.python));
    this.refresh();
    this.results.querySelector(".live-output")?.scrollIntoView({ block: "nearest" });
  }
}

export function open(host: HTMLElement, libraries: string[]): void {
  guardDoubleClicks();
  new Workbench(host, new Python(libraries));
}
