import { batch, effect, signal } from "@preact/signals";
import { needsShelf, type RulebookShelf } from "../rules/shelf.js";
import { loadPack } from "../shell/packs.js";
import { voice } from "../shell/voice.js";
import type { Review, ReviewRequest } from "./review.js";
import type { EditorTrial } from "./trial.js";

/** Milliseconds without a key before the text is checked. */
const PAUSE = 250;

/** Keeps a review of a changing text up to date, in a worker. */
export class Reviewer {
  /** The latest of each part. Its `text` tells whether it is still true. */
  readonly review = signal<Review>({});
  /** The worker could not be started, or met a fault. */
  readonly hasFailed = signal(false);
  /** Unset until the user changes the one that the review chose. */
  readonly trial = signal<EditorTrial>();
  /** What the user has chosen to compare with. Until then it is the first text that had no errors. */
  readonly pinned = signal<string>();
  readonly prefersBase = signal(true);
  #firstSound: string | undefined;
  #worker: Worker | undefined;
  #isBusy = false;

  /** Gives the function that stops it. */
  follow(textOf: () => string, shelfOf: () => RulebookShelf): () => void {
    const stop = effect(() => {
      const [text, pinned, trial, { pack }] = [textOf(), this.pinned.value, this.trial.value, voice.value];
      const prefersBase = this.prefersBase.value;
      const shelf = needsShelf(text) ? shelfOf() : [];
      let isWanted = true;
      const ask = async (): Promise<void> => {
        const packs = [pack, await loadPack("en").catch(() => pack)] as const;
        const last = this.review.peek().comparison;
        const versions = { text, lastSound: last?.text, earlier: pinned ?? this.#firstSound };
        if (isWanted) this.#send({ ...versions, shelf, prefersBase, trial: trial ?? last?.trial, packs });
      };
      const timer = setTimeout(ask, this.#worker ? PAUSE : 0);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
    return () => {
      stop();
      this.#dismiss();
    };
  }

  #send(request: ReviewRequest): void {
    // Work on an older text is not waited for.
    if (this.#isBusy) this.#dismiss();
    this.#worker ??= this.#hire();
    this.#isBusy = true;
    this.#worker.postMessage(request);
  }

  #hire(): Worker {
    const worker = new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Review | "done">) => {
      if (worker === this.#worker) this.#receive(data);
    });
    worker.addEventListener("error", () => {
      this.hasFailed.value = true;
    });
    return worker;
  }

  #receive(part: Review | "done"): void {
    this.#isBusy = part !== "done";
    if (part === "done") return;
    if (part.verdict?.errors.length === 0) this.#firstSound ??= part.verdict.text;
    batch(() => {
      this.hasFailed.value = false;
      this.review.value = { ...this.review.peek(), ...part };
    });
  }

  #dismiss(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
