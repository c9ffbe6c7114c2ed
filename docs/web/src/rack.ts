// Things in a row, each of which a tap takes out. It leaves a gap, so that nothing moves under the finger.

import { box, button } from "./dom";
import { roving } from "./spots";

interface Ways {
  faces(name: string): Node[];
  label(name: string): string;
  /** Returns whether the thing is gone. */
  tap(name: string): boolean;
}

export class Rack {
  readonly element = box("live-rack");
  private names: (string | null)[] = [];
  /** The place of a tap that has not been answered yet. */
  private tapped = -1;

  constructor(private readonly ways: Ways) {
    roving(this.element, "button");
  }

  /** Gaps stay for as long as the other things do. */
  show(names: string[]): void {
    const buttons = () => [...this.element.querySelectorAll("button")];
    if (String(this.names.filter(Boolean)) !== String(names)) {
      const focused = buttons().findIndex((each) => each.matches(":focus"));
      const gap = buttons()[this.tapped];
      this.names = [...names];
      const things = names.map((name) => this.thing(name));
      // A tap can bring another thing in, as a discard does the drawn tile.
      if (gap) {
        this.names.splice(this.tapped, 0, null);
        things.splice(this.tapped, 0, gap);
      }
      this.element.replaceChildren(...things);
      for (const [index, each] of things.entries()) each.tabIndex = index ? -1 : 0;
      if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
    }
    this.tapped = -1;
    for (const [index, each] of buttons().entries()) {
      const name = this.names[index];
      each.setAttribute("aria-label", name ? this.ways.label(name) : "A gap");
    }
  }

  private thing(name: string): HTMLElement {
    const made = button("", () => {
      const index = [...this.element.children].indexOf(made);
      if (!this.names[index] || !this.ways.tap(name)) return;
      this.names[index] = null;
      this.tapped = index;
      made.classList.add("live-gap");
    });
    made.className = "live-tile";
    made.append(...this.ways.faces(name));
    return made;
  }
}
