// The page's end of the worker: one request at a time, with progress, Stop and Retry.

import { button, element } from "./dom";
import type { FromWorker, Request, ToWorker } from "./messages";

/** The request was cut short, and the status bar has said why. */
export class Halted extends Error {}

const PATIENCE = 250; // milliseconds of work before the bar appears

export class Python {
  /** What Retry does. */
  onRetry: () => void = () => {};
  /** When the present request last had to wait for a download. */
  workingSince = 0;

  private worker: Worker | undefined;
  private started: Promise<unknown> | undefined;
  private waiting: PromiseWithResolvers<unknown> | undefined;
  private timer = 0;
  private readonly words = element("span", { role: "status" });
  private readonly meter = element("progress", { "aria-label": "Progress" });
  private readonly stopButton = button("Stop", () => this.stop());
  private readonly retryButton = button("Retry", () => this.onRetry());
  /** It floats over the page, unless the page gives it a place. */
  readonly bar = element("div", { class: "live-status", hidden: "" });

  constructor(private readonly libraries: string[]) {
    this.bar.append(this.words, this.meter, this.stopButton, this.retryButton);
    document.body.append(this.bar);
  }

  start(): Promise<unknown> {
    if (!this.started) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.worker = worker;
      // One that has been ended may still speak.
      worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.worker) this.fail("its script could not be fetched");
      };
      this.started = this.exchange({ libraries: this.libraries }, "Fetching Python");
      this.started.catch(() => {}); // nobody may be waiting yet
    }
    return this.started;
  }

  async ask<Reply>(request: Request): Promise<Reply> {
    await this.start();
    return (await this.exchange({ request }, "Running")) as Reply;
  }

  /** A static host cannot give the shared memory that an interrupt needs, so the worker is ended. */
  stop(): void {
    this.worker?.terminate();
    this.worker = this.started = undefined;
    this.settled()?.reject(new Halted("Stopped."));
  }

  /** The answer is no longer wanted. Unlike Stop, this never costs a fresh start of a short request. */
  cancel(): void {
    if (performance.now() - this.workingSince > 2500) this.stop();
  }

  private exchange(message: ToWorker, words: string): Promise<unknown> {
    this.waiting = Promise.withResolvers();
    this.workingSince = "request" in message ? performance.now() : Number.POSITIVE_INFINITY;
    this.show(words, null);
    this.bar.hidden = true;
    this.timer = setTimeout(() => this.bar.removeAttribute("hidden"), PATIENCE);
    this.worker?.postMessage(message);
    return this.waiting.promise;
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) {
      if (message.loading) this.workingSince = Number.POSITIVE_INFINITY;
      else this.workingSince = Math.min(this.workingSince, performance.now());
      this.show(message.progress, message.done);
    } else if ("failed" in message) this.fail(message.failed);
    else this.settled()?.resolve("reply" in message ? message.reply : undefined);
  }

  private fail(reason: string): void {
    this.settled()?.reject(new Halted("Python could not run this."));
    this.stop();
    this.show(`Python failed to load or run: ${reason}.`, null, true);
    this.bar.hidden = false;
  }

  private settled(): PromiseWithResolvers<unknown> | undefined {
    const waiting = this.waiting;
    clearTimeout(this.timer);
    this.waiting = undefined;
    this.bar.hidden = true;
    return waiting;
  }

  private show(words: string, done: number | null, failed = false): void {
    if (this.words.textContent !== words) this.words.textContent = words;
    if (done === null) this.meter.removeAttribute("value");
    else this.meter.value = done;
    this.meter.hidden = this.stopButton.hidden = failed;
    this.retryButton.hidden = !failed;
  }
}
