// One of the package's pictures, whose named spots can be clicked or reached by the arrow keys.

import { box } from "./dom";

export interface Board {
  picture: string;
  /** The same, laid out for a phone. */
  narrow?: string;
  labels: Record<string, string>;
}

const HEADINGS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

function centre(spot: Element): [number, number] {
  const { x, y, width, height } = spot.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Makes a group of controls one stop for Tab, with the arrow keys moving inside it. */
export function roving(group: HTMLElement, selector: string): void {
  const all = () => [...group.querySelectorAll<HTMLElement | SVGElement>(selector)];
  group.addEventListener("focusin", ({ target }) => {
    for (const each of all()) each.tabIndex = each === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const heading = HEADINGS[event.key];
    if (!heading || event.altKey || !(event.target instanceof Element)) return;
    const [[x, y], [right, down]] = [centre(event.target), heading];
    const cost = (other: Element) => {
      const [a, b] = centre(other);
      const ahead = (a - x) * right + (b - y) * down;
      return ahead > 2 ? ahead + 4 * Math.abs((a - x) * down + (b - y) * right) : 0;
    };
    const candidates = all().filter(cost);
    candidates.sort((a, b) => cost(a) - cost(b))[0]?.focus();
    event.preventDefault();
  });
}

export class Spots {
  readonly element = box("live-board");
  private readonly isNarrow = matchMedia("(max-width: 36em)");
  private board: Board | undefined;
  private drawn = "";

  constructor(click: (name: string) => void) {
    const use = ({ target }: Event) => {
      const name = (target as Element).closest<SVGElement>("[data-spot]")?.dataset.spot;
      if (name) click(name);
    };
    roving(this.element, "[data-spot]");
    this.isNarrow.addEventListener("change", () => this.board && this.show(this.board));
    this.element.addEventListener("click", use);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      use(event);
    });
  }

  show(board: Board): void {
    const { labels, narrow } = board;
    const picture = (this.isNarrow.matches && narrow) || board.picture;
    this.board = board;
    if (picture === this.drawn) return;
    this.drawn = picture;
    const focused = this.element.querySelector<SVGElement>(":focus")?.dataset.spot;
    const drawing = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
    drawing.setAttribute("role", "group");
    drawing.setAttribute("aria-label", drawing.querySelector("title")?.textContent ?? "");
    drawing.querySelector("title")?.remove(); // it would be a tooltip over every spot
    drawing.removeAttribute("style");
    this.element.replaceChildren(drawing);
    for (const [index, spot] of [
      ...drawing.querySelectorAll<SVGElement>("[data-spot]"),
    ].entries()) {
      const name = spot.dataset.spot ?? "";
      spot.setAttribute("role", "button");
      spot.setAttribute("aria-label", labels[name] ?? name);
      spot.tabIndex = index ? -1 : 0;
      if (name === focused) spot.focus({ preventScroll: true });
    }
  }
}
