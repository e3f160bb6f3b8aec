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

const withoutBlocks = (page: string): string => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");

function anchorsOf(page: string): string[] {
  return [...withoutBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every link of %s leads somewhere", (page) => {
  const links = withoutBlocks(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  const broken = [...links].filter(([, path, anchor]) => {
    const target = path === "" ? page : join(dirname(page), path);
    return !existsSync(target) || (anchor !== "" && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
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
