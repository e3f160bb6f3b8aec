import { expect, test } from "vitest";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { FieldReader } from "./given.js";
import { leadingStats } from "./leading-stats.js";
import { builtInRulebook, loadRulebook } from "./load.js";
import type { Rulebook } from "./rulebook.js";

function leading(rulebook: Rulebook, stats: object): string[] {
  const given = new FieldReader(rulebook).readEntries("stats", entriesOf(treeOf(stats)));
  return leadingStats(rulebook, given).map(({ name }) => name);
}

test.each([
  [{ class: "monster" }, ["hp", "class", "hitDice", "ac", "damage"]],
  [{ class: "fighter" }, ["hp", "class", "level", "ac", "damage"]],
  [{ class: "normal-man" }, ["hp", "class", "ac", "damage"]],
  [{ class: "fighter", thac0: 15 }, ["hp", "class", "thac0", "ac", "damage"]],
  [{}, ["hp", "class", "level", "hitDice", "ac", "damage"]],
])("under thac0, %o leads with %o", (stats, names) => {
  expect(leading(builtInRulebook("thac0"), stats)).toEqual(names);
});

test("a kind is followed through named formulas, and a default that follows from what was given", () => {
  const rulebook = builtInRulebook("thac0-dungeon");
  expect(leading(rulebook, { hitDice: 2 })).toEqual(["hp", "class", "hitDice", "ac", "damage", "attacks"]);
  expect(leading(rulebook, { class: "elf" })).toEqual(["hp", "class", "level", "ac", "damage", "attacks"]);
  expect(leading(rulebook, { hitDice: 2, fireballs: 1 })).toContain("level");
});

test("a kind is followed through a default, and a main stat that no attack reads stays", () => {
  const rulebook = loadRulebook({
    text: `
stats:
  hp: { default: 5 }
  caster: { default: false, main: true }
  speed: { default: 3, main: true }
  might: { default: 1, main: true }
  wit: { default: 1 }
  luck: { default: 0 }
  power: { default: if self.caster then self.wit else self.might }
actions:
  attack:
    outcomes:
      hit: { effects: target.hp -= attacker.power + attacker.luck }
`,
  });
  expect(leading(rulebook, {})).toEqual(["hp", "caster", "speed", "might"]);
  expect(leading(rulebook, { caster: true })).toEqual(["hp", "caster", "speed", "wit"]);
});
