import { describe, expect, test } from "vitest";
import { check } from "../api/check.js";

const HEAD = "format: 2\nextends: d20-adventure\n";

/** Each is one line, the third of its file. */
const SLIPS: readonly (readonly [written: string, advice: string])[] = [
  ["actions: { trip: { effects: target gains poisond } }", "poisoned"],
  ["actions: { trip: { effects: target is poisoned } }", "target gains dazed for 2 turns"],
  ["actions: { trip: { effects: target loses poisoned for 2 turns } }", "gains or loses"],
  ["actions: { trip: { effects: target.poisoned = true } }", "target gains poisoned"],
  ["actions: { trip: { effects: target gains poisoned for 1d4 turns } }", '"rolls"'],
  ["actions: { trip: { effects: target.hp -= 1, outcomes: { hit: {} } } }", "under each outcome"],
  ["actions: { trip: { say: x, cost: 1 } }", "-="],
  ["actions: { trip: { say: x, rolls: { toll: 1d4 }, cost: attacker.hp -= toll } }", "before any dice"],
  ["actions: { trip: { say: x, rolls: { toll: 1d4 }, cost: [{ if toll > 2: attacker.hp -= 1 }] } }", "before any dice"],
  ["actions: { trip: { say: x, takes: bonsu } }", "bonus"],
  ["actions: { trip: { say: x, takes: free } }", "nothing"],
  ["actions: { trip: { say: x, takes: { bonus: -1 } } }", "0"],
  ["actions: { trip: { say: x, aims: friends } }", "allies"],
  ["actions: { trip: { say: x, aims: { lowest: target.hp, highest: target.ac } } }", "not both"],
  ["actions: { trip: { say: x, like: atack } }", "attack"],
  ["actions: { trip: { say: x, like: trip } }", "fireball"],
  ["actions: { trip: { say: x, afterwards: target.hp -= 1 } }", '"always"'],
  ["actions: { trip: { say: x, on: hurt } }", "not a key"],
  ["actions: { trip: { effects: target.hp -= amount } }", "trigger on hurt"],
  ["actions: { trip: { effects: 'target.hp -= count(friend in allies, friend.stands)' } }", "side"],
  ["actions: { trip: { effects: 'target.hp -= size(enemys)' } }", "enemies"],
  ["actions: { trip: { effects: target.hp -= target.fulHp } }", "fullHp"],
  ["actions: { attack: { targets: 2 } }", "Leave out"],
  ["actions: { attack: { steps: { total: { by: target } } } }", "not a key"],
  ["actions: { attack: { steps: { total: { each: action } } } }", "not a key"],
  ["actions: { attack: { rolls: { hit: { tells: attacker } } } }", "not a key"],
  ["actions: { attack: { rolls: { hit: { by: defender } } } }", "target"],
  ["actions: { attack: { rolls: { hit: { fromHand: { most: 2 } } } } }", "roll of cards"],
  ["actions: { attack: { choices: { aim: { options: [head, body], usually: haed } } } }", "head"],
  ["actions: { attack: { choices: { aim: { options: [] } } } }", "option"],
  ["actions: { attack: { choices: { aim: { when: aim } } } }", "aim"],
  ["actions: { trip: { say: x, requires: target = 1 } }", "combatant"],
  ["actions: { trip: { say: x, requires: target > attacker } }", "combatant"],
  ["actions: { trip: { effects: target.poisoned.cd += 1 } }", "dc"],
  ["triggers: { fade: { on: expires, say: x } }", '"of"'],
  ["triggers: { fade: { on: expires, of: poisond, say: x } }", "poisoned"],
  ["triggers: { fade: { on: hurt, of: poisoned, say: x } }", "on: expires"],
  ["formulas: { edge: { is: 1, by: target } }", "not a key"],
  ["conditions: { dazed: { ends: 2 turns } }", "{ turns: 2 }"],
  ["conditions: { dazed: { ends: wounded } }", "hurt"],
  ["conditions: { dazed: { means: out } }", "down, fled, dead"],
  ["conditions: { dazed: { ends: { rolls: { shake: 1d20 } } } }", '"save" is missing'],
  ["conditions: { dazed: { ends: { save: 1d20 >= 10 } } }", '"rolls"'],
  ["conditions: { dazed: { ends: { rolls: { shake: 1d20 }, save: shake >= attacker.dc } } }", '"remembers"'],
  ["conditions: { dazed: { ends: { turns: attacker.levle } } }", "levle"],
  ["conditions: { dazed: { remembers: { dc: attacker.cd } } }", "cd"],
  ["conditions: { dazed: { is: self.poisoned.cd > 0 } }", "dc"],
  ["conditions: { alone: { is: size(side) = 1 } }", "Actions and triggers know the groups"],
  ["conditions: { hero: {} }", "hero"],
  ["triggers: { thorns: { effects: self.hp -= 1 } }", '"on" is missing'],
  ["triggers: { thorns: { on: damaged, say: x } }", "hurt"],
  ["triggers: { thorns: { on: hurt, effects: attacker.hp -= 1 } }", '"source"'],
  ["triggers: { thorns: { on: hurt, effects: [{ if target.hero: self.hp += 1 }] } }", '"self"'],
  ["triggers: { thorns: { on: turnStart, effects: target.hp -= 1 } }", '"aims"'],
  ["triggers: { thorns: { on: hurt, say: '{target} bleeds' } }", '"self"'],
  ["triggers: { thorns: { on: turnStart, effects: source.hp -= 1 } }", "not known here"],
  ["triggers: { thorns: { on: turnStart, targets: all, say: x } }", '"aims" is missing'],
  ["triggers: { thorns: { on: hurt, rolls: { luck: 1d6 }, when: luck > 3, say: x } }", "before any dice"],
  ["triggers: { thorns: { on: hurt, takes: bonus, say: x } }", "not a key"],
  ["triggers: { bleed: { on: turnStart, effects: self.hp -= 1, say: 'It costs {lost}' } }", "self.lost"],
  ["actions: { rally: { effects: side gains shielded } }", "one condition"],
  ["triggers: { heal: { on: hurt, say: x } }", "heal"],
  ["tactic: [{ action: heal, when: self.hero }]", "do"],
  ["tactic: [burn]", "attack, fireball, heal"],
  ["tactic: [{ do: fireball, most: 0 }]", "1"],
  ["tactic: [{ do: heal, when: target.dying }]", "target"],
  ["situation: { cover: { default: 0, restored: true } }", '"stats" or "state"'],
  ["stats: { hero: { reward: true } }", '"number"'],
  ["stats: { damage: { several: blast } }", "type: list"],
  ["examples: [{ trigger: deathSve, outcome: rises }]", "deathSave"],
  ["examples: [{ choices: { smight: yes }, hits: 1 }]", "smite"],
  ["examples: [{ choices: { smite: yes }, hits: 11/20 }]", "isn't offered"],
];

