import { expect, test } from "vitest";
import { duel } from "./duel.js";
import { type SweepRequest, sweep } from "./sweep.js";

const FIGHTER = { rules: "thac0", attacker: { class: "fighter" }, target: { class: "thief" } };

const valuesOf = (request: SweepRequest) => sweep(request).cells.map((row) => row.map(({ value }) => value));

test("two whole ranges give back the rulebook's own table", () => {
  const { axes, cells } = sweep({ rules: "d12-matrix", vary: { "target.attack": null, "attacker.attack": null } });
  expect(axes.map(({ name }) => name)).toEqual(["target.attack", "attacker.attack"]);
  expect(cells).toHaveLength(12);
  expect(cells[0]?.map(({ value }) => Math.round(12 * (value ?? 0)))).toEqual([3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 11]);
  expect(cells[11]?.[0]?.exact).toBe("1/6");
});

test.each([
  ["target.ac", "2..-1", [2, 1, 0, -1]],
  ["target.hp", "10..35:10, 99", [10, 20, 30, 99]],
  ["attacker.hitDice", "0.5..1.5:1/2,3+1", [0.5, 1, 1.5, "3+1"]],
  ["attacker.damage", "1k6, max(1d4, 2)", ["1d6", "max(1d4,2)"]],
  ["attacker.class", ["Magic User"], ["magic-user"]],
  ["table", null, ["house", "cyclopedia", "linear"]],
  ["fromBehind", null, [false, true]],
])("%s over %j", (name, values, expected) => {
  expect(sweep({ ...FIGHTER, vary: { [name]: values } }).axes).toEqual([{ name, values: expected }]);
});

test("each measure is that of the single attack or duel", () => {
  // THAC0 19 needs 10 against armour class 9, and 8 from behind.
  const request = { ...FIGHTER, target: { class: "thief", hp: 6 }, vary: { fromBehind: null } };
  expect(valuesOf(request)).toEqual([[11 / 20], [13 / 20]]);
  expect(valuesOf({ ...request, measure: "damage" })).toEqual([[77 / 40], [91 / 40]]);
  expect(valuesOf({ ...request, measure: "fell" })).toEqual([[11 / 120], [13 / 120]]);
  const { vary: _, ...matchup } = request;
  expect(valuesOf({ ...request, measure: "duel" })[1]).toEqual([
    duel({ ...matchup, situation: { fromBehind: true } }).attackerWins,
  ]);
});

test("hit points that follow a varied stat are worked out anew", () => {
  const rules = `
format: 1
id: test
stats: { level: { default: 1 }, hp: { default: 2 * self.level } }
actions: { attack: { rolls: { wound: 1d4 }, outcomes: { hit: { effects: target.hp -= wound } } } }`;
  expect(valuesOf({ rules, vary: { "target.level": "1..3" }, measure: "fell" })).toEqual([[3 / 4], [1 / 4], [0]]);
});

test("a cell that fails a check is empty and says why", () => {
  const { cells } = sweep({ ...FIGHTER, attacker: { class: "halfling" }, vary: { "attacker.level": "8..9" } });
  expect(cells[0]).toEqual([{ value: 3 / 4, exact: "3/4" }]);
  expect(cells[1]?.[0]).toMatchObject({ value: null, error: { message: expect.stringContaining("stops at level 8") } });
});

test.each<[Partial<SweepRequest>, string]>([
  [{ vary: {} }, "sweep-axes"],
  [{ vary: { table: null, unseen: null, fromBehind: null } }, "sweep-axes"],
  [{ vary: { fromBehind: null, "From behind": null } }, "sweep-same-axis"],
  [{ vary: { level: "1..3" } }, "sweep-whose-stat"],
  [{ vary: { tabel: null } }, "sweep-unknown-field"],
  [{ vary: { "attacker.levle": null } }, "unknown-stat"],
  [{ vary: { "target.ac": null } }, "sweep-needs-values"],
  [{ vary: { "target.ac": "1,,2" } }, "sweep-needs-values"],
  [{ vary: { "target.ac": "1.." } }, "sweep-bad-range"],
  [{ vary: { "target.ac": "1..5:0" } }, "sweep-bad-range"],
  [{ vary: { "attacker.level": "1..40" } }, "out-of-range"],
  [{ vary: { "target.ac": "1..1000000000" } }, "sweep-too-many-cells"],
  [{ vary: { "target.ac": "1..60", modifier: "1..60" } }, "sweep-too-many-cells"],
  [{ vary: { table: null }, measure: "duel", ally: { hp: 1 } }, "sweep-duel-alone"],
  [{ attacker: { class: "elf", damage: "40d100" }, vary: { modifier: "1..2000" } }, "sweep-too-much-work"],
])("%j is refused as %s", (request, code) => {
  expect(() => sweep({ ...FIGHTER, vary: {}, ...request })).toThrow(expect.objectContaining({ code }));
});
