// The page's end of the worker: one request at a time, any of which can be cut short.

import { cut, newLifeline } from "./lifeline";
import type { FromWorker, Output, Request, Task } from "./messages";
import { Status } from "./status";

/** The request was cut short, and the status bar has said why. */
export class Halted extends Error {
  constructor(
    message: string,
    /** What it had shown by then. */
    readonly outputs: Output[] = [],
  ) {
    super(message);
  }
}

const GRACE = 2000; // milliseconds for stopped code to end, which an import must first finish

interface Question {
  request: Request;
  outputs: Output[];
  resolve: (reply: unknown) => void;
  reject: (reason: Halted) => void;
}

export class Python {
  /** What Retry does. */
  onRetry: () => void = () => {};

  private readonly status = new Status(
    () => this.stop(),
    () => this.onRetry(),
  );
  /** It floats over the page, unless the page gives it a place. */
  readonly bar = this.status.bar;

  private worker: Worker | undefined;
  /** Those that still want a reply, oldest first. */
  private questions: Question[] = [];
  /** What the worker is busy with: a question, wanted or not, or else its start. */
  private job: { lifeline: string; question?: Question; deadline?: number } | undefined;

  constructor(private readonly libraries: string[]) {
    document.body.append(this.bar);
  }

  start(): void {
    if (this.worker) return;
    this.status.hide();
    this.launch();
    this.status.showSoon();
  }

  ask<Reply>(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.questions.push({
        request,
        outputs: [],
        resolve: (reply) => resolve(reply as Reply),
        reject,
      });
      this.start();
      this.status.showSoon();
      this.advance();
    });
  }

  /** Code that takes no notice costs a new Python. One that is starting goes on, for the next run. */
  stop(): void {
    this.cancel();
    this.halt("Stopped.");
    if (this.job?.question) this.job.deadline ??= setTimeout(() => this.launch(), GRACE);
  }

  /** The answer is no longer wanted. Unlike Stop, this never costs Python or a download. */
  cancel(): void {
    if (!this.job?.question) return;
    cut(this.job.lifeline);
    this.halt("Stopped.");
  }

  private launch(): void {
    this.dismiss();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker = worker;
    // One that has been ended may still speak.
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.fail("its script could not be fetched");
    };
    this.assign({ libraries: this.libraries }, "Fetching Python");
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.release();
  }

  private advance(): void {
    const [question] = this.questions;
    if (question && !this.job) this.assign({ request: question.request }, "Running", question);
  }

  private assign(task: Task, words: string, question?: Question): void {
    this.job = { lifeline: newLifeline(), question };
    this.status.say(words);
    this.worker?.postMessage({ ...task, lifeline: this.job.lifeline });
  }

  private release(): void {
    if (this.job) cut(this.job.lifeline);
    clearTimeout(this.job?.deadline);
    this.job = undefined;
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) this.status.say(message.progress, message.done);
    else if ("output" in message) this.keep(message.output);
    else if ("failed" in message) this.fail(message.failed);
    else {
      const isWanted = this.job?.question === this.questions[0];
      const question = isWanted ? this.questions.shift() : undefined;
      if ("reply" in message) question?.resolve(message.reply);
      else question?.reject(new Halted("Stopped.", question.outputs));
      if (!this.questions.length) this.status.hide();
      this.release();
      this.advance();
    }
  }

  private keep(output: Output): void {
    const outputs = this.job?.question?.outputs ?? [];
    const last = outputs.at(-1);
    if (last?.kind === "text" && output.kind === "text") last.text += output.text;
    else outputs.push(output);
  }

  private halt(words: string): void {
    for (const { reject, outputs } of this.questions.splice(0)) reject(new Halted(words, outputs));
    this.status.hide();
  }

  private fail(reason: string): void {
    this.dismiss();
    this.halt("Python could not run this.");
    this.status.showFailure(
      `Python failed to load or run: ${reason}. If it fails again, reload the page.`,
    );
  }
}
