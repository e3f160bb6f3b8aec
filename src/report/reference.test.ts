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

const later = referenceOf(
  new Wording(
    english,
    loadRulebook({
      text: `format: 2
stats: { mana: { default: 3, range: 0.., restored: true }, reach: 1 }
conditions:
  dazed: { acts: false, ends: { turns: 2, of: attacker, at: start, on: rest } }
  webbed: { ends: { rolls: { tug: 1d6 }, save: tug > 4 } }
decks: { pack: { ranks: { 1: 1, 2: 2 }, hands: { size: 1, shared: true } } }
actions:
  attack:
    rolls: { hit: 1d6, dodge: { is: 1d6, by: target } }
    choices: { smite: { cost: attacker.mana -= 1, usually: true } }
    outcomes: { hit: { when: hit > dodge, effects: target.hp -= hit }, miss: {} }
  daze: { takes: bonus, cost: attacker.mana -= 2, aims: anyone, effects: target gains dazed }
triggers:
  mend: { on: rest, effects: self.hp += 1 }
tactic: [{ do: attack, at: { lowest: target.hp }, with: { highest: self.reach } }]
turns: { initiative: 1d6, ties: players, allows: { action: 1, bonus: 2 } }`,
    }),
  ),
);

test("a condition tells what it does and how it ends", () => {
  expect(later.conditions.map(({ facts, formula }) => [facts.join(" "), formula])).toEqual([
    [
      "Its bearer can't act. It lasts for the next 2 turns of whoever caused it, and ends at the start of the last. It ends at a rest.",
      undefined,
    ],
    ["A save at the end of each of its bearer's turns can end it.", "tug: 1d6\nThe save succeeds when: tug > 4"],
  ]);
});

test("an action tells its kind, cost, aim and choices, and each effect once", () => {
  expect(later.actions).toMatchObject([
    {
      rolls: [{ facts: [] }, { facts: ["Made by: Target."] }],
      choices: [{ facts: ["Attacker chooses: yes / no."], formula: expect.stringContaining("attacker.mana -= 1") }],
      outcomes: [{ effects: ["target.hp -= hit"] }, { effects: [] }],
    },
    {
      summary: ["It takes: 1 × Bonus.", "It costs: 2 × Mana", "It may be aimed at anyone."],
      outcomes: [],
      always: ["target gains dazed"],
    },
  ]);
});

test("triggers, rest, hands, kinds of action and the tactic's preferences have their place", () => {
  const text = referenceText(english, later);
  for (const line of [
    "By itself: Mend [mend]\n  It happens at a rest.",
    "A rest restores: Mana.\n  A rest ends: Dazed.\n  A rest also brings: Mend.",
    "Cards are played from a hand of 1.",
    "Bonus [bonus]\n    In each turn: 2",
    "In a tie, the players' side acts first.",
    "Attack — Target. Lowest first: target.hp — Weapon. Highest first: self.reach",
  ])
    expect(text).toContain(line);
});
