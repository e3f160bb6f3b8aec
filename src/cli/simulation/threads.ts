import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { emptyTally, mergeTallies, type Simulation, type Tally } from "../../api/simulation.js";
import { Refusal } from "../../problem/problem.js";
import type { Reply, Slice } from "./worker.js";

/** The build puts the threads' entry point beside the command's other files. */
const WORKER_FILE = "simulation-worker.js";
/** Slices grow until one takes about this long. Their size changes no result, so it may follow the clock. */
const SLICE_MILLISECONDS = 100;

export interface ThreadOptions {
  readonly runs: number;
  readonly threads: number;
  /** Ends the work at once. */
  readonly signal: AbortSignal;
  readonly onProgress: (done: number) => void;
}

/**
 * Hands out slices, and adds up the replies in the order of their runs. So a simulation that is stopped has exactly
 * the first so many runs, and one that meets a problem reports that of the earliest run.
 */
class Dispatcher {
  tally: Tally;
  readonly #options: ThreadOptions;
  /** By their first run: replies that came before an earlier one. */
  readonly #early = new Map<number, Reply>();
  #handedOut = 0;

  constructor(plan: Simulation, options: ThreadOptions) {
    this.tally = emptyTally(plan);
    this.#options = options;
  }

  async keepBusy(worker: Worker): Promise<void> {
    const { runs, threads, signal } = this.#options;
    for (let size = 1; this.#handedOut < runs; ) {
      const from = this.#handedOut;
      this.#handedOut += Math.min(size, Math.ceil((runs - from) / threads));
      const began = performance.now();
      worker.postMessage({ from, to: this.#handedOut } satisfies Slice);
      const [reply] = await once(worker, "message", { signal });
      this.#take(from, reply);
      if (performance.now() - began < SLICE_MILLISECONDS / 2) size *= 2;
    }
  }

  #take(from: number, reply: Reply): void {
    this.#early.set(from, reply);
    for (let next = this.#early.get(this.tally.runs); next; next = this.#early.get(this.tally.runs)) {
      if ("problems" in next) throw new Refusal(next.problems);
      this.#early.delete(this.tally.runs);
      this.tally = mergeTallies(this.tally, next.tally);
    }
    this.#options.onProgress(this.tally.runs);
  }
}

/** Runs a plan on worker threads. If it is stopped, the tally has the runs that were done by then. */
export async function runOnThreads(plan: Simulation, options: ThreadOptions): Promise<Tally> {
  const dispatcher = new Dispatcher(plan, options);
  const file = new URL(WORKER_FILE, import.meta.url);
  const workers = Array.from({ length: options.threads }, () => new Worker(file, { workerData: plan }));
  setMaxListeners(workers.length, options.signal);
  try {
    await Promise.all(workers.map((worker) => dispatcher.keepBusy(worker)));
  } catch (error) {
    if (!options.signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return dispatcher.tally;
}
