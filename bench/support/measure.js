import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @param {number[]} samples */
export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/**
 * Runs `work` once. `cpu` counts every thread, the compiler's and the collector's too, and suffers less than `clock`
 * from other load on the machine. Both are in milliseconds.
 * @template T
 * @param {() => T} work
 * @returns {{ result: T, clock: number, cpu: number }}
 */
export function timed(work) {
  const [startCpu, startClock] = [process.cpuUsage(), performance.now()];
  const result = work();
  const clock = performance.now() - startClock;
  const { user, system } = process.cpuUsage(startCpu);
  return { result, clock, cpu: (user + system) / 1000 };
}

/**
 * Calls in a second of CPU time once warm: the median of several batches, each a fifth of a second or more.
 * @param {() => unknown} work
 */
export function callsPerSecond(work) {
  const batch = (calls) =>
    timed(() => {
      for (let call = 0; call < calls; call++) work();
    }).cpu;
  let calls = 1000;
  while (batch(calls) < 200) calls *= 2;
  return median(Array.from({ length: 5 }, () => (calls / batch(calls)) * 1000));
}

/**
 * Runs a script in a process of its own, so that nothing is compiled or cached yet, and reads the JSON that it prints.
 * @param {URL | string} script A file URL, such as `import.meta.url`.
 * @param {string[]} args
 */
export function inFreshProcess(script, args) {
  return JSON.parse(execFileSync(process.execPath, [fileURLToPath(script), ...args], { encoding: "utf8" }));
}
