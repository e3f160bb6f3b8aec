import { expose } from "comlink";
import { type OnProgress, type Refusable, refusable } from "../../../api/question/forecasts.js";
import { JOBS, type Job } from "./jobs.js";

/** Milliseconds between two words of progress. */
const PROGRESS_EVERY = 100;

function work(job: Job, input: unknown, onProgress: (share: number) => void): Refusable<unknown> {
  let toldAt = performance.now();
  const tell: OnProgress = (done, total) => {
    if (performance.now() - toldAt < PROGRESS_EVERY) return;
    toldAt = performance.now();
    onProgress(done / total);
  };
  return refusable(() => JOBS[job](input as never, tell));
}

export type Work = typeof work;

expose(work);
