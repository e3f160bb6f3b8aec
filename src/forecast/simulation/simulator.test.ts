import { describe, expect, test, vi } from "vitest";
import { bundled, refusalsOf } from "../../../test/support/rules.js";
import { treeOf } from "../../document/tree.js";
import { BUNDLED_ENCOUNTERS } from "../../encounter/bundled.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { Footprint } from "../cache/footprint.js";
import { TARGET_CHOICES } from "../targets.js";
import { planSimulation } from "./simulation.js";
import { Simulator } from "./simulator.js";
import { mergeTallies } from "./tally.js";

/** Every attack takes the attacker's `damage`, unless another loss is given. */
const rules = (loss = "damage", more = "") => `
format: 1
id: plain
stats:
  hp: { default: 1 }
  damage: { type: dice, default: 1 }
actions:
  attack:
    rolls: { damage: attacker.damage }
    outcomes:
      hit:
        effects: target.hp -= ${loss}
${more}`;

function tallyOf(text, combatants, runs, options = {}) {
  const encounter = readEncounter(treeOf({ rules: text, combatants }));
  return new Simulator(planSimulation(encounter, { seed: "test", ...options }), encounter.rulebook).run(0, runs);
}

function expectShare(count, runs, chance) {
  expect(Math.abs(count / runs - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / runs));
}

test.each([...BUNDLED_ENCOUNTERS.keys()].map((id, index) => [id, TARGET_CHOICES[index % 3]]))(
  "a run of %s with targets by %s doesn't depend on the runs before it",
  (id, targets) => {
    const plan = planSimulation(bundled(id), { seed: "slices", targets });
    const posted = new Simulator(structuredClone(plan));
    const backwards = [200, 100, 0].map((from) => posted.run(from, from + 100));
    expect(backwards.reduce(mergeTallies)).toEqual(new Simulator(plan).run(0, 300));
  },
);

test("dropping the caches in the middle of a fight changes nothing", () => {
  const plan = planSimulation(bundled("d20-armour-class"), { seed: "forget", targets: "weakest" });
  const usual = new Simulator(plan).run(0, 10);
  const isTooLarge = vi.spyOn(Footprint.prototype, "isTooLargeFor").mockReturnValue(true);
  const forgetful = new Simulator(plan).run(0, 10);
  isTooLarge.mockRestore();
  expect(forgetful).toEqual(usual);
});

describe("the end of a fight", () => {
  const pair = (stats) => ["A", "B"].map((name) => ({ name, ...stats }));

  test("one who falls doesn't strike back", () => {
    expect(tallyOf(rules(), pair({ hp: 3 }), 1)).toMatchObject({ wins: [1, 0], endings: [0, 0, 0, 1], attempts: 5 });
  });

  test("in a simultaneous moment both can fall, and that is a draw", () => {
    const tally = tallyOf(rules("damage", "turns: { simultaneous: true }"), pair({ hp: 3 }), 1);
    expect(tally).toMatchObject({ wins: [0, 0], falls: [1, 1], losses: [1, 1], capped: 0, attempts: 6 });
  });

  test("an endless fight is capped", () => {
    const tally = tallyOf(rules(), pair({ damage: 0 }), 5, { maxRounds: 7 });
    expect(tally).toMatchObject({ wins: [0, 0], capped: 5, endings: [0], attempts: 5 * 7 * 2 });
  });

  test("a fight that is decided in the last round is not capped", () => {
    expect(tallyOf(rules(), pair({ hp: 3 }), 1, { maxRounds: 3 })).toMatchObject({ wins: [1, 0], capped: 0 });
    expect(tallyOf(rules(), pair({ hp: 3 }), 1, { maxRounds: 2 })).toMatchObject({ wins: [0, 0], capped: 1 });
  });

  test("one who starts down is no loss to the side", () => {
    const combatants = [...pair({}), { name: "C", side: "A", hp: 0 }];
    expect(tallyOf(rules(), combatants, 1)).toMatchObject({ losses: [0, 1], falls: [0, 1, 1] });
  });

  test.each([
    ["one-side-only", pair({ side: "heroes" })],
    ["one-side-only", [{ name: "A" }, { name: "B", hp: 0 }]],
    ["nobody-to-simulate", []],
  ])("there is none to run with %s", (code, combatants) => {
    expect(refusalsOf(() => tallyOf(rules(), combatants, 1))).toMatchObject([{ code }]);
  });
});

