import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkwardEncounter } from "../../../test/support/encounters.js";
import { bundled, refusalsOf, rulebook } from "../../../test/support/rules.js";
import { printFraction } from "../../chance/fraction.js";
import { treeOf } from "../../document/tree.js";
import { BUNDLED_ENCOUNTERS } from "../../encounter/bundled.js";
import { sheetOf } from "../../encounter/encounter.js";
import { questionLink, readLink } from "../../encounter/link.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { planSimulation } from "../../forecast/simulation/simulation.js";
import { Simulator } from "../../forecast/simulation/simulator.js";
import { summarise } from "../../forecast/simulation/summary.js";
import {
  blankLineup,
  lineupIn,
  wielding,
  withCopy,
  withMember,
  without,
  withRole,
  withRulebook,
  withTexts,
} from "./cast.js";
import {
  forecastAttack,
  forecastBestPlay,
  forecastEndings,
  forecastMap,
  forecastRivals,
  refusable,
} from "./forecasts.js";
import { currentTexts, encounterOf, stageOf } from "./lineup.js";
import { forecastParty } from "./party.js";
import { questionAbout, sharedPart } from "./question.js";
import { readQuestion } from "./read-question.js";

const barrow = lineupIn(bundled("thac0"));
const read = (data) => readQuestion(treeOf(data), () => barrow);
const namesOf = ({ cast, attacker, target }) => [cast[attacker].name, cast[target].name];
const editing = (lineup, position, edits) => ({
  ...lineup,
  cast: lineup.cast.with(position, { ...lineup.cast[position], edits }),
});

describe("a lineup", () => {
  test("keeps every combatant of an encounter as the rules see it", () => {
    const valuesIn = (encounter) => encounter.combatants.map((each) => sheetOf(encounter, each).values);
    for (const id of BUNDLED_ENCOUNTERS.keys())
      expect(valuesIn(encounterOf(lineupIn(bundled(id))))).toEqual(valuesIn(bundled(id)));
  });

  test("swaps the roles when one combatant is given both", () => {
    expect(namesOf(barrow)).toEqual(["Aino", "Orc 1"]);
    expect(namesOf(withRole(barrow, "target", 0))).toEqual(["Orc 1", "Aino"]);
  });

  test("keeps two different combatants in their roles, whoever is removed", () => {
    expect(namesOf(without(barrow, 1))).toEqual(["Aino", "Orc 1"]);
    expect(namesOf(without(barrow, 0))).toEqual(["Väinö", "Orc 1"]);
    expect(namesOf(without(barrow, 4))).toEqual(["Aino", "Väinö"]);
  });

  test("numbers a copy, and puts it on its original's side", () => {
    expect(withCopy(barrow, 4).cast.at(-1)).toMatchObject({ name: "Orc 4", side: "foes" });
    const pair = withCopy(blankLineup(rulebook("thac0"), ["A", "B"]), 1);
    expect(encounterOf(pair).combatants.map(({ side }) => side)).toEqual(["A", "B", "B"]);
  });

  test("lets an edit stand over the weapon, until another weapon is taken", () => {
    const [aino] = barrow.cast;
    const { hitBonus, ...rest } = currentTexts(aino);
    const edited = withTexts(aino, { ...rest, damage: "3d6", level: "9" });
    expect(edited.edits).toEqual({ damage: "3d6", level: "9", hitBonus: "" });
    expect(currentTexts(wielding(edited, "Longbow"))).toMatchObject({ damage: "1d6", level: "9" });
  });

  test("loses only the stats that a new version of its rules has lost", () => {
    const lucky = rulebook("extends: thac0\nstats: { luck: { default: 0 } }");
    const before = editing(withRulebook(barrow, lucky), 0, { luck: "2", level: "5" });
    expect(withRulebook(before, rulebook("thac0")).cast[0].edits).toEqual({ level: "5" });
  });

  test("names the combatant and the stat of a wrong value", () => {
    expect(refusalsOf(() => stageOf(editing(barrow, 0, { level: "x" })))[0].within).toEqual(["Aino", "level"]);
  });
});

