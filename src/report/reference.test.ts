import { expect, test } from "vitest";
import { BUILT_IN } from "../rulebook/built-in.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import { voiceOf } from "./embedded.js";
import { referenceOf } from "./reference.js";
import { referenceText } from "./reference-text.js";
import { Wording } from "./wording.js";

const english = voiceOf("en");
const rulebook = loadRulebook({
  text: `
stats:
  rank: { options: ranks, default: low }
  level: { range: 1..9, create: 1d6 }
  guard: self.level + 1
state:
  shots: { default: 0, range: 0.., perWeapon: true }
rulings:
  minor: false
  major: { default: true, main: true }
tables:
  ranks: |
    |           | bonus |
    | low / mid | 1     |
    | high      | -2    |
actions:
  attack:
    times: 2
    rolls: { hit: 1d6 }
    steps:
      total: { is: hit + edge, assumed: Ties hit. }
      edge: attacker.rank
    always: attacker.shots += 1
    outcomes:
      hit: { when: total >= target.guard, effects: [{ if major or minor: target.hp -= 1 }] }
      miss:
turns: { initiative: 1d6, by: side, first: lowest }
assumed: { reach: All are in reach. }
words: { low: { en: Lowly, fr: Bas }, bonus: { en: Bonus, fr: Prime } }`,
});
const reference = referenceOf(new Wording(english, rulebook));

test("a field is told by its type, its range and its default", () => {
  expect([...reference.stats, ...reference.state].map(({ name, facts }) => `${name}: ${facts.join(" ")}`)).toEqual([
    "rank: Options: Lowly, mid, high. Default: Lowly.",
    "level: A whole number. From 1 to 9. It has no default. A new combatant rolls 1d6.",
    "guard: A whole number. Unless it is given, a formula finds it.",
    "hp: A whole number. Default: 10.",
    "shots: A whole number. At least 0. Default: 0. Each weapon keeps its own.",
  ]);
  expect(reference.rulings.map(({ name }) => name)).toEqual(["major", "minor"]);
});

test("a table's headings are translated", () => {
  expect(referenceOf(new Wording(voiceOf("fr"), rulebook)).tables).toMatchObject([
    {
      header: ["", "Prime"],
      rows: [
        ["Bas / mid", "1"],
        ["high", "−2"],
      ],
    },
  ]);
});

test("an action keeps its written order, and tells shared effects once", () => {
  expect(reference.actions).toMatchObject([
    {
      facts: ["Attempts at each target: 2"],
      steps: [{ name: "total", formula: "hit + edge", assumed: "Ties hit." }, { name: "edge" }],
      outcomes: [
        { when: "When: total >= target.guard", effects: ["If major or minor: target.hp -= 1"] },
        { when: "In every other case.", effects: [] },
      ],
      always: ["attacker.shots += 1"],
    },
  ]);
  expect(reference.turns.facts).toContain("The lowest acts first.");
  expect(reference.assumptions).toEqual([{ text: "All are in reach." }, { label: "Total", text: "Ties hit." }]);
});

test.each([...BUILT_IN.keys()])("the text of %s loses no note and no assumption", (id) => {
  const wording = new Wording(english, builtInRulebook(id));
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const text = oneLine(referenceText(english, referenceOf(wording)));
  const remarks = [...wording.rulebook.phrases.values()].filter(({ key }) => /(^|\.)(notes?|assumed)(\.|$)/.test(key));
  expect(remarks.filter((remark) => !text.includes(oneLine(remark.text)))).toEqual([]);
  expect(text).not.toMatch(/reference-|\{\$/);
});
