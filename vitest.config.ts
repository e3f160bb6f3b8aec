import { availableParallelism } from "node:os";
import { configDefaults, defineConfig, type TestProjectConfiguration } from "vitest/config";
import { PATIENCE } from "./test/support/patience.js";

/** These need neither a build nor a browser, and no file of them takes more than a few seconds. */
const QUICK = [
  "src/**/*.test.{ts,tsx}",
  "test/fights/*.test.ts",
  "test/{cases,catalogue,explanations,formula-habits,links,rulebook-translations,samples,schema,values}.test.ts",
];

/** These hold the code to brute force or to long samples, which is too slow for the quick tests. */
const EXHAUSTIVE = [
  "src/api/duel.test.ts",
  "src/chance/weigh-{dice,views}.test.ts",
  "src/document/slips.test.ts",
  "src/forecast/duel/{duel,best/best}.test.ts",
  "src/forecast/simulation/{habits,simulator}.test.ts",
];

/** Test files share their modules, but for these, which mock one. */
const MOCKING = ["src/web/fight/start/import-file.test.ts"];

function project(name: string, include: string[], exclude: string[], isolate = false): TestProjectConfiguration {
  return { extends: true, test: { name, include, exclude: [...configDefaults.exclude, ...exclude], isolate } };
}

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 5 * PATIENCE,
    hookTimeout: 5 * PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
    // Vitest keeps a core for itself, which would leave a machine of two with one worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      project("quick", QUICK, [...EXHAUSTIVE, ...MOCKING]),
      project(
        "slow",
        ["test/**/*.test.ts", ...EXHAUSTIVE],
        QUICK.filter((pattern) => pattern.startsWith("test/")),
      ),
      project("mocking", MOCKING, [], true),
    ],
  },
});
