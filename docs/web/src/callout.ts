// A message beside the control that caused it, for when its usual place is out of sight.

import { element } from "./dom";

const CONTROLS = ".live-field, .live-chip, button, [data-spot]";
const HEADER = 48; // pixels at the top, which the theme covers
const GAP = 6;

function isInSight(top: number, bottom: number): boolean {
  // A phone's keyboard shrinks only the visual viewport.
  const { offsetTop, height } = visualViewport ?? { offsetTop: 0, height: innerHeight };
  return top >= Math.max(offsetTop, HEADER) && bottom <= offsetTop + height;
}

export class Callout {
  /** It lies over the page, so nothing moves. A screen reader hears the usual place. */
  readonly element = element("p", { class: "live-callout", "aria-hidden": "true", hidden: "" });
  /** Where the last control to be used is, from the panel's top. It may have been redrawn since. */
  private source: { top: number; bottom: number; isField: boolean } | undefined;

  constructor(private readonly panel: HTMLElement) {
    const use = ({ target }: Event) => {
      const control = (target as Element).closest(CONTROLS);
      if (!control) return;
      const { top, bottom } = control.getBoundingClientRect();
      const origin = panel.getBoundingClientRect().top;
      const isField = control.matches(".live-field");
      this.source = { top: top - origin, bottom: bottom - origin, isField };
    };
    for (const name of ["pointerdown", "focusin"]) addEventListener(name, () => this.forget());
    for (const name of ["click", "keydown", "input", "change"]) {
      panel.addEventListener(name, use, true);
    }
  }

  /** The reader has moved on. */
  forget(): void {
    this.source = undefined;
    this.element.hidden = true;
  }

  /** Says nothing if the words can be read in one of their `usual` places. */
  say(words: string, isFault: boolean, usual: Element[]): void {
    const places = usual.map((each) => each.getBoundingClientRect());
    const isRead = places.some(({ top, bottom, height }) => height && isInSight(top, bottom));
    // After a tap that was accepted, it would only cover the place of the next tap.
    const isWanted = isFault || this.source?.isField;
    this.element.hidden = !words || !this.source || isRead || !isWanted;
    if (this.element.hidden || !this.source) return;
    this.element.textContent = words;
    this.element.classList.toggle("live-fault", isFault);
    const height = this.element.offsetHeight;
    const [below, above] = [this.source.bottom + GAP, this.source.top - GAP - height];
    const { top } = this.panel.getBoundingClientRect();
    const fits = (offset: number) => isInSight(top + offset, top + offset + height);
    const isAbove = !fits(below) && fits(above);
    this.element.classList.toggle("live-above", isAbove);
    this.element.style.top = `${isAbove ? above : below}px`;
  }
}
