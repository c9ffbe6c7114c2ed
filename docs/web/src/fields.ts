// A playground's boxes, menus and switches. Each shows the value that goes by its name.

import { element, labelled, menu } from "./dom";
import type { State } from "./messages";
import type { Playground } from "./playground";

export class Fields {
  private readonly showers: [string, (value: string) => void][] = [];
  /** The box whose keystrokes are adding to the present entry in the history. */
  private typedIn = "";

  constructor(private readonly play: Playground) {}

  watch(name: string, show: (value: string) => void): void {
    this.showers.push([name, show]);
  }

  fill(values: State): void {
    for (const [name, show] of this.showers) if (name in values) show(values[name] ?? "");
  }

  endTyping(): void {
    this.typedIn = "";
  }

  text(name: string, label: string, rows = 1, more: State = {}): HTMLElement {
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    const field = element("textarea", { rows: String(rows), name, autocomplete: "off", ...plain });
    field.addEventListener("input", (event) => {
      const { inputType, data } = event as InputEvent;
      const isKey = data?.length === 1 || /^deleteContent|Composition|LineBreak/.test(inputType);
      this.play.set({ ...more, [name]: field.value }, isKey && this.typedIn === name);
      this.typedIn = isKey ? name : "";
    });
    this.watch(name, (value) => {
      if (field.value !== value) field.value = value; // or else the caret would jump
    });
    return labelled(label, field);
  }

  /** A value that is not on the menu, as from a link, is added for as long as it holds. */
  menu(name: string, label: string, options: State): HTMLElement {
    const field = menu(options, (value) => this.play.act("set", name, value));
    const other = element("option", { disabled: "" });
    field.name = name;
    this.watch(name, (value) => {
      other.remove();
      other.value = value;
      other.text = value.slice(0, 20);
      if (!Object.keys(options).includes(value)) field.append(other);
      field.value = value;
    });
    return labelled(label, field);
  }

  switch(name: string, label: string): HTMLElement {
    const field = element("input", { type: "checkbox", name, autocomplete: "off" });
    field.addEventListener("change", () => this.play.act("set", name, String(field.checked)));
    this.watch(name, (value) => {
      field.checked = value === "true";
    });
    return element("label", { class: "live-chip" }, field, label);
  }
}
