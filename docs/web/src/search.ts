// A chapter's search: a case, some switches, a stepper, and the totals for each setting tried.

import { box, button, element, labelled, picture } from "./dom";
import type { Asked } from "./messages";
import { stepper } from "./stepper";

export interface Found {
  count: number;
  totals: [string, string][];
  words: string;
  picture: string;
}

export interface Searcher {
  /** What there is to say, and the step unless something went wrong. */
  step(asked: Asked): Promise<{ said: HTMLElement[]; found?: Found }>;
  /** The page's Source edits, as one string. */
  sourceEdits(): string;
}

interface Setup {
  puzzle: string;
  label: string;
  case: string;
  switches: Record<string, string>;
  on: string[];
}

const PAUSE = 900; // milliseconds between steps as it plays

export class Search {
  private readonly setup: Setup;
  private readonly field: HTMLTextAreaElement;
  private readonly switches: HTMLInputElement[];
  private readonly stage: HTMLElement;
  private readonly said = element("div", { class: "live-output", "aria-live": "polite" });
  private readonly totals = element("table", { class: "live-table live-totals" });
  private readonly remark = element("span", { class: "live-remark" });
  /** By the switches that were on, for the case and the model in `basis`. */
  private readonly rows = new Map<string, Found["totals"]>();
  private basis = "";
  /** The latest wish, which replaces any that has not been sent yet. */
  private next: (() => Promise<void>) | undefined;
  private isWorking = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly page: Searcher,
  ) {
    this.setup = JSON.parse(host.dataset.search ?? "");
    const { label, switches, on } = this.setup;
    const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
    const rows = String(Math.ceil(this.setup.case.length / 30));
    this.field = element("textarea", { rows, ...plain }, this.setup.case);
    this.field.addEventListener("input", () => this.refresh());
    this.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.start();
    });
    this.switches = Object.keys(switches).map((name) => {
      const made = element("input", { type: "checkbox", name, autocomplete: "off" });
      made.checked = on.includes(name);
      made.addEventListener("change", () => this.start());
      return made;
    });
    const chips = this.switches.map((each) =>
      element("label", { class: "live-chip" }, each, switches[each.name] ?? ""),
    );
    const start = button("Search", () => this.start(), { class: "live-button live-main" });
    const title = element("span", { class: "live-title" }, "Stepper");
    this.stage = box("live-stage", ...host.querySelectorAll("img"));
    host.replaceChildren(
      box("live-bar", title, this.remark, start),
      box("live-search-body", labelled(label, this.field), box("live-row", ...chips), this.stage),
      this.totals,
      this.said,
    );
    this.refresh();
  }

  /** Steps and totals for another case, or another model, fade and take no clicks. */
  refresh(): void {
    const isStale = this.basis !== "" && this.basis !== this.present;
    this.stage.inert = this.totals.inert = isStale;
    this.remark.textContent = isStale ? "search again" : this.basis ? "" : "press Search to begin";
  }

  private get present(): string {
    return `${this.field.value}\0${this.page.sourceEdits()}`;
  }

  private start(): void {
    this.stage.inert = true;
    this.wish(async () => {
      const on = this.switches.filter((each) => each.checked).map((each) => each.name);
      const asked = { puzzle: this.setup.puzzle, case: this.field.value, on, index: 0 };
      const basis = this.present;
      const { said, found } = await this.page.step(asked);
      if (this.next) return;
      this.said.replaceChildren(...said);
      if (basis !== this.basis) this.rows.clear();
      this.basis = basis;
      this.stage.replaceChildren(...(found ? [this.steps(asked, found)] : []));
      this.tabulate(on, found);
      this.refresh();
    });
  }

  private steps(asked: Asked, first: Found): HTMLElement {
    const show = (index: number, words: HTMLElement, frame: HTMLElement) => {
      const fill = (found: Found) => {
        words.textContent = `${index + 1} of ${found.count.toLocaleString("en")}. ${found.words}`;
        frame.replaceChildren(picture(found.picture, found.words));
      };
      if (!frame.hasChildNodes()) fill(first);
      else if (!this.stage.inert && frame.isConnected) {
        this.wish(async () => {
          const { said, found } = await this.page.step({ ...asked, index });
          if (found) fill(found);
          else this.said.replaceChildren(...said);
        });
      }
    };
    return stepper({ count: first.count, labels: [], show }, PAUSE);
  }

  private tabulate(on: string[], found?: Found): void {
    const name = on.map((each) => this.setup.switches[each]).join(", ") || "None";
    if (found) this.rows.set(name, found.totals);
    const line = (tag: "th" | "td", cells: string[], isNow = false) =>
      element("tr", { "aria-current": String(isNow) }, ...cells.map((c) => element(tag, {}, c)));
    const [heads] = this.rows.values();
    this.totals.replaceChildren(
      ...(heads ? [line("th", ["Switches on", ...heads.map(([head]) => head)])] : []),
      ...[...this.rows].map(([row, totals]) =>
        line("td", [row, ...totals.map(([, amount]) => amount)], row === name),
      ),
    );
  }

  private async wish(work: () => Promise<void>): Promise<void> {
    this.next = work;
    if (this.isWorking) return;
    this.isWorking = true;
    this.host.setAttribute("aria-busy", "true");
    while (this.next) {
      const job: () => Promise<void> = this.next;
      this.next = undefined;
      await job();
    }
    this.isWorking = false;
    this.host.setAttribute("aria-busy", "false");
  }
}
