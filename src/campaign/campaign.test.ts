import { describe, expect, test } from "vitest";
import { combatantData } from "../encounter/write-encounter.js";
import { builtInRulebook } from "../rulebook/load.js";
import { erasing, restoring } from "./bin.js";
import {
  type Campaign,
  encounterWith,
  hasHpChoice,
  type Meeting,
  newCampaign,
  readUnder,
  withRules,
} from "./campaign.js";
import { clashesIn, kindAfter, withCreature, withCreatures, withoutCreature, withPresence } from "./creatures.js";
import { campaignData, readCampaign } from "./file.js";
import { recognised, withEncounter, withMore, withoutEncounter, withSides, withTuned } from "./prepared.js";
import { tellingTitle, titleAfter } from "./title.js";

const AINO = { name: "Aino", hp: 15, fullHp: 24, class: "fighter" };
const ORC = { name: "Orc", hp: "1d8", class: "monster" };
const OGRE = { name: "Ogre", hp: "19 (4d8+1)", class: "monster" };
const EMPTY = newCampaign({ title: "Road", rules: "thac0", rulings: {}, sides: { party: "us", foes: "them" } });
const AMBUSH: Meeting = { title: "", groups: withMore(withMore([], "Orc", 2), "Ogre", 1), rollsHp: false };
const ROAD = withEncounter({ ...EMPTY, party: [AINO, { name: "Tuuli", hp: 9 }], bestiary: [ORC, OGRE] }, AMBUSH);

const met = (campaign: Campaign, meeting = campaign.encounters[0] as Meeting): unknown[] =>
  encounterWith(campaign, meeting)
    .combatants.map(combatantData)
    .map(({ name, side, hp }) => [name, side, hp]);
const names = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);

describe("an encounter", () => {
  test("holds those of the party who are present, and each group numbered on the foes' side", () => {
    expect(met(withPresence(ROAD, "Tuuli", false))).toEqual([
      ["Aino", "us", 15],
      ["Orc 1", "them", "1d8"],
      ["Orc 2", "them", "1d8"],
      ["Ogre", "them", "19 (4d8+1)"],
    ]);
  });

  test("keeps the players' side though nobody is on it, so that they are shown no monster's numbers", () => {
    expect(encounterWith({ ...ROAD, party: [] }, AMBUSH).party).toBe("us");
  });

  test("rolls the dice behind a fixed number only when asked, and never a hero's", () => {
    const campaign = { ...ROAD, party: [{ name: "Aino", hp: "20 (4d8)" }] };
    expect(met(campaign, { ...AMBUSH, rollsHp: true }).filter((_, at) => at % 3 === 0)).toEqual([
      ["Aino", "us", "20 (4d8)"],
      ["Ogre", "them", "4d8+1"],
    ]);
    expect([AMBUSH.groups, AMBUSH.groups.slice(0, 1)].map((groups) => hasHpChoice(ROAD, groups))).toEqual([
      true,
      false,
    ]);
  });

  test("follows a creature that is edited and renamed, and outlasts one that is deleted", () => {
    const edited = withCreature(ROAD, "bestiary", { ...OGRE, name: "Ettin", hp: 40 }, "Ogre");
    expect(met(edited).at(-1)).toEqual(["Ettin", "them", 40]);
    const deleted = withoutCreature(edited, "bestiary", "Ettin", 1);
    expect(met(erasing(deleted, [2])).at(-1)).toEqual(["Ettin", "them", 40]);
  });

  test("in the bin follows a rename too", () => {
    const renamed = withCreature(withoutEncounter(ROAD, 1, 5), "bestiary", { ...OGRE, name: "Ettin" }, "Ogre");
    expect(met(restoring(renamed, 2)).at(-1)).toEqual(["Ettin", "them", OGRE.hp]);
  });

  test("keeps its allies when the party's side is renamed", () => {
    const allied = withEncounter(
      ROAD,
      { ...AMBUSH, groups: [{ name: "Orc", count: 1, hidden: false, side: "us" }] },
      1,
    );
    expect(met(withSides(allied, { party: "we", foes: "they" })).at(-1)).toEqual(["Orc", "we", "1d8"]);
  });

  test("from elsewhere leaves out the party, and copies only the creatures that differ from the bestiary's", () => {
    const tuned = readUnder(ROAD, [
      { ...AINO, side: "a", hp: 1 },
      { name: "Dog", side: "a", hp: 4 },
      { ...ORC, side: "b", count: 5 },
      { ...OGRE, side: "b", hp: 30, hidden: true },
    ]);
    expect(withTuned(ROAD, tuned).encounters[1]?.groups).toEqual([
      { name: "Dog", count: 1, hidden: false, side: "us", own: { name: "Dog", hp: 4 } },
      { name: "Orc", count: 5, hidden: false },
      { name: "Ogre", count: 1, hidden: true, own: { ...OGRE, hp: 30 } },
    ]);
    expect(names(withTuned(EMPTY, tuned).party)).toEqual(["Aino", "Dog"]);
  });
});

