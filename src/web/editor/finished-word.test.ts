import { expect, test } from "vitest";
import { isFinishedWord } from "./finished-word.js";

const TEXT = "# def\nstats:\n  weapon: { options: [mace, ma] }\nsituation:\n  x: ";

test.each([
  ["no", "not", true],
  ["hit", "hitBonus", true],
  ["ma", "max", true],
  ["axe", "maxSpeed", true],
  ["def", "defence", false],
  ["attacker.", "hp", false],
])("after %s, with %s suggested, Enter starts a new line: %s", (typed, suggested, isFinished) => {
  const text = TEXT + typed;
  expect(isFinishedWord(text, text.length, suggested, ["hit", suggested])).toBe(isFinished);
});