describe("the choice of target", () => {
  const hunt = [
    { name: "Hunter", damage: 9 },
    ...[3, 1, 1].map((hp, n) => ({ name: `Prey ${n}`, side: "prey", hp, damage: 0 })),
  ];
  const fallsBy = (targets, runs) => tallyOf(rules(), hunt, runs, { targets, maxRounds: 1 }).falls;

  test("in order, or the earliest of the weakest", () => {
    expect(fallsBy("order", 1)).toEqual([0, 1, 0, 0]);
    expect(fallsBy("weakest", 1)).toEqual([0, 0, 1, 0]);
  });

  test("at random", () => {
    for (const count of fallsBy("random", 9000).slice(1)) expectShare(count, 9000, 1 / 3);
  });
});

describe("what is played rather than weighed", () => {
  const firstBlowFells = (text, damage, hp, runs) =>
    tallyOf(
      text,
      [
        { name: "A", damage },
        { name: "B", hp, damage: 0 },
      ],
      runs,
      { maxRounds: 1 },
    ).wins[0];

  test("dice explode further than the odds follow them", () => {
    // 1d4!>1 passes 40 only with ten explosions or more.
    expect(firstBlowFells(rules(), "1d4!>1", 41, 2000)).toBeGreaterThan(0);
  });

  test("dice that are too many to weigh", () => {
    expectShare(firstBlowFells(rules(), "60d999999", 30_000_000, 2000), 2000, 1 / 2);
  });

  test("rules that read large hit points", () => {
    expectShare(firstBlowFells(rules("if damage > 4 then target.hp else 0"), "1d6", 1e6, 6000), 6000, 1 / 3);
  });

  test("a mistake in the rules is reported when a fight meets it", () => {
    const work = () => firstBlowFells(rules("floor(6 / (damage - 1))"), "1d6", 9, 100);
    expect(refusalsOf(work)).toMatchObject([{ code: "division-by-zero" }]);
  });
});

test.each(TARGET_CHOICES)("5,000 combatants, all different, fight with targets by %s", (targets) => {
  const army = Array.from({ length: 5000 }, (_, n) => ({
    name: `No. ${n}`,
    side: n < 2500 ? "A" : "B",
    damage: n + 1,
  }));
  expect(tallyOf(rules(), army, 2, { targets })).toMatchObject({ wins: [2, 0], attempts: 2 * 2500 });
});

test("hit points that are given as dice are rolled for each run", () => {
  const combatants = [
    { name: "A", damage: 2 },
    { name: "B", hp: "1d6", damage: 0 },
  ];
  expectShare(tallyOf(rules(), combatants, 6000, { maxRounds: 1 }).wins[0], 6000, 1 / 3);
});

test("cards in hand are played from the hand", () => {
  const combatants = ["A", "B"].map((name) => ({ name, weapon: "sabre", hp: 1 }));
  const hitsFirst = (hands) => {
    const encounter = readEncounter(treeOf({ rules: "fortune-cards", rulings: { hands }, combatants }));
    return new Simulator(planSimulation(encounter, { seed: "hands", maxRounds: 1 })).run(0, 1000).wins[0];
  };
  // Off the deck, most attacks tie at 1 against 1, which is a hit. From hands, ties are rare.
  expect(hitsFirst(true)).toBeGreaterThan(400);
  expect(hitsFirst(true)).toBeLessThan(hitsFirst(false) - 80);
});
