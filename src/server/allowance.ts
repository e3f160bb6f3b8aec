import { TABLE_LIMITS } from "../table/limits.js";

/** Counts against a limit that starts afresh every few seconds. The function says whether one more is allowed. */
export function allowance(most: number): () => boolean {
  let [since, count] = [Date.now(), 0];
  return () => {
    if (Math.abs(Date.now() - since) >= TABLE_LIMITS.rateSeconds * 1000) [since, count] = [Date.now(), 0];
    return ++count <= most;
  };
}
