import { expect, test } from "vitest";
import { pairingOf } from "../../../test/support/duel.js";
import { exploreChain, START } from "./chain.js";
import { courseOf } from "./duel.js";
import { Meter } from "./meter.js";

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
      miss: { effects: target.hp -= 0 }
  reload:
    outcomes:
      done: { effects: attacker.shots = 0 }
tactic: [attack, reload]
`;

test("the shots in a broken gun are forgotten", () => {
  const chain = exploreChain(courseOf(pairingOf({ rules: RULES }), new Meter()), new Meter());
  // Before each of the two turns: both guns whole and in step, only the one, only the other, or neither.
  expect(chain.size - START).toBe(2 * (10 + 10 + 10 + 1));
});

test("an action is weighed once for all the hit points that its rules treat alike", () => {
  const hit = "hit: { effects: target.hp -= if target.hp < 5 or attacker.hp > target.hp then die else 1 }";
  const course = courseOf(
    pairingOf({ rules: RULES.replace("miss: { effects: target.hp -= 0 }", hit), attacker: { hp: 9 } }),
    new Meter(),
  );
  exploreChain(course, new Meter());
  const weighings = new Set(course.controls.flatMap(({ sequels }) => [...sequels.keys()]));
  // A whole gun or a broken one, for the die or for 1; and reloading.
  expect(weighings.size).toBe(2 * 2 + 1);
});
