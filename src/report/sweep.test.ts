import { expect, test } from "vitest";
import { sweep } from "../forecast/sweep.js";
import type { Variation } from "../forecast/sweep-axis.js";
import { withDefaults } from "../rulebook/given.js";
import { builtInRulebook } from "../rulebook/load.js";
import { voiceOf } from "./embedded.js";
import { sweepCsv, sweepText } from "./sweep.js";
import { Wording } from "./wording.js";

const rulebook = builtInRulebook("thac0");
const combatant = (name: string) => ({ name, side: name, stats: new Map(), weapons: [], hidden: false });

function swept(...variations: Variation[]) {
  const [situation, rulings] = [withDefaults(rulebook.situation, new Map()), withDefaults(rulebook.rulings, new Map())];
  return sweep(
    { rulebook, situation, rulings, attacker: combatant("Ana"), target: combatant("Bo") },
    variations,
    "hit",
  );
}

// At levels 8 and 9 both classes have THAC0 15, which needs 6 against armour class 9.
const LEVELS = [
  { name: "attacker.level", values: "8..9" },
  { name: "attacker.class", values: "fighter,halfling" },
];

test("a table marks its empty cells and says why they are", () => {
  expect(
    sweepText(new Wording(voiceOf("en"), rulebook), { attacker: "Ana", target: "Bo" }, swept(...LEVELS)),
  ).toContain(
    [
      "Ana against Bo: Chance to hit",
      "Down: Level (Ana). Across: Class (Ana).",
      "",
      "     Fighter  Halfling",
      "  8      75%       75%",
      "  9      75%       [1]",
      "",
      "[1] Ana: This class stops at level 8.",
    ].join("\n"),
  );
});

test("CSV has plain numbers, and nothing in an empty cell", () => {
  expect(sweepCsv(swept(...LEVELS))).toBe("attacker.level \\ attacker.class,fighter,halfling\n8,0.75,0.75\n9,0.75,");
  expect(sweepCsv(swept({ name: "attacker.thac0", values: "-1,19" }))).toBe("attacker.thac0,hit\n-1,0.95\n19,0.55");
});
