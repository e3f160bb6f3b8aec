import { expect, test } from "vitest";
import { SYSTEMS } from "../rulebook/built-in.js";
import { packTree, unpackTree } from "./packed.js";
import { scalarsIn } from "./tree.js";
import { readYaml } from "./yaml.js";

const withoutFunctions = (tree) => JSON.parse(JSON.stringify(tree));

test.each([...SYSTEMS])("%s unpacks to the tree that its YAML gives", (_, { text, file }) => {
  const tree = readYaml(text, file);
  expect(withoutFunctions(unpackTree(packTree(tree), file))).toEqual(withoutFunctions(tree));
});

test("a place inside a line is kept", () => {
  const [, plain, , quoted] = scalarsIn(unpackTree(packTree(readYaml('a: 1 + x\nb: "2 + y"')), "f"));
  expect([plain.placeAt(4, 5), quoted.placeAt(4, 5)]).toEqual([
    { file: "f", line: 1, column: 8, length: 1 },
    { file: "f", line: 2, column: 9, length: 1 },
  ]);
});
