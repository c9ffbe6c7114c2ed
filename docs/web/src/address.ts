// A state, kept in the address so that a link shares it and Back undoes a change.

import type { State } from "./messages";

const RETRY = 1000;

export class Address {
  /** How far the reader is through the answer's steps. It is no part of the question. */
  step = 0;
  /** The moves that those steps are of, where asking again may give others. */
  moves = "";
  private timer = 0;
  /** A new entry in the history is owed, because the browser refused to make it. */
  private owesEntry = false;

  constructor(private readonly example: State) {}

  /** Only the names that the example has are read. */
  read(): State {
    clearTimeout(this.timer);
    this.owesEntry = false;
    const given = new URLSearchParams(location.hash.slice(1));
    this.step = Math.max(0, Number.parseInt(given.get("step") ?? "", 10) - 1 || 0);
    this.moves = given.get("of") ?? "";
    const fields = Object.entries(this.example);
    return Object.fromEntries(fields.map(([name, text]) => [name, given.get(name) ?? text]));
  }

  write(state: State, inPlace: boolean): void {
    clearTimeout(this.timer);
    const kept = Object.entries(state).filter(([name, text]) => text || this.example[name]);
    if (this.step) kept.push(["step", String(this.step + 1)]);
    if (this.moves) kept.push(["of", this.moves]);
    // These signs are safe in an address, and keep the notation readable there.
    const plain = (sign: string) => decodeURIComponent(sign);
    const hash = `#${new URLSearchParams(kept)}`.replace(/%2C|%2F|%3D|%3F|%27|%3A/g, plain);
    if (hash === location.hash) return;
    const isNew = this.owesEntry || !inPlace;
    // Browsers limit how often the history is written. Safari then throws, and others ignore us.
    try {
      history[isNew ? "pushState" : "replaceState"](null, "", hash);
    } catch {}
    this.owesEntry = isNew && hash !== location.hash;
    if (hash !== location.hash) this.timer = setTimeout(() => this.write(state, true), RETRY);
  }
}