test("a creature that comes back from the Odds screen has its dice and its conditions again", () => {
  const campaign = { ...ROAD, party: [{ ...AINO, conditions: ["Cursed"] }] };
  const tuned = readUnder(ROAD, [AINO, { ...OGRE, name: "Ogre 1", hp: 19 }, { ...OGRE, name: "Ogre 2", hp: 30 }]);
  expect(recognised(campaign, tuned).combatants.map(combatantData)).toMatchObject([
    { conditions: ["Cursed"] },
    { hp: "19 (4d8+1)" },
    { hp: 30 },
  ]);
});

describe("the lists of creatures", () => {
  test("refuse a name that differs from another's only by its case", () => {
    expect(() => withCreature(ROAD, "bestiary", { name: "orc" })).toThrow("creature-exists");
    expect(() => withCreature(ROAD, "bestiary", { name: "ORC" }, "Ogre")).toThrow("creature-exists");
    expect(names(withCreature(ROAD, "bestiary", { name: "ORC" }, "Orc").bestiary)).toEqual(["ORC", "Ogre"]);
  });

  test("keep a renamed hero away", () => {
    expect(withCreature(withPresence(ROAD, "Aino", false), "party", { name: "Aina" }, "Aino").absent).toEqual(["Aina"]);
  });

  const sheet = [
    { ...ORC, side: "x", count: 9 },
    { ...OGRE, name: "ogre", hp: 30 },
    { name: "Elf" },
    { name: "elf", hp: 2 },
  ];
  test.each([
    ["both", ["Orc", "Ogre", "ogre (2)", "Elf", "elf (2)"], OGRE.hp, 0],
    ["skip", ["Orc", "Ogre", "Elf", "elf (2)"], OGRE.hp, 0],
    ["replace", ["Orc", "Ogre", "Elf", "elf (2)"], 30, 1],
  ] as const)("take an import with %s for a name that is taken", (onClash, after, hp, binned) => {
    expect(names(clashesIn(ROAD.bestiary, sheet))).toEqual(["ogre"]);
    const { bestiary, bin } = withCreatures(ROAD, "bestiary", sheet, { onClash, now: 1 });
    expect([names(bestiary), bestiary[1]?.hp, bin.length]).toEqual([after, hp, binned]);
  });

  test("take one back from the bin under a free name, once", () => {
    const taken = withCreature(withoutCreature(ROAD, "party", "Aino", 1), "party", { name: "Aino" });
    const { party, bin } = restoring(restoring(taken, 2), 2);
    expect([party.at(-1), party.length, bin]).toEqual([{ ...AINO, name: "Aino (2)" }, 3, []]);
  });

  test("take a combatant of a fight unhurt, unnumbered and with fresh state", () => {
    const rules = { rules: "fortune-cards", rulings: {} };
    const [gunman] = readUnder(rules, [{ name: "Gunman 3", side: "x", hp: 2, fullHp: 20, shotsSpent: 2 }]).combatants;
    const kind = gunman && combatantData(kindAfter(builtInRulebook("fortune-cards"), gunman));
    expect(kind).toEqual({ name: "Gunman", side: "x", hp: 20 });
  });
});

test("other rules keep the rulings that they take, and every creature", () => {
  const campaign = { ...ROAD, rulings: { table: "linear" } };
  expect(withRules(campaign, "thac0-dungeon").rulings).toEqual({ table: "linear" });
  expect(withRules(campaign, "d12-matrix")).toEqual({ ...ROAD, rules: "d12-matrix" });
});

describe("a title", () => {
  test("counts each kind, and names three at most", () => {
    expect(titleAfter(AMBUSH.groups)).toBe("Orc ×2, Ogre");
    expect(titleAfter(["Orc 1", "Cell 7", "Orc 2", "Rat", "Bat"].map((name) => ({ name })))).toBe(
      "Orc ×2, Cell 7, Rat, …",
    );
  });

  test("of a fight gives away nobody who is hidden", () => {
    const hero = { name: "Aino", side: "us", hidden: false };
    const troll = { name: "Troll", side: "them", hidden: true };
    expect(tellingTitle({ party: "us", fighters: { hero, troll } })).toBeUndefined();
    expect(
      tellingTitle({ party: "us", fighters: { hero, troll, orc: { ...troll, name: "Orc", hidden: false } } }),
    ).toBe("Orc");
  });
});

test("a campaign comes back from JSON as it was, and a later or damaged one is refused", () => {
  const data = JSON.parse(JSON.stringify(campaignData(withoutCreature(ROAD, "bestiary", "Orc", 7))));
  expect(readCampaign(data)).toEqual(withoutCreature(ROAD, "bestiary", "Orc", 7));
  expect(() => readCampaign({ ...data, format: 2 })).toThrow("unknown-format");
  expect(() => readCampaign({ ...data, party: [null] })).toThrow(/campaign-damaged.*party\.0/);
});
