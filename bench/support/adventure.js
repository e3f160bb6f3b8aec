// One fight of 4 against 4 in d20-adventure, twice: as an encounter, and as a loop that is written for it alone.
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The first four are the heroes. Between them, the eight use every rule but resistance to fire. */
const COMBATANTS = [
  { name: "Paladin", hp: 44, ac: 18, attackBonus: 7, attacks: 2, dice: 1, sides: 8, plus: 4, save: 4, smites: 3 },
  { name: "Ranger", hp: 38, ac: 15, attackBonus: 7, attacks: 2, dice: 1, sides: 8, plus: 3, save: 2, initiative: 4 },
  { name: "Cleric", hp: 33, ac: 17, attackBonus: 5, dice: 1, sides: 6, plus: 2, save: 3, heals: 3 },
  { name: "Wizard", hp: 24, ac: 12, attackBonus: 6, dice: 2, sides: 10, plus: 0, dc: 15, shields: 2, fireballs: 1 },
  {
    name: "Spider",
    hp: 40,
    ac: 14,
    attackBonus: 5,
    dice: 1,
    sides: 8,
    plus: 3,
    dc: 12,
    rider: "poison",
    initiative: 3,
  },
  { name: "Ghast", hp: 45, ac: 13, attackBonus: 5, dice: 2, sides: 6, plus: 3, dc: 11, rider: "stun", initiative: 2 },
  { name: "Hound", hp: 45, ac: 15, attackBonus: 5, dice: 1, sides: 8, plus: 3, dc: 12, rider: "burn", initiative: 1 },
  { name: "Troll", hp: 84, ac: 15, attackBonus: 7, attacks: 3, dice: 1, sides: 6, plus: 4, save: 2, regeneration: 10 },
];

export const ADVENTURE = {
  rules: "d20-adventure",
  combatants: COMBATANTS.map(({ dice, sides, plus, ...stats }, index) => ({
    ...stats,
    side: index < 4 ? "heroes" : "foes",
    hero: index < 4,
    damage: `${dice}d${sides}+${plus}`,
  })),
};

const USUAL = { attacks: 1, save: 0, dc: 13, initiative: 0, regeneration: 0, rider: "none" };
const SPELLS = { smites: 0, shields: 0, heals: 0, fireballs: 0 };
const FRESH = { successes: 0, failures: 0, poisonDc: 0, burning: 0, stunnedBy: null, stunTurns: 0, isShielded: false };

function startOf(index) {
  const { hp, ac, attackBonus, dice, sides, plus, ...rest } = COMBATANTS[index];
  const { attacks, save, dc, initiative, regeneration, rider, smites, shields, heals, fireballs } = {
    ...USUAL,
    ...SPELLS,
    ...rest,
  };
  const fixed = {
    index,
    side: index >> 2,
    fullHp: hp,
    ac,
    attackBonus,
    dice,
    sides,
    plus,
    attacks,
    save,
    dc,
    initiative,
    regeneration,
    rider,
  };
  // Objects that begin with a spread each get a shape of their own in V8, which would slow the loop several times over.
  return { hp, smites, shields, heals, fireballs, score: 0, ...fixed, ...FRESH };
}

/**
 * Counts what the simulator counts. It has one stream for all runs, and rolls with a multiplication and no rejection.
 * @param {number} runs
 */
