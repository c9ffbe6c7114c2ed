// What the reader touches stays where it is.

const DOUBLE_CLICK = 500; // milliseconds
const FINGER = 24; // pixels

/** Run becomes Stop, and Stop vanishes. A double click's second half must not hit what is new. */
export function guardDoubleClicks(): void {
  let first: { click: MouseEvent; label: string; time: number } | undefined;
  const guard = (click: MouseEvent) => {
    const label = (click.target as Element).closest(".live-button")?.textContent ?? null;
    const isSecond =
      click.detail > 0 && // or else it came from the keyboard
      first &&
      Date.now() - first.time < DOUBLE_CLICK &&
      Math.hypot(click.pageX - first.click.pageX, click.pageY - first.click.pageY) < FINGER;
    if (isSecond && label !== first?.label) {
      click.preventDefault();
      click.stopPropagation();
    } else first = label === null ? undefined : { click, label, time: Date.now() };
  };
  const forget = () => {
    first = undefined;
  };
  addEventListener("click", guard, true);
  addEventListener("beforeinput", forget, true);
}

/** Keeps an element still on the screen while something above it changes height. */
export function holding(element: Element, change: () => void): void {
  const before = element.getBoundingClientRect().top;
  change();
  scrollBy(0, element.getBoundingClientRect().top - before);
}
