import { expose } from "comlink";
import { type Attempt, attempt, type OnProgress } from "../../../forecast/question/forecasts.js";
import { JOBS, type Job } from "./jobs.js";

/** Milliseconds between two words of progress. */
const PROGRESS_EVERY = 100;

function work(job: Job, input: unknown, onProgress: (share: number) => void): Attempt<unknown> {
  let toldAt = performance.now();
  const tell: OnProgress = (done, total) => {
    if (performance.now() - toldAt < PROGRESS_EVERY) return;
    toldAt = performance.now();
    onProgress(done / total);
  };
  return attempt(() => JOBS[job](input as never, tell));
}

export type Work = typeof work;

expose(work);