describe("a forecast", () => {
  const mattered = (lineup) =>
    forecastAttack(lineup).mattered.map(({ subject, index }) => {
      const { stats, ...settings } = rulebook("thac0");
      return `${subject}.${(settings[subject] ?? stats)[index].name}`;
    });

  test("names a shield only when it makes a difference", () => {
    const always = [
      "attacker.class",
      "attacker.level",
      "attacker.hitBonus",
      "attacker.damage",
      "target.hp",
      "target.ac",
    ];
    expect(mattered(barrow)).toEqual(always);
    expect(mattered({ ...barrow, situation: { fromBehind: "true" }, rulings: { table: "linear" } })).toEqual([
      ...always,
      "target.shield",
      "situation.fromBehind",
    ]);
  });

  test("sets the attacker against each enemy", () => {
    // A fighter of level 4 needs 17 less the armour class, and has +1.
    expect(forecastRivals(barrow).map(({ name, attack }) => [name, printFraction(attack.value.hits)])).toEqual([
      ["Orc 1", "11/20"],
      ["Orc 2", "11/20"],
      ["Orc 3", "11/20"],
      ["Ogre", "1/2"],
    ]);
  });

  test("of best play takes up a better weapon, with the edits that were made to the one in hand", () => {
    const blunted = withMember(barrow, 0, { ...barrow.cast[0], edits: { damage: "1" } });
    const [advice] = forecastBestPlay({ lineup: blunted, best: ["attacker"] }).advice;
    expect(advice.wins.tactic).toBeCloseTo(forecastEndings(blunted).attackerWins, 10);
    expect(advice.rules[0].deed.weapon).toBe("Longbow");
  });

  test("simulates in batches what one run of all would", () => {
    const options = { seed: "s", targets: "weakest" };
    const plan = planSimulation(bundled("thac0"), options);
    expect(forecastParty({ lineup: barrow, runs: 1234, ...options })).toEqual(
      summarise(plan, new Simulator(plan).run(0, 1234)),
    );
  });

  test.each(["thac0", "armour-tiers", "d12-matrix", "attack-defence"])("maps stats that matter in %s", (id) => {
    const { cells } = forecastMap({ ...questionAbout(lineupIn(bundled(id))), measure: "damage" });
    const varies = (line) => new Set(line.map(({ value }) => value)).size > 1;
    expect([cells.some(varies), varies(cells.map((row) => row[0]))]).toEqual([true, true]);
  });
});

describe("a question", () => {
  test("comes back from its link", () => {
    const encounters = awkwardEncounter
      .map((json) => readEncounter(treeOf(JSON.parse(json))))
      .filter(({ combatants }) => combatants.length > 1);
    fc.assert(
      fc.property(encounters, fc.array(fc.string(), { minLength: 1, maxLength: 4 }), (encounter, dice) => {
        const question = {
          ...questionAbout(lineupIn(encounter)),
          pin: { lineup: barrow, runs: 5, targets: "random", seed: "p" },
          view: "map",
          runs: 77,
          dice,
        };
        expect(readQuestion(readLink(questionLink(question)).question, () => barrow)).toEqual(question);
      }),
    );
  });

  test("about dice gives away no combatant", () => {
    expect(JSON.stringify(sharedPart({ ...questionAbout(barrow), subject: "dice" }))).not.toContain("Aino");
  });

  test.each([
    ["unknown-format", { format: 3 }],
    ["unknown-option", { view: "oracle" }],
    ["out-of-range", { runs: 0 }],
    ["out-of-range", { dice: ["1", "2", "3", "4", "5"] }],
    ["out-of-range", { lineup: { ...barrow, target: 99 } }],
    ["link-damaged", { lineup: { ...barrow, target: 0 } }],
    ["unknown-action", { lineup: { ...barrow, action: "constructor" } }],
    ["unknown-key", { lineup: editing(barrow, 0, JSON.parse('{"__proto__":"1"}')) }],
  ])("is refused with %s", (code, data) => {
    expect(refusalsOf(() => read(data))[0].code).toBe(code);
  });

  test("with any value in any place is answered or refused", () => {
    const question = questionAbout(barrow);
    const put = (data, [step, ...rest], value) => {
      const keys = typeof data === "object" ? Object.keys(data) : [];
      if (step === undefined || keys.length === 0) return value;
      const key = keys[step % keys.length];
      return Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: put(data[key], rest, value) });
    };
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 5 }), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
        const { value: answer, problems } = refusable(() =>
          forecastAttack(read({ ...question, lineup: put(barrow, path, value) }).lineup),
        );
        expect(answer?.outcomes ?? problems).not.toHaveLength(0);
      }),
      { numRuns: 300 },
    );
  });
});