export function adventureByHand(runs) {
  const generator = xoroshiro128plusFromState([0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98]);
  const roll = (sides) => 1 + ((((generator.next() >>> 0) * sides) / 2 ** 32) | 0);
  const sum = (dice, sides) => {
    let total = 0;
    for (let die = 0; die < dice; die++) total += roll(sides);
    return total;
  };
  const starts = COMBATANTS.map((_, index) => startOf(index));
  const all = COMBATANTS.map((_, index) => startOf(index));
  const teams = [all.slice(0, 4), all.slice(4)];
  const order = all.slice();
  const standing = [4, 4];
  const tally = { attempts: 0, wins: [0, 0], losses: [0, 0], falls: new Int32Array(8), endings: new Int32Array(1000) };

  const cure = (one) => {
    one.poisonDc = one.burning = 0;
    one.stunnedBy = null;
    one.isShielded = false;
  };
  const hurt = (one, damage) => {
    one.hp = Math.max(0, one.hp - damage);
    if (one.hp > 0) return;
    standing[one.side]--;
    cure(one);
  };
  const mend = (one, amount) => {
    tally.attempts++;
    if (one.hp === 0) standing[one.side]++;
    one.hp = Math.min(one.fullHp, one.hp + amount);
    if (one.successes + one.failures > 0) tally.attempts++;
    one.successes = one.failures = 0;
  };
  const attack = (one, target) => {
    tally.attempts++;
    const edge = (target.stunnedBy ? 1 : 0) - (one.poisonDc ? 1 : 0);
    const die = edge === 0 ? roll(20) : edge > 0 ? Math.max(roll(20), roll(20)) : Math.min(roll(20), roll(20));
    const margin = die + one.attackBonus - target.ac - (target.isShielded ? 5 : 0);
    if (die < 20 && (die === 1 || margin < 0)) return;
    if (die < 20 && margin < 5 && target.shields > 0 && !target.stunnedBy && !target.isShielded) {
      target.shields--;
      target.isShielded = true;
      return;
    }
    const times = die === 20 ? 2 : 1;
    const smites = one.smites > 0 && (die === 20 || 2 * one.hp <= one.fullHp);
    if (smites) one.smites--;
    hurt(target, sum(times * one.dice, one.sides) + one.plus + (smites ? sum(2 * times, 8) : 0));
    if (one.rider === "none" || target.hp === 0 || roll(20) + target.save >= one.dc) return;
    if (one.rider === "poison") target.poisonDc = one.dc;
    else if (one.rider === "burn") target.burning = 2;
    else {
      target.stunnedBy = one;
      target.stunTurns = 2;
    }
  };
  const heal = (one) => {
    let patient = null;
    for (const other of teams[one.side]) {
      const isInNeed = other.hp === 0 ? other.failures < 3 : 2 * other.hp <= other.fullHp;
      if (isInNeed && (!patient || other.hp < patient.hp)) patient = other;
    }
    if (!patient) return;
    one.heals--;
    mend(patient, roll(4) + 3);
  };
  const act = (one) => {
    const enemies = teams[1 - one.side];
    if (one.heals > 0) heal(one);
    if (one.fireballs > 0 && standing[1 - one.side] > 1) {
      one.fireballs--;
      const blast = sum(8, 6);
      for (const target of enemies) {
        if (target.hp === 0) continue;
        tally.attempts++;
        hurt(target, roll(20) + target.save >= one.dc ? blast >> 1 : blast);
      }
      return;
    }
    for (let made = 0, first = 0; made < one.attacks && standing[1 - one.side] > 0; made++) {
      while (enemies[first].hp === 0) first++;
      attack(one, enemies[first]);
    }
  };
  const saveAgainstDeath = (one) => {
    const die = roll(20);
    if (die === 20) return mend(one, 1);
    tally.attempts++;
    if (die >= 10) one.successes++;
    else one.failures += die === 1 ? 2 : 1;
  };
  const turn = (one) => {
    one.isShielded = false;
    if (one.hp === 0) {
      if (one.side === 0 && one.successes < 3 && one.failures < 3) saveAgainstDeath(one);
    } else if (one.burning > 0) {
      tally.attempts++;
      hurt(one, roll(4));
    } else if (one.regeneration > 0 && one.hp < one.fullHp) mend(one, one.regeneration);
    if (one.hp > 0 && !one.stunnedBy) act(one);
    if (one.poisonDc > 0 && standing[1 - one.side] > 0) {
      tally.attempts++;
      if (roll(20) + one.save >= one.poisonDc) one.poisonDc = 0;
    }
    if (one.burning > 0) one.burning--;
    if (one.rider !== "stun") return;
    for (const other of teams[1 - one.side])
      if (other.stunnedBy === one && --other.stunTurns === 0) other.stunnedBy = null;
  };

  for (let run = 0; run < runs; run++) {
    for (const one of all) {
      const start = starts[one.index];
      one.hp = start.hp;
      one.smites = start.smites;
      one.shields = start.shields;
      one.heals = start.heals;
      one.fireballs = start.fireballs;
      one.successes = one.failures = 0;
      cure(one);
      one.score = roll(20) + one.initiative;
      let place = one.index;
      for (; place > 0 && order[place - 1].score < one.score; place--) order[place] = order[place - 1];
      order[place] = one;
    }
    standing[0] = standing[1] = 4;
    let turns = 0;
    while (standing[0] > 0 && standing[1] > 0) turn(order[turns++ & 7]);
    tally.endings[(turns + 7) >> 3]++;
    tally.wins[standing[0] > 0 ? 0 : 1]++;
    for (let side = 0; side < 2; side++) if (standing[side] < 4) tally.losses[side]++;
    for (const one of all) if (one.hp === 0) tally.falls[one.index]++;
  }
  return tally;
}
