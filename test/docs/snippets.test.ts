import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/problem/limits.js";
import { blocksOf } from "./blocks.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];

// A `js` block is a whole program on the built library. A `text` block right after it is what it prints.
const programs = PAGES.flatMap((page) =>
  blocksOf(readFileSync(page, "utf8")).flatMap(({ language, marks, text, line }, at, blocks) =>
    language === "js" && !marks.has("skip") ? [{ page, line, text, next: blocks[at + 1] }] : [],
  ),
);

test.each(programs)("the program at $page:$line", ({ text, next }) => {
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: text, encoding: "utf8" });
  expect(printed).toEqual(next?.language === "text" ? next.text : expect.any(String));
});

test.each(PAGES)("every link of %s leads somewhere", (page) => {
  const prose = readFileSync(page, "utf8").replace(/^```[\s\S]*?^```|`[^`\n]*`/gm, "");
  const paths = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !readFileSync("README.md", "utf8").includes(page))).toEqual([]);
});

test("the page of limits states each of them as it is", () => {
  const rows = [
    ...readFileSync("docs/programming/limits.md", "utf8").matchAll(/^\|[^|]+\| ([\d,.e-]+) \| `(\w+)` \|$/gm),
  ];
  expect(Object.fromEntries(rows.map(([, figure, name]) => [name, Number(figure.replaceAll(",", ""))]))).toEqual(
    LIMITS,
  );
});
