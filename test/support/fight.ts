import { Fight } from "../../src/api/fight.js";

export const start = (rules, combatants, more = {}, seed = "test") =>
  Fight.start({ rules, combatants, ...more }, { seed });

/** Carries commands out, and gives all that the fight told of them. */
export const play = (fight, ...commands) => commands.map((command) => fight.perform(command)).join("\n");

export const NEXT = { do: "next" };
export const one = (fight, name) => fight.status().combatants.find((each) => each.name === name);
export const turn = (fight) => `${fight.status().round}:${fight.status().current}`;

export function nextTurns(fight, count) {
  return Array.from({ length: count }, () => {
    fight.perform(NEXT);
    return turn(fight);
  });
}

/** A rulebook in which every attack has these effects. */
export const withEffects = (effects, stats = "hp: { default: 10 }", more = "") =>
  `format: 2
id: plain
title: Plain
stats: { ${stats} }
actions:
  attack:
    rolls: { die: 1d10 }
    outcomes:
      hit: { when: die > 1, effects: ${JSON.stringify(effects)} }
      miss: {}
${more}`;
