import { expect, test } from "vitest";
import { rulebook } from "../../test/support/rules.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import { FieldReader } from "../rulebook/given.js";
import { inheritedParts, withPart } from "../web/editor/inheritance.js";
import { allSynonyms, voiceOf } from "./embedded.js";
import { Wording } from "./wording.js";

const polish = (rules: string) => new Wording(voiceOf("pl"), rulebook(rules));
const original = polish("thac0");
const hpLabel = original.rulebook.phrases.get("stats.hp.label").text;

test.each(["thac0", "thac0-copy"])("a copy with the id %s shows its author's words, and translates the rest", (id) => {
  const { text } = BUILT_IN.get("thac0");
  const copy = polish(text.replace("id: thac0", `id: ${id}`).replace(`label: ${hpLabel}`, "label: Vigour"));
  expect(copy.label("stats.hp")).toBe("Vigour");
  expect(copy.title).toBe(original.title);
  expect(copy.title).not.toBe(copy.rulebook.phrases.get("title").text);
});

test("a house rule that takes over every part as it is keeps every translation, and its roster's columns", () => {
  const head = "format: 2\nid: mine\nextends: thac0\n";
  const house = polish(inheritedParts(head).reduce((text, path) => withPart(text, path).text, head));
  const keys = [...original.rulebook.phrases.keys()];
  expect(keys.map((key) => house.phrase(key))).toEqual(keys.map((key) => original.phrase(key)));
  expect(new FieldReader(house.rulebook, allSynonyms).find("stats", original.label("stats.hp"))?.name).toBe("hp");
});

test("a house rule's own words are not translated over", () => {
  expect(polish("extends: thac0\nstats:\n  hp: { label: Vigour }").label("stats.hp")).toBe("Vigour");
});
