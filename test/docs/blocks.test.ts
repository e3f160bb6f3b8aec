import { expect, test } from "vitest";
import { blocksOf, commandsOf, mergeYaml, showsOutput } from "./blocks.js";

test("a block has its line, its marks and its text without the list's indentation", () => {
  expect(blocksOf("Text\n\n  ```yaml file=a.yaml fails\n  a:\n    b: 1\n  ```\n")).toEqual([
    {
      line: 3,
      language: "yaml",
      marks: new Map(Object.entries({ file: "a.yaml", fails: "" })),
      text: "a:\n  b: 1\n",
    },
  ]);
});

test("a console block splits into commands", () => {
  expect(commandsOf("$ tohit \\\n  roll\n4\n\n$ cd x\n")).toEqual([
    { command: "tohit \\\n  roll", shown: "4" },
    { command: "cd x", shown: "" },
  ]);
});

test.each([
  ["a\n…\nd", "a\nb\nc\nd\n", true],
  ["a\n…", "a\n", true],
  ["Seed: …", "Seed: 7\n", true],
  ["Seed: …", "Seed: 7\nmore\n", false],
  ["a\n…\nd", "a\nb\n", false],
  ["1.5", "105\n", false],
])("%j shows %j: %s", (shown, output, expected) => {
  expect(showsOutput(shown, output)).toBe(expected);
});

test("a part merges by key, and keeps its quotes", () => {
  expect(mergeYaml("a:\n  b: 1\n  c: 2\n", 'a:\n  b: "x"\n')).toBe('a:\n  c: 2\n  b: "x"\n');
});
