import { describe, expect, test } from "vitest";
import { Fight } from "../api/fight.js";

const ROLLS = [
  ["hit", [15]],
  ["damage", [4]],
];

function fightWith(hero = "Aino") {
  const fight = Fight.start(
    {
      rules: "thac0",
      combatants: [
        { name: hero, side: "heroes", hp: 20, thac0: 17, ac: 3 },
        { name: "Ogre", side: "foes", hp: 271, thac0: 13, ac: 7, damage: "1d10+1", notes: "secret plan" },
        { name: "Lurker", side: "foes", hp: 33, thac0: 12, hidden: true },
      ],
    },
    { seed: "log" },
  );
  fight.perform({ do: "act", attacker: hero, targets: ["Ogre"], rolls: ROLLS });
  return fight;
}

describe("the players' version", () => {
  const fight = fightWith();
  fight.perform({ do: "act", attacker: "Ogre", targets: ["Aino"], rolls: ROLLS });
  fight.perform({ do: "act", attacker: "Lurker", targets: ["Aino"], rolls: ROLLS });
  fight.perform({ do: "damage", who: ["Ogre", "Lurker"], amount: 2 });
  fight.perform({ do: "edit", who: "Ogre", stats: { ac: -8 } });
  fight.perform({ do: "condition", who: ["Lurker"], name: "Invisible" });
  fight.perform({ do: "note", text: "The floor is a trap.", secret: true });
  const log = fight.log({ players: true });

  test("tells what the players saw", () => {
    expect(log).toContain(
      "Aino hits Ogre for 4 damage.\n  Roll to hit: 15 (1d20, typed)\n  This roll hits armour class 2 or worse\n  Damage: 4 (1d6, typed)",
    );
    expect(log).toContain("Someone unseen hits Aino for 4 damage.");
    expect(log).toContain("Aino: Hit points 20 → 15");
    expect(log).toContain("Ogre takes 2 damage.");
  });

  test.each(["271", "267", "Armour class", "Needs", "1d10", "Lurker", "Invisible", "trap"])("holds no %s", (secret) => {
    expect(fight.log()).toContain(secret);
    expect(log).not.toContain(secret);
  });
});

test("the players are told that a foe is healed, but not by how much", () => {
  const combatants = [
    { name: "Aino", side: "heroes", class: "fighter" },
    { name: "Troll", side: "foes", hitDice: 6, hp: 90, regeneration: 37, cures: 1 },
  ];
  const fight = Fight.start({ rules: "thac0-dungeon", combatants }, { seed: "log" });
  fight.perform({ do: "damage", who: ["Troll"], amount: 80 });
  fight.perform({ do: "act", action: "cure", attacker: "Troll", targets: ["Troll"] });
  for (const _ of combatants) fight.perform({ do: "next" });
  const log = fight.log({ players: true });
  expect(fight.log()).toContain("Troll regenerates 37.");
  expect(log).toContain("Regenerate: Troll regains hit points.");
  expect(log).toContain("Healed. Troll regains hit points.");
  expect(log).not.toContain("37");
});

describe("a name stays text", () => {
  test("in Markdown", () => {
    const log = fightWith("**x** [a](b) <i> @here").log({ format: "markdown" });
    expect(log).toContain("- \\*\\*x\\*\\* \\[a\\](b) \\<i\\> @\u200bhere hits Ogre");
  });

  test("in BBCode", () => {
    const log = fightWith("[url=x]y[/url][/list]").log({ format: "bbcode" });
    expect(new Set(log.match(/\[[^\]]*\]/g))).toEqual(new Set(["[b]", "[/b]", "[list]", "[*]", "[/list]"]));
  });

  test("in a terminal", () => {
    expect(fightWith("\u001b[2Jx").log()).not.toContain("\u001b");
  });
});

test("one round can be printed alone", () => {
  const fight = fightWith();
  for (const _ of fight.status().combatants) fight.perform({ do: "next" });
  expect(fight.log({ round: 2 })).toMatch(/^Round 2\nInitiative: \w+ \(\d\), \w+ \(\d\)$/);
  expect(() => fight.log({ round: 3 })).toThrow("There is no round 3");
});
