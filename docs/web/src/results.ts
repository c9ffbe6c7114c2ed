// What a run on the workbench shows: its output, the answer, the picture and the stepper.

import { shown } from "./chapter";
import { box, element, figure, picture } from "./dom";
import type { Output } from "./messages";
import { Halted, type Python } from "./python";
import { stepper } from "./stepper";

interface Step {
  count: number;
  words: string;
  picture: string;
  notes: string[];
}

export interface Result {
  outputs: Output[];
  answer?: string;
  picture?: string;
  search?: Step;
}

const PAUSE = 900; // milliseconds between steps as it plays

export function results(result: Result, python: Python): HTMLElement[] {
  const { outputs, answer = "", picture: svg, search } = result;
  const parts = outputs.length ? [part("Output", box("live-output", ...outputs.map(shown)))] : [];
  if (answer) {
    const text = element("pre", { class: "live-answer", tabindex: "0" }, answer);
    parts.push(part("Answer", box("live-output", text)));
  }
  if (svg) parts.push(part("Picture", figure(svg, answer.split("\n")[0] ?? "")));
  if (search) {
    const notes = search.notes.map((text) => shown({ kind: "note", text }));
    parts.push(
      part("Stepper", box("live-search live-search-body", steps(search, python), ...notes)),
    );
  }
  return parts;
}

const part = (title: string, content: HTMLElement) =>
  element("section", { "aria-label": title }, box("live-title", title), content);

function steps(first: Step, python: Python): HTMLElement {
  let [wanted, isAsking] = [0, false];

  async function ask(index: number): Promise<Step | null> {
    if (index === 0) return first;
    isAsking = true;
    try {
      return await python.ask<Step | null>({ kind: "model step", index });
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      return null;
    } finally {
      isAsking = false;
    }
  }

  /** A slider wants many steps in a row, so only the latest is asked for next. */
  async function show(index: number, words: HTMLElement, frame: HTMLElement): Promise<void> {
    wanted = index;
    if (isAsking) return;
    const step = await ask(index);
    const place = `${index + 1} of ${first.count.toLocaleString("en")}.`;
    words.textContent = step
      ? `${place} ${step.words}`
      : "Python was stopped. Run the model again.";
    frame.replaceChildren(...(step ? [picture(step.picture, step.words)] : []));
    if (wanted !== index && frame.isConnected) await show(wanted, words, frame);
  }

  const showIfThere = (index: number, words: HTMLElement, frame: HTMLElement) =>
    (index === 0 || frame.isConnected) && show(index, words, frame);
  return stepper({ count: first.count, labels: [], show: showIfThere }, PAUSE);
}
