import { expect, test } from "vitest";
import { treeOf } from "../document/tree.js";
import { readPiles } from "../encounter/cards.js";
import type { CombatantData } from "../encounter/write-encounter.js";
import { type Campaign, encounterWith, newCampaign, readUnder } from "./campaign.js";
import { withCarried } from "./carry.js";
import { withCreature, withoutCreature } from "./creatures.js";

const RULES = `format: 2
stats:
  hp: { default: 10 }
  level: { default: 1 }
  mana: { default: self.level * 2, restored: true }
  damage: { default: 1 }
state:
  shots: { default: 0, perWeapon: true }
conditions:
  cursed: {}
  slain: { means: dead }
actions:
  attack:
    cost: attacker.mana -= 1
    outcomes:
      hit: { effects: [target.hp -= attacker.damage, attacker.shots += 1] }
`;

function campaignOf(party: CombatantData[], rules: Campaign["rules"] = [RULES]): Campaign {
  return { ...newCampaign({ title: "", rules, rulings: {}, sides: { party: "us", foes: "them" } }), party };
}

function carry(campaign: Campaign, ...left: CombatantData[]): Campaign {
  return withCarried(campaign, "fight", readUnder(campaign, left));
}

test("wounds, spent spells, each weapon's state and conditions come back, and a level gained meanwhile stays", () => {
  const weapons = { Sword: { damage: 3 }, Gun: { damage: 5 } };
  const campaign = campaignOf([{ name: "Aino", hp: 30, level: 2, mana: 5, weapons }]);
  const left = {
    name: "aino",
    hp: 7,
    fullHp: 24,
    mana: 1,
    conditions: ["cursed"],
    wields: "Gun",
    weapons: { ...weapons, Gun: { shots: 2 } },
  };
  const once = carry(campaign, left);
  expect(once.party).toEqual([
    {
      name: "Aino",
      hp: 7,
      fullHp: 30,
      level: 2,
      mana: 1,
      full: { mana: 5 },
      conditions: ["cursed"],
      wields: "Gun",
      weapons: { ...weapons, Gun: { damage: 5, shots: 2 } },
    },
  ]);
  expect(carry(once, left)).toEqual(once);
});

test("a fight that is undone and carried again gives back what it had taken", () => {
  const hurt = carry(campaignOf([{ name: "Aino", hp: 24, mana: 5 }]), { name: "Aino", hp: 3, fullHp: 24, mana: 0 });
  expect(carry(hurt, { name: "Aino", hp: 24, mana: 5 }).party).toEqual([{ name: "Aino", hp: 24, mana: 5 }]);
});

test("a default that the fight left alone goes on following its formula", () => {
  const campaign = campaignOf([{ name: "Aino", level: 3 }]);
  expect(carry(campaign, { name: "Aino", level: 3, hp: 10, mana: 6 }).party).toEqual(campaign.party);
});

test("hit points that were rolled stay as they fell", () => {
  const { party } = carry(campaignOf([{ name: "Aino", hp: "4d8" }]), { name: "Aino", hp: 5, fullHp: 11 });
  expect(party).toEqual([{ name: "Aino", hp: "5 (4d8)", fullHp: 11 }]);
});

test("one who is down stays in the party, and the dead sit out", () => {
  const campaign = campaignOf([{ name: "Aino" }, { name: "Tuuli" }]);
  const after = carry(
    campaign,
    { name: "Aino", hp: 0, fullHp: 10 },
    { name: "Tuuli", hp: 0, fullHp: 10, conditions: ["slain"] },
    { name: "Dog" },
  );
  expect([after.party.map(({ name }) => name), after.absent]).toEqual([["Aino", "Tuuli", "Dog"], ["Tuuli"]]);
});

test("a hand lasts, follows its holder's name, and is discarded with it", () => {
  const campaign = campaignOf([{ name: "Leonor" }], "fortune-cards");
  const party = readUnder(campaign, campaign.party);
  const deck = party.rulebook.hands[0]?.deck.name ?? "";
  const piles = readPiles(
    party.rulebook,
    treeOf({ [deck]: { hands: { Leonor: ["KH"], Baron: ["2C"] }, discards: ["3C"] } }),
  );
  const renamed = withCreature(withCarried(campaign, "fight", { ...party, piles }), "party", { name: "Leo" }, "Leonor");
  const next = (each: Campaign): unknown => encounterWith(each, { title: "", groups: [], rollsHp: true }).piles?.[deck];
  expect(next(renamed)).toEqual({ hands: { Leo: ["KH"] }, discards: ["3C", "2C"] });
  expect(next(withoutCreature(renamed, "party", "Leo", 1))).toEqual({ hands: {}, discards: ["3C", "KH", "2C"] });
});
