// Plain JavaScript, so that the benchmarks can use it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment `variable` if that is set, else the first of `names` on the PATH. */
export function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (process.env[variable] ? [process.env[variable]] : onPath).find((path) => existsSync(path));
}

/** Where a program is missing, its tests are skipped with a word. With `CI` set they run, and fail. */
export function skipsWithout(program, suite, advice) {
  const isSkipped = !program && !process.env.CI;
  if (isSkipped) process.stderr.write(`Skipping the tests of "${suite}". ${advice}\n`);
  return isSkipped;
}
