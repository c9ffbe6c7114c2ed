// An answer: its sentences, tables and steps, and how to get it elsewhere.

import { box, button, element, once, picture } from "./dom";
import type { State } from "./messages";
import { type Steps, stepper } from "./stepper";

type Pictures = Record<string, string>;
/** A list names pictures. */
type Cell = string | string[];
/** Text, split around the part that is at fault. */
type Marked = [before: string, part: string, after: string];
type Block = string | { groups: string[][] } | { rows: Cell[][] } | { marked: Marked };
/** Where a walk-through opens, and who is told as it moves on. */
type Bookmark = Pick<Steps, "start" | "onStep">;

/** Something that the reader may do next. */
export interface Offer {
  label: string;
  action?: string[];
  changes?: State;
  /** It changes only the answer, so the page does not scroll to the board. */
  stays?: boolean;
}

interface Section {
  title: string;
  text: string;
  command: string;
  python: string;
  blocks?: (Block | Offer)[];
  steps?: { words: string; picture: string; label?: string; isWrong?: boolean }[];
  /** What stands under the steps. */
  after?: Block[];
  offers?: Offer[];
}

export interface Answered {
  sections?: Section[];
  remark?: string;
  offers?: Offer[];
  error?: { message: string; line?: Marked };
  board?: unknown;
  /** The moves of the first walk-through, where asking again may give others. */
  moves?: string;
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

const isOffer = (each: Block | Offer): each is Offer => typeof each !== "string" && "label" in each;

const marked = ([before, part, after]: Marked) =>
  element("pre", { class: "live-marked" }, before, element("mark", {}, part), after);

function block(content: Block, pictures: Pictures): HTMLElement {
  const cell = (each: Cell) =>
    typeof each === "string"
      ? each
      : box("live-tiles", ...each.map((name) => picture(pictures[name] ?? "", name)));
  if (typeof content === "string") return element("p", { class: "live-says" }, content);
  if ("marked" in content) return marked(content.marked);
  if ("groups" in content) return box("live-groups", ...content.groups.map(cell));
  const rows = content.rows.map((row, n) =>
    element("tr", {}, ...row.map((each) => element(n ? "td" : "th", {}, cell(each)))),
  );
  return element("table", { class: "live-table" }, ...rows);
}

function walkThrough(steps: NonNullable<Section["steps"]>, bookmark: Bookmark): HTMLElement {
  return stepper({
    ...bookmark,
    wrong: steps.findIndex(({ isWrong }) => isWrong),
    count: steps.length,
    labels: steps.map(({ label }) => label ?? ""),
    show(index, words, frame) {
      words.textContent = steps[index]?.words ?? "";
      frame.replaceChildren(picture(steps[index]?.picture ?? "", words.textContent));
    },
  });
}

function fault({ message, line }: NonNullable<Answered["error"]>): HTMLElement {
  return box("live-error", element("p", {}, message), ...(line ? [marked(line)] : []));
}

/** The bookmark is for the first walk-through. */
export function results(
  reply: Answered,
  pictures: Pictures,
  take: (offer: Offer) => void,
  bookmark: Bookmark,
) {
  const first = reply.sections?.find(({ steps }) => steps?.length)?.steps;
  const offered = (offers: Offer[] = []) =>
    offers.length
      ? [box("live-row live-offers", ...offers.map((each) => once(each.label, () => take(each))))]
      : [];
  const section = ({ title, blocks = [], steps = [], after = [], offers, ...elsewhere }: Section) =>
    element(
      "section",
      {},
      element("h2", {}, title),
      ...blocks.flatMap((each) => (isOffer(each) ? offered([each]) : block(each, pictures))),
      ...(steps.length ? [walkThrough(steps, steps === first ? bookmark : {})] : []),
      ...offered(offers),
      ...after.map((each) => block(each, pictures)),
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
