// Steps to go through: forward, back, by a slider, or played in turn.

import { box, button, element } from "./dom";

export interface Steps {
  count: number;
  /** Short names for steps that have one. Each becomes a button, which is lit until the next. */
  labels: string[];
  /** The step to open at, if not the first. */
  start?: number;
  /** Told of each step that the reader goes to. */
  onStep?(index: number): void;
  /** A step whose button is marked as wrong. */
  wrong?: number;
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
  const chips = steps.labels.flatMap((label, index) =>
    label ? { index, chip: button(label, () => reveal(index)) } : [],
  );
  let [at, timer] = [0, 0];

  function show(index: number): void {
    at = Math.max(0, Math.min(index, last));
    steps.show(at, words, frame);
    slider.value = String(at);
    // Not `disabled`, which would take the keyboard's focus away.
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === last));
    const lit = chips.filter((each) => each.index <= at).pop();
    for (const each of chips) each.chip.setAttribute("aria-current", String(each === lit));
  }

  function go(index: number): void {
    show(index);
    if (frame.isConnected) steps.onStep?.(at);
  }

  function pick(index: number): void {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
    go(index);
  }

  /** On a phone, a long row of buttons may have pushed the picture off the screen. */
  function reveal(index: number): void {
    pick(index);
    frame
      .querySelector("img")
      ?.decode()
      .then(() => frame.scrollIntoView({ block: "nearest" }))
      .catch(() => {}); // the reader has gone on to another step
  }

  function start(): void {
    const advance = () => (at + 1 < last && frame.isConnected ? go(at + 1) : pick(at + 1));
    timer = setInterval(advance, pause);
    play.textContent = "Pause";
    go(at === last ? 0 : at);
  }

  slider.addEventListener("input", () => pick(Number(slider.value)));
  chips.find(({ index }) => index === steps.wrong)?.chip.classList.add("live-slip");
  show(steps.start ?? 0);
  const way = chips.length ? box("live-row live-moves", ...chips.map(({ chip }) => chip)) : slider;
  return box("live-stepper", way, box("live-row", back, next, play), words, frame);
}
