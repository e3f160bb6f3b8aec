import { describe, expect, test } from "vitest";
import { bundled, rulebook } from "../../../test/support/rules.js";
import { printFraction } from "../../chance/fraction.js";
import { treeOf } from "../../document/tree.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { blankLineup, lineupIn, wielding, withCopy, withMember } from "./cast.js";
import { forecastAttack, forecastRivals } from "./forecasts.js";
import { currentTexts, encounterOf, hasFallenAt, partyOf, sidesOf } from "./lineup.js";
import { forecastParty } from "./party.js";
import { hiddenNames, pinOf, playersPart, questionAbout } from "./question.js";
import { readQuestion } from "./read-question.js";

const barrow = lineupIn(bundled("thac0"));
const changing = (lineup, position, changes) => withMember(lineup, position, { ...lineup.cast[position], ...changes });
const lineupOf = (rules, ...combatants) => lineupIn(readEncounter(treeOf({ rules, combatants })));
const stored = (lineup) => readQuestion(treeOf(JSON.parse(JSON.stringify({ lineup }))), () => barrow).lineup;

describe("a copy", () => {
  const rules = `extends: thac0\nstate: { slain: false }\nfalls: self.hp <= 0 or self.slain`;
  const fought = lineupOf(
    rules,
    { name: "Ana" },
    { name: "Orc", hp: -2, fullHp: 9, slain: true },
    { name: "Imp", hp: 3 },
  );

  test("is unhurt, and has fresh state", () => {
    const copied = withCopy(stored(fought), 1);
    expect(currentTexts(copied.cast[3])).toEqual({ hp: "9" });
    expect([1, 3].map((position) => hasFallenAt(copied, position))).toEqual([true, false]);
  });

  test("keeps typed hit points, unless they fell it", () => {
    const hpOfCopy = (hp) => currentTexts(withCopy(changing(fought, 2, { edits: { hp } }), 2).cast[3]).hp;
    expect(["20", "0"].map(hpOfCopy)).toEqual(["20", "3"]);
  });

  test.each([1, 2])("and its original stay allies when number %i is renamed", (position) => {
    const copied = withCopy(blankLineup(rulebook("thac0"), ["A", "B"]), 1);
    expect(sidesOf(changing(copied, position, { name: "Chief" }))).toEqual(["A", "B", "B"]);
  });
});

test("a side is the same whatever its case", () => {
  const lineup = changing(barrow, 5, { side: " FOES" });
  const { sides } = forecastParty({ lineup, runs: 10, targets: "order", seed: "s" });
  expect(sides.map(({ name }) => name)).toEqual(["heroes", "foes"]);
  expect(forecastRivals({ ...lineup, attacker: 4, target: 0 }).map(({ position }) => position)).toEqual([0, 1, 2, 3]);
});

test("the players' side doesn't follow the attacker, and outlasts a new name", () => {
  expect(partyOf(lineupIn(bundled("thac0"), 4))).toBe("heroes");
  const pair = stored({ ...blankLineup(rulebook("thac0"), ["A", "B"]), party: "B" });
  expect(partyOf(changing(pair, 1, { name: "Bo" }))).toBe("Bo");
});

test("a fallen enemy is marked, and has no odds", () => {
  const [first, second] = forecastRivals(changing(barrow, 4, { edits: { hp: "0" } }));
  expect(first).toEqual({ position: 4, name: "Orc 1", hasFallen: true });
  expect(second.hasFallen).toBe(false);
});

test("each weapon keeps the edits that were made to it", () => {
  const aino = { ...barrow.cast[0], edits: { damage: "3d6", level: "9" } };
  const archer = stored(withMember(barrow, 0, wielding(aino, "Longbow"))).cast[0];
  expect(currentTexts(archer)).toMatchObject({ damage: "1d6", level: "9" });
  expect(wielding(archer, aino.wields).edits).toEqual(aino.edits);
});

describe("a link", () => {
  const ambush = stored(lineupOf("thac0", { name: "Wyrm", hidden: true }, { name: "Ana" }, { name: "Orc" }));
  const question = { ...questionAbout(ambush), pin: pinOf(questionAbout(ambush)) };

  test("knows whom it would give away", () => {
    expect(hiddenNames({ ...question, lineup: barrow })).toEqual(["Wyrm"]);
    expect(hiddenNames({ ...question, subject: "dice" })).toEqual([]);
  });

  test("can leave the hidden out", () => {
    expect(JSON.stringify(playersPart(question))).not.toContain("Wyrm");
    expect(stored(playersPart(question).lineup).cast.map(({ name }) => name)).toEqual(["Ana", "Orc"]);
    expect(playersPart(questionAbout(changing(ambush, 2, { hidden: true })))).toBeUndefined();
  });
});

test("conditions, full hit points and the players' side reach the forecasts, through a stored question too", () => {
  const combatants = [
    { name: "Troll", side: "foes", hp: "5/30", conditions: ["stunned"] },
    { name: "Knight", side: "heroes" },
  ];
  const made = lineupIn(readEncounter(treeOf({ format: 2, rules: "d20-adventure", party: "heroes", combatants })), 1);
  const { lineup } = readQuestion(treeOf(JSON.parse(JSON.stringify(questionAbout(made)))), () => made);
  expect(encounterOf(lineup)).toMatchObject({ party: "heroes", combatants: [{ fullHp: 30 }, {}] });
  // With advantage, both dice must show 9 or less to miss.
  expect(printFraction(forecastAttack(lineup).hits)).toBe("319/400");
});
