import { expect, test } from "vitest";
import { parse } from "yaml";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { loadRulebook } from "../../rulebook/load.js";
import { inheritedParts, withPart } from "./inheritance.js";

const read = (text: string) => parse(text, { schema: "failsafe" });
const at = (data: unknown, path: readonly string[]) => path.reduce((inner, key) => Reflect.get(inner ?? {}, key), data);

test.each([...BUILT_IN])("a house rule can take over every part of %s, as it is written", (id, original) => {
  let text = `format: 2\nextends: ${id}\n`;
  const parts = inheritedParts(text);
  expect(parts).toContainEqual(["stats", "hp"]);
  for (const path of parts) {
    const taken = withPart(text, path);
    text = taken.text;
    expect(
      text
        .split("\n")
        [taken.line - 1]?.trimStart()
        .startsWith(`${path.at(-1)}:`),
    ).toBe(true);
  }
  const [own, base] = [read(text), read(original.text)];
  const further = read(BUILT_IN.get(base.extends)?.text ?? "");
  expect(parts.map((path) => at(own, path))).toEqual(parts.map((path) => at(base, path) ?? at(further, path)));
  expect(inheritedParts(text)).toEqual([]);
  expect(loadRulebook({ text }).stats.length).toBe(loadRulebook(original).stats.length);
});

test.each(["thac0", "fortune-cards"])("a format 1 house rule is offered %s as it was then", (id) => {
  const head = `extends: ${id}\n`;
  const text = inheritedParts(head).reduce((grown, path) => withPart(grown, path).text, head);
  expect(text).not.toMatch(/parry|hands|fromHand|tells/);
  expect(loadRulebook({ text }).warnings).toEqual([]);
});

test("a part takes the indent of its neighbours", () => {
  const { text } = withPart("extends: thac0\nstats:\n    luck: 1\n", ["stats", "tired"]);
  expect(read(text).stats).toEqual({ luck: "1", tired: { default: "false", label: "Tired" } });
});

test("nothing is offered where it could not be put, or where nothing is extended", () => {
  const offered = inheritedParts("extends: thac0\nstats: { luck: 1 }\ntables: remove\n").map(([section]) => section);
  expect(offered).toContain("actions");
  expect(offered.filter((section) => section === "stats" || section === "tables")).toEqual([]);
  expect(inheritedParts("id: mine")).toEqual([]);
});

test("a part that is inserted twice stands once", () => {
  const once = withPart("extends: thac0\n", ["stats", "hp"]);
  expect(withPart(once.text, ["stats", "hp"])).toEqual(once);
});
