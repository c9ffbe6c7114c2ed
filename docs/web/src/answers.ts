// An answer: its sentences, tables and steps, and how to get it elsewhere.

import { box, button, element, once, picture } from "./dom";
import type { State } from "./messages";
import { stepper } from "./stepper";

type Pictures = Record<string, string>;
/** A list names pictures. */
type Cell = string | string[];
type Block = string | { groups: string[][] } | { rows: Cell[][] };

/** Something that the reader may do next. */
export interface Offer {
  label: string;
  action?: string[];
  changes?: State;
}

interface Section {
  title: string;
  text: string;
  command: string;
  python: string;
  blocks?: Block[];
  steps?: { words: string; picture: string; label?: string }[];
  /** What stands under the steps. */
  after?: Block[];
  offers?: Offer[];
}

export interface Answered {
  sections?: Section[];
  remark?: string;
  offers?: Offer[];
  /** The line at fault is split around the character at fault. */
  error?: { message: string; line?: [string, string, string] };
  board?: unknown;
  /** A fuller answer is to follow. */
  more?: boolean;
  notes: string[];
}

function copyable(name: string, text: string, heading = name): HTMLElement {
  const code = element("pre", { tabindex: "0" }, text);
  const said = element("span", { class: "live-remark", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      said.textContent = "selected: copy it now";
    }
  };
  const title = element("span", { class: "live-title" }, heading);
  const copier = button("Copy", copy, { "aria-label": `Copy the ${name}` });
  return box("live-copyable", box("live-bar", title, said, copier), code);
}

function block(content: Block, pictures: Pictures): HTMLElement {
  const cell = (each: Cell) =>
    typeof each === "string"
      ? each
      : box("live-tiles", ...each.map((name) => picture(pictures[name] ?? "", name)));
  if (typeof content === "string") return element("p", { class: "live-says" }, content);
  if ("groups" in content) return box("live-groups", ...content.groups.map(cell));
  const rows = content.rows.map((row, n) =>
    element("tr", {}, ...row.map((each) => element(n ? "td" : "th", {}, cell(each)))),
  );
  return element("table", { class: "live-table" }, ...rows);
}

function walkThrough(steps: NonNullable<Section["steps"]>): HTMLElement {
  return stepper({
    count: steps.length,
    labels: steps.map(({ label }) => label ?? ""),
    show(index, words, frame) {
      words.textContent = steps[index]?.words ?? "";
      frame.replaceChildren(picture(steps[index]?.picture ?? "", words.textContent));
    },
  });
}

function fault({ message, line }: NonNullable<Answered["error"]>): HTMLElement {
  const marked = line ? [element("pre", {}, line[0], element("mark", {}, line[1]), line[2])] : [];
  return box("live-error", element("p", {}, message), ...marked);
}

export function results(reply: Answered, pictures: Pictures, take: (offer: Offer) => void) {
  const offered = (offers: Offer[] = []) =>
    offers.map((offer) => once(offer.label, () => take(offer)));
  const section = ({ title, blocks = [], steps = [], after = [], offers, ...elsewhere }: Section) =>
    element(
      "section",
      {},
      element("h2", {}, title),
      ...blocks.map((each) => block(each, pictures)),
      ...(steps.length ? [walkThrough(steps)] : []),
      ...after.map((each) => block(each, pictures)),
      ...offered(offers),
      element(
        "details",
        {},
        element("summary", {}, "At the command line, or in Python"),
        copyable("Command", elsewhere.command, "Command, quoted for bash"),
        copyable("Python", elsewhere.python),
        element("pre", { class: "live-text", tabindex: "0" }, elsewhere.text),
      ),
    );
  return [
    ...(reply.error ? [fault(reply.error)] : []),
    ...(reply.remark ? [element("p", { class: "live-verdict" }, reply.remark)] : []),
    ...offered(reply.offers),
    ...reply.notes.map((note) => element("p", { class: "live-note" }, note)),
    ...(reply.sections ?? []).map(section),
  ];
}
