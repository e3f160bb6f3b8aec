import { describe, expect, test } from "vitest";
import { dice, roll } from "../src/api/dice.js";
import { odds } from "../src/api/odds.js";
import { fraction, printFraction } from "../src/chance/fraction.js";
import { printDice } from "../src/chance/print-dice.js";
import { parseDice } from "../src/formula/notation.js";
import { voiceOf } from "../src/report/embedded.js";
import { oddsText } from "../src/report/odds.js";
import { Wording } from "../src/report/wording.js";
import { oddsOf } from "../src/resolve/odds.js";
import { refusalOf } from "./support/chance.js";
import { rulebook, staged } from "./support/rules.js";

const sum = (faces: number[]) => faces.reduce((a, b) => a + b, 0);
const sorted = (faces: number[]) => faces.toSorted((a, b) => a - b);

function everyThrow([sides, ...rest]: number[]): number[][] {
  if (sides === undefined) return [[]];
  return everyThrow(rest).flatMap((faces) => Array.from({ length: sides }, (_, face) => [face + 1, ...faces]));
}

const FORMS: [string, number[], (faces: number[]) => number][] = [
  ["5d4dh1dl1", [4, 4, 4, 4, 4], (faces) => sum(sorted(faces).slice(1, 4))],
  ["4d4dl2dh1>=3", [4, 4, 4, 4], (faces) => Number(sorted(faces)[2] >= 3)],
  ["2d4dh1dl1", [4, 4], () => 0],
  ["2d6[fire] + 1d4 [cold] + 2[str]", [6, 6, 4], (faces) => sum(faces) + 2],
  ["(1d6+1)[fire]*2", [6], ([a]) => (a + 1) * 2],
  ["{2d4,1d8}kh1", [4, 4, 8], ([a, b, c]) => Math.max(a + b, c)],
  ["{1d6+1, 1d4, 3}dl1", [6, 4], ([a, b]) => sum(sorted([a + 1, b, 3]).slice(1))],
  ["{2d4,1d8}", [4, 4, 8], sum],
  ["{2d4,1d8}>=5f<=2", [4, 4, 8], ([a, b, c]) => sum([a + b, c].map((n) => (n >= 5 ? 1 : n <= 2 ? -1 : 0)))],
  ["{2d4+1d6}kh2", [4, 4, 6], (faces) => sum(sorted(faces).slice(1))],
  ["{3d4}kl1", [4, 4, 4], (faces) => Math.min(...faces)],
  ["{1d20+5}>=15", [20], ([a]) => Number(a >= 10)],
  ["1d20+5>=15", [20], ([a]) => Number(a >= 10)],
  ["(2d6) ≥ 8", [6, 6], (faces) => Number(sum(faces) >= 8)],
  ["1d6+1>1d8", [6, 8], ([a, b]) => Number(a + 1 > b)],
  ["(1d20+5>=15)*1d4", [20, 4], ([a, b]) => (a >= 10 ? b : 0)],
];

test.each(FORMS)("%s rolls and weighs as its rule says", (notation, sides, rule) => {
  const throws = everyThrow(sides);
  const totals = throws.map(rule);
  expect(throws.map((faces) => roll({ notation, faces }).total)).toEqual(totals);
  const chanceOf = (total: number) =>
    printFraction(fraction(BigInt(totals.filter((each) => each === total).length), BigInt(totals.length)));
  expect(dice({ notation }).distribution).toEqual(Object.fromEntries(totals.map((total) => [total, chanceOf(total)])));
});

test("a penetrating die explodes by its face, and each further throw counts 1 less", () => {
  expect(roll({ notation: "1d6!p", faces: [6, 6, 1] }).total).toBe(6 + 5 + 0);
  expect(roll({ notation: "2d6!!pkh1", faces: [6, 3, 5] }).total).toBe(6 + 2);
  expect(dice({ notation: "1d6!p" }).distribution).toMatchObject({ 5: "1/6", 6: "1/36", 10: "1/36", 11: "1/216" });
});

