// Steps to go through: forward, back, by a slider, or played in turn.

import { box, button, element } from "./dom";

export interface Steps {
  count: number;
  /** Short names, if the steps have any. Each becomes a button. */
  labels: string[];
  /** Fills in the sentence and the picture. */
  show(index: number, words: HTMLElement, frame: HTMLElement): void;
}

export function stepper(steps: Steps, pause = 1500): HTMLElement {
  const last = steps.count - 1;
  const words = element("p", { class: "live-words", "aria-live": "polite" });
  const frame = box("live-step");
  const slider = element("input", { type: "range", max: String(last), "aria-label": "Step" });
  const back = button("← Back", () => pick(at - 1));
  const next = button("Next →", () => pick(at + 1), { class: "live-button live-main" });
  const play = button("Play", () => (timer ? pick(at) : start()), {
    class: "live-button live-play",
  });
  const chips = steps.labels.map((label, index) => button(label, () => pick(index)));
  let [at, timer] = [0, 0];

  function go(index: number): void {
    at = Math.max(0, Math.min(index, last));
    steps.show(at, words, frame);
    slider.value = String(at);
    // Not `disabled`, which would take the keyboard's focus away.
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === last));
    for (const [n, chip] of chips.entries()) chip.setAttribute("aria-current", String(n === at));
  }

  function pick(index: number): void {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
    go(index);
  }

  function start(): void {
    const advance = () => (at + 1 < last && frame.isConnected ? go(at + 1) : pick(at + 1));
    timer = setInterval(advance, pause);
    play.textContent = "Pause";
    go(at === last ? 0 : at);
  }

  slider.addEventListener("input", () => pick(Number(slider.value)));
  go(0);
  const way = chips.length ? box("live-row live-moves", ...chips) : slider;
  return box("live-stepper", way, box("live-row", back, next, play), words, frame);
}
