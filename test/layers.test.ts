import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/command.js";

/** Runs the project's own layering rules on a planted tree. A check that scans nothing would pass every time. */
function cruise(files) {
  const cwd = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, "src", path)), { recursive: true });
    writeFileSync(join(cwd, "src", path), text);
  }
  return spawnSync(resolve("node_modules/.bin/depcruise"), ["src", "-c", resolve("config/layers.cjs")], {
    cwd,
    encoding: "utf8",
  });
}

const uses = (path) => `import type { T } from "${path}";\nexport type U = T;`;
const LEAF = "export type T = 1;";

test("the layering check passes an import from an earlier layer", () => {
  expect(cruise({ "formula/a.ts": uses("../chance/b.js"), "chance/b.ts": LEAF }).status).toBe(0);
});

test.each([
  ["no-cycle", { "chance/a.ts": uses("./b.js"), "chance/b.ts": uses("./a.js") }],
  ["layer-order", { "chance/a.ts": uses("../formula/b.js"), "formula/b.ts": LEAF }],
  ["separate-shells", { "web/a.ts": uses("../cli/b.js"), "cli/b.ts": LEAF }],
  ["no-rules-at-the-table", { "server/a.ts": uses("../api/b.js"), "api/b.ts": LEAF }],
  ["node-only-in-cli", { "report/a.ts": 'import "node:fs";' }],
])("the layering check fails on a planted %s", (rule, files) => {
  const { status, stdout } = cruise(files);
  expect([status > 0, stdout]).toEqual([true, expect.stringContaining(rule)]);
});
