// One fight of 4 against 4 in thac0, twice: as an encounter, and as the loop that a programmer would write for it alone.
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The first four are the heroes. Every number needed lies between 3 and 19, where the attack table is plain subtraction. */
const FIGHTERS = [
  { name: "Fighter", hp: 24, thac0: 17, hitBonus: 1, ac: 3, dice: 1, sides: 8, plus: 1 },
  { name: "Magic-user", hp: 9, thac0: 19, hitBonus: 0, ac: 9, dice: 1, sides: 4, plus: 0 },
  { name: "Halfling", hp: 14, thac0: 19, hitBonus: 1, ac: 5, dice: 1, sides: 6, plus: 0 },
  { name: "Cleric", hp: 17, thac0: 19, hitBonus: 0, ac: 4, dice: 1, sides: 6, plus: 1 },
  { name: "Orc 1", hp: 6, thac0: 19, hitBonus: 0, ac: 6, dice: 1, sides: 8, plus: 0 },
  { name: "Orc 2", hp: 6, thac0: 19, hitBonus: 0, ac: 6, dice: 1, sides: 8, plus: 0 },
  { name: "Orc 3", hp: 6, thac0: 19, hitBonus: 0, ac: 6, dice: 1, sides: 8, plus: 0 },
  { name: "Ogre", hp: 26, thac0: 15, hitBonus: 0, ac: 5, dice: 2, sides: 6, plus: 2 },
];

export const SKIRMISH = {
  rules: "thac0",
  combatants: FIGHTERS.map(({ dice, sides, plus, ...stats }, index) => ({
    ...stats,
    side: index < 4 ? "heroes" : "foes",
    damage: `${dice}d${sides}+${plus}`,
  })),
};

const column = (read) => Int32Array.from(FIGHTERS, read);
const FULL_HP = column(({ hp }) => hp);
const BASE = column(({ thac0, hitBonus }) => thac0 - hitBonus);
const AC = column(({ ac }) => ac);
const DICE = column(({ dice }) => dice);
const SIDES = column(({ sides }) => sides);
const PLUS = column(({ plus }) => plus);

/**
 * Counts what the simulator counts. It has one stream for all runs, and rolls with a multiplication and no rejection.
 * @param {number} runs
 */
export function skirmishByHand(runs) {
  const generator = xoroshiro128plusFromState([0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98]);
  const roll = (sides) => 1 + ((((generator.next() >>> 0) * sides) / 2 ** 32) | 0);
  const hp = new Int32Array(8);
  /** By side: the first who stands. Everyone attacks in order, so all before are down, and all after stand. */
  const front = new Int32Array(2);
  const tally = { attempts: 0, wins: [0, 0], losses: [0, 0], falls: new Int32Array(8), endings: new Int32Array(1000) };
  const attack = (side, from) => {
    const end = 8 - 4 * side;
    let target = front[1 - side];
    let attacker = from;
    for (; attacker < 4 * side + 4 && target < end; attacker++) {
      if (roll(20) < BASE[attacker] - AC[target]) continue;
      let damage = PLUS[attacker];
      for (let die = 0; die < DICE[attacker]; die++) damage += roll(SIDES[attacker]);
      hp[target] -= damage;
      if (hp[target] <= 0) tally.falls[target++]++;
    }
    front[1 - side] = target;
    tally.attempts += attacker - from;
  };
  for (let run = 0; run < runs; run++) {
    hp.set(FULL_HP);
    front[0] = 0;
    front[1] = 4;
    let rounds = 0;
    for (; front[0] < 4 && front[1] < 8; rounds++) {
      const lead = roll(6) - roll(6);
      const first = lead < 0 ? 1 : 0;
      const readyOnTie = front[1];
      attack(first, front[first]);
      attack(1 - first, lead === 0 ? readyOnTie : front[1 - first]);
    }
    tally.endings[rounds]++;
    for (let side = 0; side < 2; side++) {
      if (front[side] < 4 * side + 4) tally.wins[side]++;
      if (front[side] > 4 * side) tally.losses[side]++;
    }
  }
  return tally;
}

/** The same eight, each many times over. */
export function army(size) {
  const combatants = SKIRMISH.combatants.map((each) => ({ ...each, name: `${each.name}.`, count: size / 8 }));
  return { ...SKIRMISH, combatants };
}
