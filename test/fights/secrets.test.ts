import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { encounterNow, parseFight } from "../../src/api/tracker.js";
import { readYaml } from "../../src/document/yaml.js";
import { encounterLink, readLink } from "../../src/encounter/link.js";
import { readEncounter } from "../../src/encounter/read-encounter.js";
import { encounterData, printEncounter } from "../../src/encounter/write-encounter.js";
import { NEXT, one, play, start } from "../support/fight.js";

const PLAYERS = { players: true };
const hero = { name: "Hero", side: "heroes", hp: 20, thac0: 17 };
const seenOf = (fight) => `${fight.log(PLAYERS)}\n${JSON.stringify(fight.status(PLAYERS))}`;

function errorOf(fight, command) {
  try {
    return fight.perform(command, PLAYERS);
  } catch (error) {
    if (error.name !== "TohitError") throw error;
    return JSON.stringify([error.code, error.message, error.problems]);
  }
}

describe("one who is hidden", () => {
  const ambush = () => start("thac0", [hero, { name: "Lurker", thac0: 15, hidden: true }, { name: "Rat", thac0: 19 }]);

  test("has not joined in the players' log, though it was hidden only afterwards", () => {
    const fight = start("thac0", [hero, { name: "Rat", thac0: 19 }]);
    play(fight, NEXT, { do: "add", combatants: [{ name: "Lurker" }] }, { do: "edit", who: "Lurker", hidden: true });
    expect(seenOf(fight)).not.toContain("Lurker");
  });

  test("doesn't lend its name to a side", () => {
    const fight = ambush();
    play(fight, { do: "edit", who: "Rat", side: "Lurker" }, ...Array(7).fill(NEXT));
    expect(seenOf(fight)).toContain("Rat");
    expect(seenOf(fight)).not.toContain("Lurker");
  });

  test("is in no error, and can't be found by its name", () => {
    expect(errorOf(ambush(), { do: "act", attacker: "Hero", targets: ["Lurkr"] })).not.toContain("Lurker");
    expect(errorOf(ambush(), { do: "act", attacker: "Hero", targets: ["Lurker"] })).toContain("unknown-combatant");
  });

  test("is not what the tactic aims at", () => {
    const fight = ambush();
    fight.perform({ do: "move", who: "Hero", position: 1 });
    expect(fight.suggest().targets).toEqual(["Rat"]);
  });
});

describe("the players' side", () => {
  const corrected = () => {
    const fight = start("thac0", [{ name: "Dragon", side: "foes", hp: 271, thac0: 8 }, hero]);
    play(fight, { do: "damage", who: ["Dragon", "Hero"], amount: 4 }, { do: "describe", party: "heroes" });
    return fight;
  };

  test("is what it is now, in the whole of their log", () => {
    expect(seenOf(corrected())).not.toMatch(/271|267/);
    expect(seenOf(corrected())).toContain("20 → 16");
  });

  test("and its conditions go on with the survivors", () => {
    const fight = corrected();
    fight.perform({ do: "condition", who: ["Hero"], name: "Cursed" });
    const next = Fight.start(fight.survivors());
    expect(seenOf(next)).not.toContain("267");
    expect(one(next, "Hero").conditions).toMatchObject([{ name: "Cursed" }]);
  });

  test.each([
    ["an exported file", (encounter) => readEncounter(readYaml(printEncounter(encounterData(encounter))))],
    ["a share link", (encounter) => readLink(encounterLink(encounter)).encounter],
  ])("and its conditions are in %s", (_, passOn) => {
    const fight = corrected();
    fight.perform({ do: "condition", who: ["Hero"], name: "Cursed" });
    expect(passOn(encounterNow(parseFight(fight.save())))).toMatchObject({
      party: "heroes",
      combatants: [{ name: "Dragon" }, { name: "Hero", conditions: [{ name: "Cursed" }] }],
    });
  });
});

test("the players are told the outcome that happened: a fist doesn't break", () => {
  const fight = start("fortune-cards", [{ name: "Ada" }, { name: "Thug" }]);
  const rolls = Object.entries({ attackCard: ["2H"], defenceCard: ["KC"], fumbleCard: ["5D"] });
  const [headline] = fight.perform({ do: "act", attacker: "Thug", targets: ["Ada"], rolls }).split("\n");
  expect(headline).not.toContain("breaks");
  expect(fight.log(PLAYERS)).toContain(headline);
});

describe("two fights that differ only in secrets look the same to the players", () => {
  // Each secret is one that doesn't change what happens: a foe too tough to fall, and dice that settle every attack.
  const secrets = fc.record({
    hp: fc.integer({ min: 500, max: 900 }),
    ac: fc.integer({ min: 2, max: 7 }),
    thac0: fc.integer({ min: 13, max: 17 }),
    notes: fc.constantFrom("A coward", "Has the key"),
    lurker: fc.constantFrom("Assassin", "Shade"),
    lurkerSide: fc.constantFrom("foes", undefined),
    plan: fc.constantFrom("The floor gives way.", "Help is coming."),
  });
  const blow = (attacker, target, hit) => ({
    ...{ do: "act", attacker, targets: [target] },
    rolls: Object.entries({ hit: [hit], damage: [2] }),
  });
  const openCommands = fc.constantFrom(
    NEXT,
    ...[blow("Hero", "Ogre", 18), blow("Hero", "Ogre", 2), blow("Ogre", "Hero", 18), blow("Ogre", "Hero", 2)],
    ...[
      { do: "damage", who: ["Ogre"], amount: 3 },
      { do: "heal", who: ["Ogre"], amount: 5 },
    ],
    ...[{ do: "condition", who: ["Ogre"], name: "Slowed" }, blow("Hero", "Assassin", 18), blow("Hero", "Shad", 18)],
    ...[
      { do: "wield", who: "Ogre", weapon: "Axe" },
      { do: "edit", who: "Ogre", stats: { hp: "x" } },
    ],
  );
  const secretCommands = fc.constantFrom(
    ({ plan }) => ({ do: "note", text: plan, secret: true }),
    ({ hp }) => ({ do: "roll", dice: `1d${hp}`, secret: true }),
    ({ hp }) => ({ do: "edit", who: "Ogre", fullHp: hp + 50, stats: { hp } }),
    ({ lurker, ac }) => ({ do: "damage", who: [lurker], amount: ac }),
    ({ lurker, plan }) => ({ do: "condition", who: [lurker], name: plan }),
    ({ lurker }) => ({ do: "duplicate", who: lurker }),
  );

  function seen(secret, commands) {
    const { hp, ac, thac0, notes, lurker, lurkerSide } = secret;
    const fight = start("thac0", [
      { ...hero, hp: 200 },
      { name: "Ogre", side: "foes", hp, ac, thac0, notes, weapons: { [notes]: { damage: "1d6" } } },
      { name: lurker, side: lurkerSide, hp, thac0, hidden: true },
    ]);
    play(fight, { do: "initiative", typed: { [lurker]: 1, heroes: 6, foes: 1 } }, { do: "begin" });
    const told = commands.map((command) =>
      typeof command === "function" ? void fight.perform(command(secret)) : errorOf(fight, command),
    );
    return [...told, seenOf(fight)];
  }

  test("in their view, their log and their errors", () => {
    const commands = fc.array(fc.oneof(openCommands, secretCommands), { minLength: 6, maxLength: 14 });
    const check = (first, second, list) => {
      expect(seen(first, list)).toEqual(seen(second, list));
    };
    fc.assert(fc.property(secrets, secrets, commands, check), { numRuns: 40 });
  });
});
