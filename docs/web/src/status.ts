// The bar that says what Python is doing, with Stop and Retry.

import { button, element } from "./dom";

const PATIENCE = 250; // milliseconds of work before the bar appears

export class Status {
  readonly bar = element("div", { class: "live-status", hidden: "" });
  private readonly words = element("span", { role: "status" });
  private readonly meter = element("progress", { "aria-label": "Progress" });
  private readonly stopButton: HTMLElement;
  private readonly retryButton: HTMLElement;
  private timer = 0;

  constructor(stop: () => void, retry: () => void) {
    this.stopButton = button("Stop", stop);
    this.retryButton = button("Retry", retry);
    this.bar.append(this.words, this.meter, this.stopButton, this.retryButton);
  }

  say(words: string, done: number | null = null, failed = false): void {
    if (this.words.textContent !== words) this.words.textContent = words;
    if (done === null) this.meter.removeAttribute("value");
    else this.meter.value = done;
    this.meter.hidden = this.stopButton.hidden = failed;
    this.retryButton.hidden = !failed;
  }

  showSoon(): void {
    this.timer ||= setTimeout(() => this.bar.removeAttribute("hidden"), PATIENCE);
  }

  showFailure(words: string): void {
    this.say(words, null, true);
    this.bar.hidden = false;
  }

  hide(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.bar.hidden = true;
  }
}
