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

  constructor(private readonly ways: Ways) {
    roving(this.element, "button");
  }

  /** Gaps stay for as long as the other things do. */
  show(names: string[]): void {
    const buttons = () => [...this.element.querySelectorAll("button")];
    if (String(this.names.filter(Boolean)) !== String(names)) {
      const focused = buttons().findIndex((each) => each.matches(":focus"));
      this.names = [...names];
      this.element.replaceChildren(...names.map((name, index) => this.thing(name, index)));
      if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
    }
    for (const [index, each] of buttons().entries()) {
      const name = this.names[index];
      each.setAttribute("aria-label", name ? this.ways.label(name) : "A gap");
    }
  }

  private thing(name: string, index: number): HTMLElement {
    const made = button("", () => {
      if (!this.names[index] || !this.ways.tap(name)) return;
      this.names[index] = null;
      made.classList.add("live-gap");
    });
    made.className = "live-tile";
    made.tabIndex = index ? -1 : 0;
    made.append(...this.ways.faces(name));
    return made;
  }
}
