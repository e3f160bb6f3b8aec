import { describe, expect, test } from "vitest";
import { check } from "../src/api/index.js";
import { rulesPage } from "../src/api/rules-page.js";
import { voiceOf } from "../src/report/embedded.js";
import { referenceText } from "../src/report/reference-text.js";
import { Wording } from "../src/report/wording.js";
import { BUILT_IN } from "../src/rulebook/built-in.js";
import { builtInRulebook, loadRulebook } from "../src/rulebook/load.js";

const english = voiceOf("en");
const pageOf = (text: string) => rulesPage(new Wording(english, loadRulebook({ text })));
const run = (from: number, to: number) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + at * Math.sign(to - from));
const five = (number: number) => new Array(5).fill(number);

describe("the attack tables of thac0", () => {
  // The rules, as their page states them: the endless row from position −22 up, and the base number of each row.
  const HOUSE = [...run(-18, 1), ...five(2), ...run(3, 19), ...five(20), ...run(21, 29), ...five(30), 31, 32];
  const BOOK = [...run(-14, -11), ...five(-10), ...HOUSE.slice(9)];
  const LINEAR = run(-22, 40);
  const steps = (name: string, levels: number, count: number) =>
    run(0, count - 1).map((step) => [`${name} ${step * levels + 1}–${(step + 1) * levels}`, 19 - 2 * step]);
  const CHARACTERS = [
    ["Normal man", 20],
    ...steps("Fighter", 3, 12),
    ...steps("Cleric", 4, 8),
    ["Cleric 33–35", 3],
    ["Cleric 36", 1],
    ...steps("Magic-user", 5, 7),
    ["Magic-user 36", 5],
  ];
  const MONSTERS = [
    ...run(1, 9).map((dice) => [String(dice), 20 - dice]),
    ...run(0, 12).map((step) => [`${10 + 2 * step}–${11 + 2 * step}`, 10 - step]),
    ["36", -3],
  ];
  const CLASSES = run(19, -20);
  const printed = (number: number) => String(number).replace("-", "−");

  test.each([
    ["house", HOUSE, "*"],
    ["cyclopedia", BOOK, "*"],
    ["linear", LINEAR, ""],
  ])("are those of the rules under the %s ruling", (ruling, endless, extraDamage) => {
    const { tables } = rulesPage(new Wording(english, builtInRulebook("thac0")), [ruling]).reference;
    const rowsOf = (bases) =>
      bases.map(([heading, base]) => [
        heading,
        ...CLASSES.map((ac) => endless[base - ac + 22]).map((cell) => printed(cell) + (cell < 0 ? extraDamage : "")),
      ]);
    const header = ["", ...CLASSES.map(printed)];
    expect(tables.slice(0, 2)).toMatchObject([
      { header, rows: rowsOf(CHARACTERS) },
      { header, rows: rowsOf(MONSTERS) },
    ]);
  });

  test("reach the terminal whole, in parts that fit it", () => {
    const { reference } = rulesPage(new Wording(english, builtInRulebook("thac0")));
    const parts = referenceText(english, reference).match(/^ +Fighter 34–36 .*/gm) ?? [];
    expect(parts.flatMap((line) => line.trim().split(/ {2,}/).slice(1))).toEqual(reference.tables[0].rows[12].slice(1));
    expect(parts.filter((line) => line.length > 100)).toEqual([]);
  });
});

