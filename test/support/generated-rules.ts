// Small rulebooks that are put together from features, and combatants for them.

import fc from "fast-check";

interface Feature {
  readonly attack?: object;
  readonly rolls?: object;
  readonly hit?: unknown[];
  readonly miss?: unknown[];
  readonly bonus?: string;
  readonly state?: object;
  readonly conditions?: object;
  readonly actions?: object;
  readonly triggers?: object;
  readonly tactic?: unknown[];
  readonly turns?: object;
}

/** The first few leave turns plain, so that every shortcut has fights to be tried on. */
const PLAIN: Record<string, Feature> = {
  fumbles: { miss: ["attacker.hp -= attacker.knack"] },
  bursts: { attack: { times: "1 + attacker.knack", targets: 2 } },
  routines: { attack: { attempts: 2 }, hit: ["target.hp -= attempt - 1"] },
  thresholds: { bonus: "(if target.hp < 3 and attacker.hp > 2 then 1 else 0)" },
  envy: { hit: [{ "if attacker.hp < target.hp and die > 2": "target.hp -= 1" }] },
  strays: { miss: [{ "if has(ally) and ally.hp > 1": "ally.hp -= 1" }] },
  guns: {
    state: { spent: { default: 0, perWeapon: true }, broken: { default: false } },
    attack: { requires: { loaded: "attacker.broken or attacker.spent < 2" } },
    hit: [{ "if not attacker.broken": "attacker.spent += 1" }],
    miss: [{ "if attacker.knack > 0": "attacker.broken = true" }],
    actions: { reload: { effects: "attacker.spent = 0" } },
  },
};

const WHOLE_TURNS: Record<string, Feature> = {
  stuns: {
    conditions: { stunned: { acts: false, ends: { turns: 1, of: "attacker", on: "falls" } } },
    hit: [{ "if die = 3 and attacker.knack > 0 and not attacker.stunned": "target gains stunned" }],
  },
  poison: {
    conditions: {
      poisoned: { remembers: { dose: "attacker.might" }, ends: { save: "self.hp > self.poisoned.dose", on: "healed" } },
    },
    triggers: { sting: { on: "turnStart", when: "self.poisoned", effects: "self.hp -= 1" } },
    hit: [{ "if die = 2": "target gains poisoned" }],
  },
  naps: {
    conditions: { asleep: { means: "down", ends: { turns: 2, at: "start", on: "hurt" } } },
    miss: [{ "if attacker.knack > 0 and target.hp < 3": "target gains asleep" }],
  },
  thorns: {
    triggers: {
      thorns: { on: "hurt", when: "self.knack > 0 and amount > 1 and not felled", effects: "source.hp -= 1" },
    },
  },
  parries: {
    attack: {
      choices: { parry: { by: "target", when: "die > 1", cost: "target.charges -= 1", usually: "target.hp < 4" } },
    },
    hit: [{ "if parry": "target.hp += 1" }],
  },
  healing: {
    actions: { heal: { takes: "bonus", cost: "attacker.charges -= 1", aims: "allies", effects: "target.hp += 2" } },
    tactic: [{ do: "heal", at: { when: "target.hp < 2", lowest: "target.hp" } }],
    turns: { allows: { action: 1, bonus: 1 } },
  },
  blasts: {
    actions: {
      blast: {
        ...{ cost: "attacker.charges -= 1", targets: 3, rolls: { force: { is: "attacker.luck", each: "action" } } },
        effects: "target.hp -= force - size(earlier)",
      },
    },
    tactic: [{ do: "blast", when: "count(enemy in enemies, enemy.hp > 2) > 0" }],
  },
  rallies: {
    triggers: {
      zeal: { on: "fightStart", when: "self.knack > 0", effects: "self.charges += 1" },
      rise: { on: "roundEnd", for: "fallen", when: "self.charges > 0", effects: ["self.hp = 1", "self.charges = 0"] },
    },
  },
  crowds: { bonus: "min(1, count(fellow in side, fellow.stands and fellow.hp >= die) - 1)" },
  arms: { tactic: [{ do: "attack", with: { highest: "if self.hp > 2 then self.might else -self.might" } }] },
};

