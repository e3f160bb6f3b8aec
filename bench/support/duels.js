export const longDuel = (hp) => ({
  rules: "thac0",
  attacker: { thac0: 19, ac: 7, damage: "1d8+2", hp },
  target: { thac0: 19, ac: 9, damage: "1d10+1", hp },
});
const mirror = (rules, fighter, rest) => ({ rules, attacker: fighter, target: fighter, ...rest });
const healing = (amount) => `
format: 1
id: healing
stats: { hp: { default: 20 } }
actions:
  attack:
    rolls: { hit: 1d20, damage: 1d6 }
    outcomes:
      hit: { when: hit > 10, effects: target.hp -= damage }
      miss: { effects: attacker.hp += ${amount} }`;

export const OTHERS = {
  "`thac0`, 10,000 hit points": longDuel(10_000),
  "`armour-tiers`, 100 hit points": mirror("armour-tiers", { hp: 100 }),
  "`armour-tiers`, 1,000 hit points": mirror("armour-tiers", { hp: 1000 }),
  "`attack-defence` with fumbles, 100 hit points": mirror("attack-defence", { attack: 12, hp: 100 }),
  "`attack-defence` with fumbles, 1,000 hit points": mirror("attack-defence", { attack: 12, hp: 1000 }),
  "two Gatlings, 5 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 5 }),
  "two Gatlings, 12 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 12 }),
  "two Gatlings, 50 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 50 }),
  "two pistols, 50 hit points": mirror("fortune-cards", { weapon: "pistol", hp: 50 }),
  "two sabres, 4 + 4 cards": mirror(
    "fortune-cards",
    { weapon: "sabre" },
    { situation: { attackCards: 4, defenceCards: 4 } },
  ),
  "`d20-adventure`, three smites against a regenerating 84": {
    rules: "d20-adventure",
    attacker: { hp: 44, ac: 18, attackBonus: 7, damage: "1d8+4", attacks: 2, smites: 3 },
    target: { hp: 84, ac: 15, attackBonus: 7, damage: "1d6+4", attacks: 3, regeneration: 10 },
  },
  "healing with no cap, slower than wounds": { rules: healing(1) },
  "healing with no cap, faster than wounds": { rules: healing(9) },
};