describe("a printed table", () => {
  const rules = (table: string) => `format: 2
stats: { level: { default: 1, range: 1..9 }, guard: 0 }
situation: { dark: false }
checks: { top: self.level < 6 }
printed: { needs: { ${table} } }
actions:
  attack:
    rolls: { hit: 1d6 }
    steps: { needed: "6 - floor(attacker.level / 2) + target.guard + (if dark then 1 else 0)", lands: hit >= needed, half: needed / 2 }
    outcomes: { hit: { when: lands, effects: target.hp -= 1 }, miss: {} }`;

  test("may have one column, joins rows that are alike, and leaves out what the checks forbid", () => {
    const [table] = pageOf(rules("cell: needed, rows: { dark: true, attacker.level: 1..9 }")).reference.tables;
    expect([table.header, ...table.rows]).toEqual([
      ["Level (Attacker)", "Needed"],
      ["1", "7"],
      ["2–3", "6"],
      ["4–5", "5"],
    ]);
  });

  test("counts as a use of its step", () => {
    expect(check({ text: rules("cell: half, rows: { attacker.level: 1..2 }") })).toMatchObject({
      errors: [],
      warnings: [],
    });
  });

  test.each([
    ["cell: neded, rows: { attacker.level: 1..2 }", "unknown-step"],
    ["cell: lands, rows: { attacker.level: 1..2 }", "roll-too-early"],
    ["cell: needed, rows: { level: 1..2 }", "unknown-name"],
    ["cell: needed, rows: { attacker.level: 1..10 }", "out-of-range"],
    ["cell: needed, rows: { target.guard: 1..999999999999 }", "table-too-large"],
    ["cell: needed, rows: { target.guard: 1..999 }, columns: { attacker.guard: 1..999 }", "table-too-large"],
    ["cell: needed, rows: { dark: [true] }, columns: { target.guard: 1..2, attacker.level: 1..2 }", "one-column-field"],
    ["cell: needed, action: kick, rows: { dark: [true] }", "unknown-action"],
    ["cell: needed", "missing-key"],
  ])("{ %s } is refused as %s, with its line", (table, code) => {
    expect(check({ text: rules(table) }).errors).toMatchObject([{ code, line: 5 }]);
  });

  test("never stands in the way of a house rule", () => {
    const { tables } = pageOf("format: 1\nextends: thac0\nstats: { level: { range: 1..5 } }").reference;
    expect(tables[0].rows.map(([heading]) => heading).slice(1, 4)).toEqual([
      "Fighter 1–3",
      "Fighter 4–5",
      "Cleric 1–4",
    ]);
  });
});

test.each([...BUILT_IN.keys()])("the page of %s opens with how an attack goes, and an example", (id) => {
  const page = rulesPage(new Wording(english, builtInRulebook(id)));
  const headings = referenceText(english, page.reference, page).match(/(?<=\n\n)\S.*/g);
  expect(headings?.slice(0, 2)).toEqual(["How an attack goes", "An example"]);
});

test.each(["thac0-dungeon", "d20-adventure"])("%s tells each spell and trigger in words", (id) => {
  const { actions, triggers } = rulesPage(new Wording(english, builtInRulebook(id))).reference;
  const unworded = [...actions, ...triggers].filter(({ note, assumed }) => !note && !assumed);
  expect(unworded.filter(({ name }) => name !== "attack")).toEqual([]);
});

test("falling and the next turn are told in words, where the rules allow", () => {
  const { turns, conditions } = pageOf("format: 2\nextends: d20-adventure").reference;
  expect(turns.facts).toContain("A combatant falls when left with 0 Hit points or less.");
  expect(conditions[1].facts).toContain("It ends at the end of the next turn of whoever caused it.");
  expect(pageOf("extends: thac0\nfalls: self.hp < -9").reference.turns.facts.at(-1)).toContain("self.hp < -9");
});

test("an action that is like another lists only the rolls that it makes", () => {
  const { actions } = rulesPage(new Wording(english, builtInRulebook("thac0-dungeon"))).reference;
  expect(actions.find(({ name }) => name === "parry")?.outline[0]).toBe("Rolls: Roll to hit (1d20)");
});

test("a rulebook without words or examples gets both all the same", () => {
  const { reference, example } = pageOf(
    "actions: { attack: { rolls: { swing: 1d2 }, outcomes: { cut: { when: swing > 0, effects: target.hp -= 3 }, miss: {} } } }",
  );
  expect(reference.walkthrough.join(" ")).toMatch(/Swing \(1d2\).*Cut, Miss/);
  expect(example?.headline).toBe("Attacker attacks Target: Cut. Target takes 3 damage.");
});

test("a house rule's page lists what it adds, changes and removes, and plays the example by its own rules", () => {
  const { differences, example } = pageOf(`extends: d12-matrix
stats: { luck: 1, weaponHitBonus: remove }
actions: { attack: { steps: { needed: cell + attacker.hitBonus + attacker.luck + modifier } } }`);
  expect(differences?.original).toBe("The d12 matrix");
  expect(differences?.rules).toMatchObject([
    { kind: "added", label: "Luck" },
    { kind: "changed", label: "Number needed", now: ["cell + attacker.hitBonus + attacker.luck + modifier"] },
    { kind: "removed", label: "Weapon bonus to hit" },
  ]);
  expect(example?.reasons).toContain("Needs 4 or less: Table 3 + Luck 1");
});

test("a fight's rulings are no difference", () => {
  const rulebook = loadRulebook({ text: "extends: thac0\ntitle: Ours" });
  expect(rulesPage(new Wording(english, rulebook), ["linear"]).differences?.rules).toEqual([]);
});