const FEATURES = { ...PLAIN, ...WHOLE_TURNS };

function rulebookWith(names: readonly string[], turns: object, hp: object): string {
  const features = names.map((name) => FEATURES[name] as Feature);
  const merged = (key: keyof Feature): object => Object.assign({}, ...features.map((each) => each[key]));
  const listed = (key: keyof Feature): unknown[] => features.flatMap((each) => each[key] ?? []);
  const { attempts, ...attack } = merged("attack") as Record<string, unknown>;
  return JSON.stringify(
    {
      format: 2,
      id: "generated",
      stats: {
        ...{ hp: { default: 3, ...hp }, might: { default: 1 }, knack: { default: 0 }, speed: { default: 0 } },
        ...{ charges: { default: 0, range: "0..2" }, luck: { type: "dice", default: 2 } },
      },
      ...{ state: merged("state"), conditions: merged("conditions"), triggers: merged("triggers") },
      actions: {
        attack: {
          ...(attack.times ? attack : { ...attack, attempts }),
          rolls: { die: "attacker.luck" },
          outcomes: {
            hit: {
              when: `${["die", ...listed("bonus")].join(" + ")} > 1`,
              effects: ["target.hp -= attacker.might", ...listed("hit")],
            },
            miss: { effects: listed("miss") },
          },
        },
        ...merged("actions"),
      },
      tactic: [...listed("tactic"), "attack", ...(names.includes("guns") ? ["reload"] : [])],
      turns: { ...turns, ...merged("turns") },
    },
    null,
    1,
  );
}

const turnRules = fc.record({
  initiative: fc.constantFrom("self.speed", "self.speed + mod(self.hp, 2)"),
  by: fc.constantFrom("combatant", "side"),
  each: fc.constantFrom("fight", "round"),
  ties: fc.constantFrom("listed", "simultaneous", "players", "others"),
  simultaneous: fc.constantFrom(false, false, true),
});

/** The text of a rulebook whose one die is the stat `luck`. No initiative is rolled with dice. */
export const generatedRules = fc
  .tuple(
    fc.subarray(Object.keys(PLAIN), { maxLength: 3 }),
    fc.oneof(
      fc.constant([]),
      fc.subarray(Object.keys(WHOLE_TURNS), { minLength: 1, maxLength: 3 }),
      fc.subarray(Object.keys(WHOLE_TURNS), { maxLength: 4 }),
    ),
    turnRules,
    fc.constantFrom({ range: "0..fullHp" }, { range: "-2..6" }),
  )
  .map(([plain, whole, turns, hp]) => rulebookWith([...plain, ...whole], turns, hp));

const between = (min: number, max: number) => fc.integer({ min, max });
const WEAPONS = { Knife: { might: 1 }, Axe: { might: 2 } };

/** The first two stand, on different sides. `lucks` are the dice that they may have. */
export function generatedCombatants(lucks: readonly (string | number)[], most: number) {
  const one = fc.record({
    side: fc.constantFrom("red", "green", "blue"),
    ...{ hp: between(0, 5), knack: between(0, 1), speed: between(0, 2), charges: between(0, 2) },
    luck: fc.constantFrom(...lucks),
    arms: fc.constantFrom({ might: 1 }, { might: 2 }, { weapons: WEAPONS }),
  });
  return fc.array(one, { minLength: 2, maxLength: most }).map((all) =>
    all.map(({ arms, ...each }, index) => ({
      ...{ name: `No. ${index}`, ...each, ...arms },
      ...(index < 2 && { side: ["red", "green"][index], hp: each.hp + 1 }),
    })),
  );
}