test.each(SLIPS)("%s is refused at its line, and told of %s", (written, advice) => {
  const { errors } = check({ text: HEAD + written, file: "mine.yaml" });
  expect(errors[0]).toMatchObject({ line: 3, message: expect.stringMatching(/^mine\.yaml/) });
  expect(errors[0]?.message).toContain(advice);
});

describe("what an author would expect to work", () => {
  test.each([
    "actions: { trip: { effects: target gains stunned for 2 rounds, takes: nothing } }",
    "triggers: { thorns: { on: hurt, note: The attacker is hurt., effects: source.hp -= 1, say: 'A target bites {source}.' } }",
    "triggers: { aura: { on: turnEnd, aims: enemies, targets: all, effects: target.hp -= 1 } }",
    "triggers: { thorns: { on: hurt, rolls: { duck: { is: 1d6, by: source } }, effects: source.hp -= duck } }",
    "triggers: { sting: { on: hurt, effects: source gains poisoned } }",
  ])("%s is sound", (written) => {
    expect(check({ text: HEAD + written })).toMatchObject({ errors: [], warnings: [] });
  });

  test("an action that is like another has the choices that it reads, with their costs", () => {
    const text = `${HEAD}
actions:
  shove: { like: attack, outcomes: { shoved: { when: lands, hit: true }, miss: {} } }
  barge: { like: shove, outcomes: { barged: { when: lands, hit: true }, miss: {} } }
examples:
  - action: barge
    attacker: { smites: 1 }
    target: { shields: 1 }
    rolls: { hit: [10] }
    outcome: miss
    changes: { target: { shields: 0, shielded: true } }`;
    expect(check({ text }).errors).toEqual([]);
  });

  test("a house rule that names no format is told which one has what it uses", () => {
    const { errors } = check({ text: "extends: thac0\ntactic: [parry]" });
    expect(errors).toMatchObject([{ code: "needs-later-format", line: 2 }]);
  });
});
