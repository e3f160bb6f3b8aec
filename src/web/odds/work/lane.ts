import { proxy, type Remote, wrap } from "comlink";
import type { Refusable } from "../../../api/question/forecasts.js";
import type { Job } from "./jobs.js";
import type { Work } from "./worker.js";

/** Milliseconds that unwanted work may go on. Most ends sooner, and a warm worker is faster than a new one. */
const PATIENCE = 400;

export interface Order {
  readonly job: Job;
  readonly input: unknown;
  readonly onProgress: (share: number) => void;
  readonly onReply: (reply: Refusable<unknown>) => void;
  /** A fault in tohit, or with no `detail`, a worker that could not be loaded. */
  readonly onFault: (detail?: string) => void;
}

/** One worker, which only ever answers the latest order. It can't be interrupted, so cancelling ends it. */
export class Lane {
  #worker: { readonly thread: Worker; readonly work: Remote<Work> } | undefined;
  #running: Order | undefined;
  #wanted: Order | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #patience: number;

  constructor(patience = PATIENCE) {
    this.#patience = patience;
  }

  want(order: Order | undefined): void {
    this.#wanted = order;
    if (this.#running) this.#timer ??= setTimeout(() => this.#restart(), this.#patience);
    else this.#next();
  }

  drop(order: Order): void {
    if (order === this.#wanted) this.want(undefined);
  }

  cancel(): void {
    this.#wanted = undefined;
    this.#restart();
  }

  #restart(): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    this.#next();
  }

  #spawn(): { thread: Worker; work: Remote<Work> } {
    const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    thread.addEventListener("error", () => {
      const order = this.#wanted;
      this.cancel();
      order?.onFault();
    });
    return { thread, work: wrap<Work>(thread) };
  }

  #next(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const order = this.#wanted;
    this.#running = order;
    if (!order) return;
    this.#worker ??= this.#spawn();
    const onProgress = proxy((share: number) => order === this.#wanted && order.onProgress(share));
    this.#worker.work(order.job, order.input, onProgress).then(
      (reply) => this.#finish(order, () => order.onReply(reply)),
      (fault: unknown) => this.#finish(order, () => order.onFault(String(fault))),
    );
  }

  #finish(order: Order, deliver: () => void): void {
    if (order !== this.#running) return;
    const isWanted = order === this.#wanted;
    if (isWanted) this.#wanted = undefined;
    this.#next();
    if (isWanted) deliver();
  }
}
