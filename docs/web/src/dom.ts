// Elements, built so that text stays text.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const box = (name: string, ...children: Child[]) =>
  element("div", { class: name }, ...children);

export function button(label: Child, act: () => void, attributes: Record<string, string> = {}) {
  const made = element("button", { type: "button", class: "live-button", ...attributes }, label);
  made.addEventListener("click", act);
  return made;
}

/** The label of the button that the last click landed on, if any. */
let lastPressed: string | undefined;
addEventListener("click", ({ target }) => {
  lastPressed = (target as Element).closest(".live-button")?.textContent;
});

/**
 * For what should not happen twice on a double click. A browser counts any two quick taps on one
 * part of the screen as such, even if the page has scrolled and the first hit something else.
 */
export function once(label: string, act: () => void) {
  const made = button(label, () => {});
  made.addEventListener("click", ({ detail }) => (detail > 1 && lastPressed === label) || act());
  return made;
}

/** As an image, a picture can run nothing. */
export const picture = (svg: string, alt: string) =>
  element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });

/** A wide picture scrolls on a phone, where it would be too small to read. */
export const figure = (svg: string, alt: string) =>
  element("div", { class: "live-figure", tabindex: "0" }, picture(svg, alt));

export const labelled = (label: string, control: HTMLElement) =>
  element("label", { class: "live-field" }, element("span", {}, label), control);

export function menu(options: Record<string, string>, change: (value: string) => void) {
  const choices = Object.entries(options).map(([value, text]) =>
    element("option", { value }, text),
  );
  const made = element("select", { autocomplete: "off" }, ...choices);
  made.addEventListener("change", () => change(made.value));
  return made;
}

/** Radio buttons. The first is chosen to begin with. */
export class Choice {
  readonly element: HTMLFieldSetElement;

  constructor(
    private readonly legend: string,
    options: Record<string, Child> = {},
  ) {
    this.element = element("fieldset", { class: "live-choice" });
    this.offer(options);
  }

  get value(): string {
    return this.element.querySelector<HTMLInputElement>("input:checked")?.value ?? "";
  }

  offer(options: Record<string, Child>): void {
    const chosen = this.value in options ? this.value : Object.keys(options)[0];
    const labels = Object.entries(options).map(([value, label]) => {
      const radio = element("input", { type: "radio", name: this.legend, value });
      radio.checked = value === chosen;
      return element("label", { class: "live-chip" }, radio, label);
    });
    this.element.replaceChildren(element("legend", {}, this.legend), ...labels);
  }
}