test.each([
  ["5d10dh1dh1", "repeated-modifier"],
  ["2d6[fire", "expected-sign"],
  ["2d6[a\u001bb]", "expected-sign"],
  ["{1d6,1d8", "expected-sign"],
  ["{}", "expected-value"],
  ["{2d6+3}kh1", "group-of-one"],
  ["{200d6+1d8}kh1", "group-too-large"],
  ["3>2", "not-dice"],
])("%j is refused as %s", (notation, code) => {
  expect(refusalOf(() => parseDice(notation))).toBe(code);
});

test("a label is printed as it was written, in any language", () => {
  expect(voiceOf("pl").dice(printDice(parseDice("{d6[off-hand d6],2d4}dl1-1>=1d8")))).toBe(
    "{1k6[off-hand d6],2k4}dl1−1>=1k8",
  );
});

describe("in a rulebook", () => {
  const withRoll = (formula: string, table = "") =>
    `${table}actions:\n  attack:\n    rolls: { hurt: "${formula}" }\n    outcomes: { hit: { effects: target.hp -= hurt } }`;

  test.each(["5d4dh1dl1", "{2d4,1d8}kh1", "1d6!p", "2d6[fire]+1[str]"])("%s means the same", (notation) => {
    const request = { rules: withRoll(notation), attacker: {}, target: { hp: 999 } };
    expect(odds(request).damage).toEqual(dice({ notation }).distribution);
  });

  test("an attack's odds say what a large cut-off costs", () => {
    const { action, scene } = staged(withRoll("2d10!<>8"));
    expect(oddsText(new Wording(voiceOf("en"), scene.rulebook), oddsOf(action, scene))).toMatch(/57\.6%.* about 110\./);
  });

  test("a column that the first release read as words stays words", () => {
    const typeOf = (...cells: string[]) => {
      const rows = cells.map((cell, row) => `    | ${row} | ${cell} |\n`).join("");
      return rulebook(withRoll("1", `tables:\n  t: |\n    | | a |\n${rows}`)).tables[0].columnTypes[0].kind;
    };
    expect(typeOf("1d6 [fire]", "1d4 [cold]", "special")).toBe("word");
    expect(typeOf("1 [stun]", "2 [stun]")).toBe("word");
    expect(typeOf("1d6 [fire]", "1d4!p")).toBe("dice");
  });
});

describe("notes", () => {
  const notesOf = (notation: string) => (dice({ notation }).notes ?? []).join("\n");

  test.each([
    ["2d6 >= 8", "To compare the total, write (2d6)>=8"],
    ["1d20+1d4>=15", "To compare the total, write (1d20+1d4)>=15"],
    ["5d10x10", "x10 was read as times 10. To explode on 10, as Foundry does, write 5d10!10"],
    ["3d6>3", "leaving out 3 itself. To include it, as Roll20 does, write >=3"],
    ["2d6ro<2", "write <=2"],
    ["1d6r1", "write 1d6ro=1"],
  ])("say how %s was read", (notation, note) => {
    expect(notesOf(notation)).toContain(note);
    expect(roll({ notation }).notes.join("\n")).toContain(note);
  });

  test.each(["2d6+3", "3d6x10", "5d10*10", "1d20>=15", "1d20+5>=15", "3d6!", "1d2!"])("%s needs none", (notation) => {
    expect(dice({ notation })).not.toHaveProperty("notes");
  });

  test("say what a large cut-off costs", () => {
    // A die is cut short with chance 0.9¹⁰, and is thrown 10 times on average, for 5.5 each.
    expect(notesOf("2d10!<>8")).toMatch(/cuts 57\.6% of the rolls of 2d10!<>8 short.* mean is about 110\./);
    expect(notesOf("max(1,1d100!>1)")).toMatch(/cuts 90\.4% .* may be far from this one/);
  });
});
