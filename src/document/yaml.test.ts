import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placedRefusals } from "../../test/support/files.js";
import { LIMITS } from "../problem/limits.js";
import { scalarsIn, type Tree, treeOf } from "./tree.js";
import { fitsInFile, readYaml } from "./yaml.js";

function plain(tree: Tree): unknown {
  if (tree.kind === "scalar") return tree.text;
  if (tree.kind === "list") return tree.items.map(plain);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key.text, plain(value)]));
}

const FILE = "title: Väinö # a remark\nlist:\n  - { a: 1, b: [x, y] }\n  - text: |\n      one\n";
const CONTENT = { title: "Väinö", list: [{ a: "1", b: ["x", "y"] }, { text: "one\n" }] };

describe("an ordinary file", () => {
  test.each([
    ["as it is", FILE],
    ["with a byte-order mark", `\uFEFF${FILE}`],
    ["with Windows line ends", FILE.replaceAll("\n", "\r\n")],
    ["with old Mac line ends", FILE.replaceAll("\n", "\r")],
    ["with no-break spaces", FILE.replaceAll(" ", "\u00a0")],
    ["with no-break spaces at its line ends", FILE.replace(/([:}|])\n/g, "$1\u00a0\n")],
    ["with decomposed accents", FILE.normalize("NFD")],
    ["between document markers", `---\n${FILE}...\n`],
    ["in a code fence", `\`\`\`yaml\n${FILE}\`\`\`\n`],
    ["as JSON indented with tabs", JSON.stringify(CONTENT, undefined, "\t")],
  ])("%s", (_, text) => {
    expect(plain(readYaml(text))).toEqual(CONTENT);
  });

  test("keeps the no-break spaces of a French sentence", () => {
    const say = "Touché\u00a0: «\u00a0{target}\u00a0»\u202f!";
    expect(plain(readYaml(`say: "${say}"`))).toEqual({ say });
  });

  test("keeps as text what YAML would turn into something else", () => {
    expect(plain(readYaml("[no, 010, 1e3, 2026-01-02, 1.10, ~, 'null']"))).toEqual([
      "no",
      "010",
      "1e3",
      "2026-01-02",
      "1.10",
      "",
      "null",
    ]);
  });

  test("merges aliases under a mapping's own keys", () => {
    const text = 'orc: &orc { hp: 5, ac: 6 }\nchief: { hp: 9, <<: *orc }\nodd: { "<<": x }';
    expect(plain(readYaml(text))).toMatchObject({ chief: { hp: "9", ac: "6" }, odd: { "<<": "x" } });
  });

  test("keeps its places inside a fence", () => {
    const [, value] = scalarsIn(readYaml("```\nname: Aino\n```", "a.yaml"));
    expect(value?.place).toEqual({ file: "a.yaml", line: 2, column: 7, length: 4 });
  });
});

describe("a refusal", () => {
  test.each([
    ["a:\n\tb: 1", "broken-yaml 2:1"],
    ["a: 1\na: 2", "repeated-key 2:1"],
    ["a: { b: max(1, 2) }", "yaml-comma 1:9"],
    ["a: { hitDice: 0,5 }", "yaml-comma 1:17"],
    ["a: *b", "unknown-alias 1:4"],
    ["a: 1\n---\nb: 2", "several-documents 3:1"],
    ["# nothing\n", "empty-file 1:1"],
  ])("of %j", (text, refusal) => {
    expect(placedRefusals(() => readYaml(text))).toEqual([refusal]);
  });

  test("of aliases that multiply, of deep nesting and of a long file", () => {
    const laughs = Array.from({ length: 12 }, (_, n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : "x")}]`);
    expect(placedRefusals(() => readYaml(laughs.join("\n")))[0]).toMatch(/^file-too-complex/);
    expect(placedRefusals(() => readYaml("[".repeat(100) + "]".repeat(100)))[0]).toMatch(/^file-too-nested/);
    expect(placedRefusals(() => readYaml("a".repeat(LIMITS.fileLength + 1)))).toEqual(["file-too-long 1:1"]);
  });

  test("is located, whatever is done to a file", () => {
    const junk = fc.string({ unit: fc.constantFrom(..." \n\t:-,[]{}&*!|>'\"#%?`\u00a0a1"), maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(FILE.length), fc.nat(4), junk, (at, cut, added) => {
        const text = FILE.slice(0, at) + added + FILE.slice(at + cut);
        for (const refusal of placedRefusals(() => readYaml(text))) expect(refusal).toMatch(/ \d+:\d+$/);
      }),
    );
  });
});

test("data from a program reads as its JSON does", () => {
  const data = { a: [1, true, null], b: { c: "x" } };
  expect(plain(treeOf(data))).toEqual(plain(readYaml(JSON.stringify(data))));
  expect(plain(treeOf(0.1 + 0.2))).toBe("0.3");
});

test("a list fits in a file up to the limit on values", () => {
  expect(fitsInFile("", Array(LIMITS.fileValues - 1).fill(1))).toBe(true);
  expect(fitsInFile("", Array(LIMITS.fileValues).fill(1))).toBe(false);
});
