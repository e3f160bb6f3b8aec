import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { PATIENCE } from "./test/support/patience.js";

/** These need neither a build nor a browser, and no file of them takes more than a few seconds. */
const QUICK = [
  "src/**/*.test.{ts,tsx}",
  "test/fights/*.test.ts",
  "test/{cases,catalogue,explanations,formula-habits,links,rulebook-translations,samples,schema,values}.test.ts",
];

/** The quick tests share their modules, so a file that mocks one runs with the others. */
const MOCKING = ["src/web/fight/start/import-file.test.ts"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 5 * PATIENCE,
    hookTimeout: 5 * PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
    // Vitest keeps a core for itself, which would leave a machine of two with one worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        extends: true,
        test: { name: "quick", include: QUICK, exclude: [...configDefaults.exclude, ...MOCKING], isolate: false },
      },
      {
        extends: true,
        test: {
          name: "slow",
          include: ["test/**/*.test.ts", ...MOCKING],
          exclude: [...configDefaults.exclude, ...QUICK.filter((pattern) => pattern.startsWith("test/"))],
        },
      },
    ],
  },
});
