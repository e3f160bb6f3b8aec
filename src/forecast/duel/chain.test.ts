import { expect, test } from "vitest";
import { sceneOf } from "../../../test/support/duel.js";
import { exploreChain, START } from "./chain.js";
import { Meter } from "./meter.js";
import { Repertoire } from "./repertoire.js";
import { trackedIn } from "./tracked.js";

const RULES = `
format: 1
id: test
stats:
  hp: { default: 40 }
  shots: { default: 0 }
  broken: { default: false }
actions:
  attack:
    requires: { loaded: attacker.broken or attacker.shots < 9 }
    rolls: { die: 1d6 }
    always: [{ if not attacker.broken: attacker.shots += 1 }]
    outcomes:
      breaks: { when: die = 1, effects: attacker.broken = true }
      miss: {}
  reload:
    outcomes:
      done: { effects: attacker.shots = 0 }
tactic: [attack, reload]
`;

function repertoireOf(rules: string): Repertoire {
  const scene = sceneOf({ rules });
  return new Repertoire(scene, trackedIn(scene.rulebook));
}

test("the shots in a broken gun are forgotten", () => {
  const repertoire = repertoireOf(RULES);
  const chain = exploreChain({ first: repertoire, second: repertoire, isSimultaneous: false }, new Meter());
  // Before each of the two turns: both guns whole and in step, only the one, only the other, or neither.
  expect(chain.size - START).toBe(2 * (10 + 10 + 10 + 1));
});

test("an action is weighed once for all the hit points that its rules treat alike", () => {
  const repertoire = repertoireOf(
    RULES.replace("miss: {}", "hit: { effects: target.hp -= if target.hp < 5 then die else 1 }"),
  );
  const { sheet, scene } = repertoire;
  const attempts = Array.from({ length: 40 }, (_, hp) => {
    const target = { ...sheet, values: sheet.values.with(scene.rulebook.hp.index, hp) };
    return repertoire.attempt(scene.rulebook.attack, sheet, target, new Meter());
  });
  expect(new Set(attempts).size).toBe(2);
});
