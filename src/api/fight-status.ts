import { toFloat } from "../chance/number.js";
import type { Plain } from "../formula/value.js";
import { currentFighter, type Fight, fightersInOrder, rulesOf, standingSides } from "../journal/fight.js";
import { plainValues, statValue } from "../rulebook/sheet.js";

export interface CombatantStatus {
  readonly name: string;
  readonly side: string;
  readonly hp: number;
  readonly fullHp: number;
  readonly standing: boolean;
  readonly hidden: boolean;
  readonly initiative?: number;
  readonly weapons: readonly string[];
  readonly wields?: string;
  /** Every stat and piece of state, as the rules see them now. */
  readonly stats: Readonly<Record<string, Plain>>;
  readonly conditions: readonly {
    readonly name: string;
    readonly ends?: { readonly round: number; readonly turnOf: string; readonly at: "start" | "end" };
  }[];
}

export interface FightStatus {
  readonly round: number;
  /** Whose turn it is. Absent when nobody stands. */
  readonly current?: string;
  /** In the order of turns. */
  readonly combatants: readonly CombatantStatus[];
  /** The sides that have someone standing. */
  readonly standing: readonly string[];
  readonly rulings: Readonly<Record<string, Plain>>;
  readonly seed: string;
}

export function fightStatus(fight: Fight): FightStatus {
  const { state, rulebook, seed } = fight;
  const rules = rulesOf(fight);
  const combatants = fightersInOrder(state).map((fighter): CombatantStatus => {
    const { name, side, hidden, initiative, wields } = fighter;
    return {
      name,
      side,
      hp: toFloat(rules.hp(fighter)),
      fullHp: toFloat(rules.fullHp(fighter)),
      standing: rules.isStanding(fighter),
      hidden,
      initiative,
      weapons: fighter.weapons.map((weapon) => weapon.name),
      wields,
      stats: plainValues(rulebook.stats.map((field) => [field, statValue(rules.sheet(fighter), field, rules.rulings)])),
      conditions: fighter.conditions.map(({ name: condition, ends }) => ({
        name: condition,
        ends: ends && { ...ends, turnOf: state.fighters[ends.turnOf]?.name ?? "" },
      })),
    };
  });
  return {
    round: state.round,
    current: currentFighter(state)?.name,
    combatants,
    standing: standingSides(fight),
    rulings: { ...state.rulings },
    seed,
  };
}
