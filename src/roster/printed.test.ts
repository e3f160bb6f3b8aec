import { describe, expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";
import { builtInRulebook } from "../rulebook/load.js";
import { printedDice } from "./printed-dice.js";

const D20 = { rulebook: builtInRulebook("d20-armour-class"), side: "foes" };

/** A monster with one more cell. */
async function withCell(heading: string, text: string) {
  const [hp, number] = heading === "HP" ? ["Level", 1] : ["HP", 5];
  const { entries, errors, warnings } = await read(
    `name\tside\tclass\t${hp}\t${heading}\nA\tb\tmonster\t${number}\t${text}`,
  );
  const codes = (found: string[]) => found.map((each) => each.split(" ")[0]);
  return { entry: entries[0], errors: codes(errors), warnings: codes(warnings) };
}

const [QUIET, FIRST, READ_AS] = [[], ["first-value-read"], ["cell-read-as"]];

describe("a cell of a monster table", () => {
  test.each([
    ["Armor Class", "15 (natural armor)", { ac: 15 }, QUIET],
    ["ArmorClass", "7 [12]", { ac: 7 }, QUIET],
    ["AC", "−1 [20]", { ac: -1 }, QUIET],
    ["AC", "13 natural armor", { ac: 13 }, QUIET],
    ["AC", "2 (overall); 4 (underside)", { ac: 2 }, FIRST],
    ["AC", "6/2", { ac: 6 }, FIRST],
    ["AC", "5 or 7", { ac: 5 }, FIRST],
    ["THACO", "19 [0]", { thac0: 19 }, QUIET],
    ["HD", "3+1*", { hitDice: 3, hitDiceBonus: 1 }, QUIET],
    ["HD", "2**", { hitDice: 2 }, QUIET],
    ["HD", "½ (2hp)", { hitDice: 0.5 }, QUIET],
    ["HD", "4d8", { hitDice: 4, hp: 5 }, READ_AS],
    ["HD", "4d8 + 1*", { hitDice: 4, hitDiceBonus: 1 }, READ_AS],
    ["HP", "45 (6d10+12; regenerates)", { hp: "45 (6d10+12)" }, QUIET],
    ["HP", "30 each", { hp: 30 }, QUIET],
    ["Dmg", "2d6 bite", { damage: "2d6" }, QUIET],
    ["Dam", "1d6 or by weapon", { damage: "1d6" }, QUIET],
    ["Dam", "By weapon or 1d4", { damage: "1d4" }, QUIET],
    ["Damage", "Bite +5 (1d6 + 3)", { damage: "1d6+3" }, QUIET],
    ["Damage", "1 + poison", { damage: 1 }, QUIET],
    ["Damage", "1d8+3/19-20", { damage: "1d8+3" }, QUIET],
    ["Damage", "1d6/round", { damage: "1d6" }, QUIET],
    ["Damage", "2-8 + poison", { damage: "2d4" }, READ_AS],
    ["Damage", "7 (1d8 + 3) slashing plus 3 (1d6) fire", { damage: "1d8+3" }, FIRST],
    ["Damage", "1-6 or 2-8", { damage: "1d6" }, FIRST],
  ])("%s %s gives its value, and goes to the notes", async (heading, text, stats, warnings) => {
    expect(await withCell(heading, text)).toMatchObject({
      entry: { ...stats, notes: `${heading}: ${text}` },
      warnings,
    });
  });

  test.each([
    ["HD", "5 + 5", { hitDice: 5, hitDiceBonus: 5 }, QUIET],
    ["HD", "1½", { hitDice: 1.5 }, QUIET],
    ["HP", "45 (6d10 + 12)", { hp: "45 (6d10+12)" }, QUIET],
    ["HP", "2d8+2 (11 hp)", { hp: "11 (2d8+2)" }, QUIET],
    ["HP", "2d8+2", { hp: "2d8+2" }, QUIET],
    ["HP", "7 hp", { hp: 7 }, QUIET],
    ["HP", "1-4", { hp: "1d4" }, READ_AS],
    ["HP", "1,200", { hp: 1200 }, READ_AS],
    ["Damage", "1-6", { damage: "1d6" }, READ_AS],
    ["Damage", "2-8", { damage: "2d4" }, READ_AS],
    ["Damage", "3–18", { damage: "3d6" }, READ_AS],
    ["Damage", "2-7", { damage: "1d6+1" }, READ_AS],
    ["Damage", "1-8+1", { damage: "1d8+1" }, READ_AS],
    ["Damage", "7 (1d8+3)", { damage: "1d8+3" }, QUIET],
    ["Damage", "4d6kh3", { damage: "4d6kh3" }, QUIET],
  ])("%s %s is a value and no more", async (heading, text, stats, warnings) => {
    const found = await withCell(heading, text);
    expect(found).toMatchObject({ entry: stats, warnings });
    expect(found.entry).not.toHaveProperty("notes");
  });

  test.each([
    ["HD", "3-8*"],
    ["HD", "3 to 8"],
    ["HD", "4d8+1d4"],
    ["HD", "2+1d4"],
    ["AC", "varies"],
    ["AC", "1O"],
    ["AC", "7,5"],
    ["HP", "2.000"],
    ["Damage", "By weapon"],
    ["Damage", "Gaze, 30 feet"],
    ["Damage", "8-2"],
    ["Damage", "1d6/2"],
    ["Damage", "1d"],
    ["Damage", "(1d6+2)/2 fire"],
    ["Damage", "(1d6+1)*2 fire"],
    ["Damage", "1d4 claw/1d8 bite"],
  ])("%s %s is refused", async (heading, text) => {
    expect((await withCell(heading, text)).errors).toHaveLength(1);
  });

  test.each([
    ["1-3/1-3/1-6", "1d3/1d3/1d6"],
    ["1d4 claw / 1d4 claw / 1d8+1 bite", "1d4/1d4/1d8+1"],
    ["2 × claw (1d4), 1 × bite (1d6)", "1d4/1d4/1d6"],
    ["2 x 1d6", "1d6/1d6"],
    ["2 claws 1d4/bite 2-12", "1d4/1d4/2d6"],
    ["1-4 (×2)/1-8", "1d4/1d4/1d8"],
    ["1-4x2/1-10", "1d4/1d4/1d10"],
    ["1-6 x3", "1d6/1d6/1d6"],
    ["1d8 ×2, 1d10", "1d8/1d8/1d10"],
    ["1d8x2", "1d8x2"],
    ["1/1/1-2 or by weapon", "1/1/1d2"],
    ["1d6/1d6 + paralysis", "1d6/1d6"],
  ])("%s is the routine %s", (text, routine) => {
    expect(printedDice(text).text).toBe(routine);
  });

  test("hit points in the place of hit dice are hit points", async () => {
    const { entries } = await read("name,HD\nRat,1-4 hp\nBat,1 hp");
    expect(entries.map(({ hp, hitDice }) => [hp, hitDice])).toEqual([
      ["1d4", 0],
      [1, 0],
    ]);
  });

  test("hit dice that name their die give the hit points too", async () => {
    const { entries } = await read("name,HD\nOgre,4d8+1\nImp,1d6*");
    expect(entries).toMatchObject([
      { hp: "4d8+1", hitDice: 4, hitDiceBonus: 1, notes: "HD: 4d8+1" },
      { hp: "1d6", hitDice: 1, notes: "HD: 1d6*" },
    ]);
  });

  test("2,000 is thousands beside numbers without decimals", async () => {
    expect((await read("name;hp\nA;2,000\nB;50")).entries.map(({ hp }) => hp)).toEqual([2000, 50]);
  });
});

describe("the columns of a monster table", () => {
  test("have the headings that the rulebook lists", async () => {
    const { entries, warnings } = await read(
      "Monster,Current HP,Armor Class,To Hit,Dmg,No. Attacks,Init\nA,5,15,+4,1d8,2,-1",
      D20,
    );
    expect([entries, warnings]).toEqual([
      [{ name: "A", side: "foes", hp: 5, ac: 15, attackBonus: 4, damage: "1d8", attacks: 2, initiative: -1 }],
      [],
    ]);
  });

  test("are kept where they match nothing, with one warning and no far-fetched suggestion", async () => {
    const { entries, roster } = await read(
      "name,hp,STR,CON,Size,Treasure,Description,Notes\nA,5,18,12,Large,-,Ugly,Shy",
      D20,
    );
    expect(entries[0]?.notes).toBe("Shy\nSTR: 18\nCON: 12\nSize: Large\nDescription: Ugly");
    expect(roster.warnings).toEqual([
      expect.objectContaining({ args: { heading: "STR" }, others: ["CON", "Size", "Treasure"], suggestion: undefined }),
    ]);
  });

  test.each([
    ["Number", "1 2 3", "count-is-row-number"],
    ["No.", "1.0 2.0 3.0", "count-is-row-number"],
    ["#", "1 2", "count-is-row-number"],
    ["No.", "17 18 19", "count-is-row-number"],
    ["No.", "4 90 2 31 7 12", "count-is-row-number"],
    ["No.", "1 2d4 1-6", "count-is-dice"],
    ["No. Appearing", "1d6", "count-is-dice"],
    ["Number", "3 1 2", undefined],
    ["#", "1 1 4", undefined],
    ["Qty", "1 2 3", undefined],
  ])("%s with %s: %s", async (heading, cells, warning) => {
    const texts = cells.split(" ");
    const { entries, warnings } = await read(
      `${heading},name,hp\n${texts.map((text, at) => `${text},M${at}x,5`).join("\n")}`,
      D20,
    );
    expect(warnings).toEqual(warning ? [`${warning} 1:1`] : []);
    expect(entries.map(({ count, notes }) => notes ?? count)).toEqual(
      texts.map((text) => (warning ? `${heading}: ${text}` : Number(text))),
    );
  });

  test("HP beside Current HP is the full hit points", async () => {
    expect((await read("name,HP,Current HP\nA,24,12\nB,9,")).entries).toMatchObject([
      { hp: 12, fullHp: 24 },
      { hp: 9 },
    ]);
  });

  test("give the dice of hit points, where those agree with the number", async () => {
    const { entries } = await read("name,HP,Hit Dice\nA,45,6d10+12\nB,45,6d10\nC,,2d8+2", D20);
    expect(entries.map(({ hp, notes }) => [hp, notes])).toEqual([
      ["45 (6d10+12)", undefined],
      [45, "Hit Dice: 6d10"],
      ["2d8+2", undefined],
    ]);
  });

  test("are kept in the notes where they hold something else than the stat of that name", async () => {
    const { entries, warnings } = await read(
      "name,side,hp,thac0,Class\nA,x,5,19,Beast\nB,x,5,19,Undead\nC,x,5,19,Giant",
    );
    expect([entries[0]?.notes, warnings]).toEqual(["Class: Beast", ["column-unreadable 1:5"]]);
  });
});

test("nobody gets default hit points, or lacks what an attack needs, without a word", async () => {
  const { roster } = await read("name,side,count,hp,class\nA,x,,5,elf\nB,x,3,,elf\nC,x,,,");
  expect(roster.warnings).toMatchObject([
    { code: "default-stat", args: { who: "B", name: "hp", value: "10" }, others: ["C"] },
    { code: "lacking-stat", args: { name: "class", who: "C" } },
  ]);
});

describe("under the rules of a dungeon", () => {
  const DUNGEON = { rulebook: builtInRulebook("thac0-dungeon"), side: "foes" };

  test("a routine is read, and only those whose hit points are not rolled are told of a default", async () => {
    const table = "Monster;HD;Class;#AT;Dmg;ML;XP\nGhoul;2*;;3;1-3/1-3/1-6 + paralysis;9;25+2/hp\nAino;;elf";
    const { entries, roster } = await read(table, DUNGEON);
    expect(entries[0]).toMatchObject({ hitDice: 2, attacks: 3, routine: "1d3/1d3/1d6", morale: 9, xp: 25 });
    const defaults = roster.warnings.filter(({ code }) => code === "default-stat");
    expect(defaults.map(({ args, others }) => [args.who, args.value, others])).toEqual([["Aino", "10", undefined]]);
  });

  test("a morale in another game's words goes to the notes, and refuses nobody", async () => {
    const rows = Array.from({ length: 10 }, (_, at) => `M${at}x;1;Steady (11-12)`);
    const { entries, warnings } = await read(["Name;HD;Morale", ...rows, "Golem;9;20"].join("\n"), DUNGEON);
    expect([entries.length, entries[0]?.notes, warnings]).toEqual([
      11,
      "Morale: Steady (11-12)",
      ["column-unreadable 1:3"],
    ]);
  });

  test("attacks that are described with their dice are the damage", async () => {
    const { entries, warnings } = await read(
      "Name;HD;Attacks\nBear;4;2 × claw (1d3), 1 × bite (1d6)\nAsp;1;1 × bite (1d3)",
      DUNGEON,
    );
    expect(entries).toMatchObject([{ routine: "1d3/1d3/1d6" }, { damage: "1d3" }]);
    expect(warnings).toEqual(["column-assumed 1:3"]);
  });
});

test.each(["d20-adventure", "d20-armour-class"])("%s knows the usual headings", async (id) => {
  const table = "Name,HP,ArmorClass,To Hit,Dmg,Atk,Init\nOgre,45 (6d10+12),11 (hide),+6,13 (2d8 + 4),2,-1";
  expect((await read(table, { rulebook: builtInRulebook(id) })).entries).toMatchObject([
    { hp: "45 (6d10+12)", ac: 11, attackBonus: 6, damage: "2d8+4", attacks: 2, initiative: -1 },
  ]);
});
