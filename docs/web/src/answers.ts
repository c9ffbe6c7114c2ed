// An answer: its picture or its steps, its text, and how to get it elsewhere.

import { box, button, element, figure, picture } from "./dom";
import type { State } from "./messages";

interface Step {
  words: string;
  picture: string;
}

export interface Section {
  title: string;
  picture: string;
  text: string;
  command: string;
  python: string;
  steps?: Step[];
  /** One for each step after the first. */
  moves?: string[];
  /** The state once the first move is made. */
  play?: State;
}

function stepper(steps: Step[], moves: string[]): HTMLElement {
  const words = element("p", { "aria-live": "polite" });
  const frame = box("live-step");
  const count = element("span", { class: "live-remark" });
  const back = button("← Back", () => go(at - 1));
  const next = button("Next →", () => go(at + 1), { class: "live-button live-main" });
  const chips = moves.map((move, index) => button(move, () => go(index + 1)));
  let at = 0;

  function go(index: number): void {
    const step = steps[index];
    if (!step) return;
    at = index;
    words.textContent = step.words;
    frame.replaceChildren(picture(step.picture, step.words));
    count.textContent = `${at + 1} of ${steps.length}`;
    // Not `disabled`, which would take the keyboard's focus away.
    back.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === steps.length - 1);
    for (const [n, chip] of chips.entries()) chip.ariaCurrent = n + 1 === at ? "step" : null;
  }

  go(0);
  const controls = box("live-row", back, next, count);
  return box("live-stepper", box("live-row live-moves", ...chips), controls, words, frame);
}

function copyable(name: string, text: string): HTMLElement {
  const code = element("pre", { tabindex: "0" }, text);
  const said = element("span", { class: "live-remark", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      said.textContent = "selected: press Ctrl+C";
    }
  };
  const title = element("span", { class: "live-title" }, name);
  const copier = button("Copy", copy, { "aria-label": `Copy the ${name}` });
  return box("live-copyable", box("live-bar", title, said, copier), code);
}

const folded = (summary: string, content: HTMLElement) =>
  element("details", {}, element("summary", {}, summary), content);

export function section(answer: Section, set: (changes: State) => void): HTMLElement {
  const { title, steps = [], moves = [], play } = answer;
  const whole = figure(answer.picture, title);
  whole.classList.add("live-paper");
  const made = element("section", {}, element("h2", { "aria-live": "polite" }, title));
  made.append(steps.length ? stepper(steps, moves) : whole);
  if (play) made.append(button("Play the first move", () => set(play)));
  if (steps.length) made.append(folded("In one picture", whole));
  made.append(
    folded("As text", element("pre", { tabindex: "0" }, answer.text)),
    copyable("Command", answer.command),
    copyable("Python", answer.python),
  );
  return made;
}
