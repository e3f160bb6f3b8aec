import { expect, test } from "vitest";
import { placedRefusals } from "../../test/support/files.js";
import { ProblemList } from "../problem/problem-list.js";
import { checkFormat, itemsOf, readKeys, readOneOf, textIn } from "./read.js";
import { readYaml } from "./yaml.js";

test("keys match whatever their case and spacing, and every stray one is reported", () => {
  const problems = new ProblemList();
  const text = "Full HP: 3\nside:\nsied: x\nfull-hp: 4\n__proto__: 1";
  const keys = readKeys(readYaml(text), ["fullHp", "side"], problems);
  expect(Object.entries(keys).map(([key, value]) => [key, textIn(value)])).toEqual([["fullHp", "3"]]);
  expect(problems.all.map(({ code, suggestion }) => [code, suggestion])).toEqual([
    ["unknown-key", "side"],
    ["repeated-key", undefined],
    ["unknown-key", undefined],
  ]);
});

test("one item stands for a list of one", () => {
  expect(itemsOf(readYaml("attack")).map(textIn)).toEqual(["attack"]);
});

test("a word among a few", () => {
  expect(readOneOf(readYaml("Lowest"), ["highest", "lowest"])).toBe("lowest");
  expect(placedRefusals(() => readOneOf(readYaml("low"), ["highest", "lowest"]))).toEqual(["unknown-option 1:1"]);
});

test("a later format is refused, and none is the first", () => {
  expect(placedRefusals(() => checkFormat(readYaml("format: 2"), 1))).toEqual(["unknown-format 1:9"]);
  expect(placedRefusals(() => checkFormat(readYaml("title: x"), 1))).toEqual([]);
});
