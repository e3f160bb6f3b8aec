import { toFloat } from "../chance/number.js";
import type { Plain } from "../formula/value.js";
import { standingSides } from "../journal/fight.js";
import { plainValues } from "../rulebook/sheet.js";
import {
  currentFighter,
  type Fighter,
  fightersInOrder,
  handsOf,
  type Journal,
  rulesOf,
  type Stop,
  turnStatus,
  viewFor,
  waitingFor,
} from "./tracker.js";

export interface CombatantStatus {
  readonly name: string;
  readonly side: string;
  readonly hp: number;
  readonly fullHp: number;
  readonly standing: boolean;
  /** How one who doesn't stand is. */
  readonly fate?: "down" | "fled" | "dead";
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
  /** Where cards are held: those that it plays from. */
  readonly hand?: readonly string[];
}

/** What a fight waits for. `answer` gives it. */
export interface QuestionStatus {
  readonly kind: "die" | "card" | "hand" | "choice" | "target" | "initiative";
  /** Who must answer. For initiative, one combatant for each roll. */
  readonly who: readonly string[];
  /** The name of the roll or the choice. */
  readonly name?: string;
  readonly options?: readonly (boolean | string)[];
}

export interface FightStatus {
  readonly round: number;
  /** Whose turn it is. Absent when nobody stands. */
  readonly current?: string;
  /** Until something happens in it, a fight is being prepared. */
  readonly begun: boolean;
  /** The one whose turn it is has fallen, and acts because the turns are simultaneous. */
  readonly dying: boolean;
  /** By kind: the actions that are left in this turn. */
  readonly left: Readonly<Record<string, number>>;
  readonly question?: QuestionStatus;
  /** In the order of turns. */
  readonly combatants: readonly CombatantStatus[];
  /** The sides that have someone standing. */
  readonly standing: readonly string[];
  readonly rulings: Readonly<Record<string, Plain>>;
  readonly seed: string;
}

type Open = "name" | "side" | "standing" | "fate";

/** Only the players' side has its numbers. */
export interface PlayersStatus extends Pick<FightStatus, "round" | "current" | "standing" | "rulings"> {
  readonly combatants: readonly (Pick<CombatantStatus, Open> &
    Partial<Omit<CombatantStatus, Open | "hidden" | "hand" | "conditions">> & {
      readonly conditions: readonly { readonly name: string; readonly ends?: { readonly round: number } }[];
    })[];
}

function numbersOf(fight: Journal, fighter: Fighter): Omit<CombatantStatus, Open | "hidden" | "conditions"> {
  const rules = rulesOf(fight);
  return {
    hp: toFloat(rules.hp(fighter)),
    fullHp: toFloat(rules.fullHp(fighter)),
    initiative: fighter.initiative,
    weapons: fighter.weapons.map((weapon) => weapon.name),
    wields: fighter.wields,
    stats: plainValues(fight.rulebook.stats.map((field) => [field, rules.stat(fighter, field)])),
  };
}

function questionOf({ state }: Journal, stop: Stop): QuestionStatus {
  const who = (stop.kind === "initiative" ? stop.rollers : [stop.who]).map((id) => state.fighters[id]?.name ?? "");
  if (stop.kind !== "attempt") return { kind: stop.kind, who };
  const { wanted } = stop.paused;
  const options =
    wanted.kind === "choice"
      ? wanted.options
      : wanted.kind === "hand"
        ? wanted.hand.map(({ name }) => name)
        : undefined;
  return { kind: wanted.kind, who, name: wanted.slot.name, ...(options && { options }) };
}

export function fightStatus(fight: Journal): FightStatus {
  const { state, seed } = fight;
  const [rules, stop, turn] = [rulesOf(fight), waitingFor(fight), turnStatus(fight)];
  const combatants = fightersInOrder(state).map((fighter): CombatantStatus => {
    const { name, side, hidden } = fighter;
    const [fate, hands] = [rules.fate(fighter), handsOf(fight, fighter)];
    return {
      ...{ name, side, hidden, standing: !fate, ...(fate && { fate }), ...numbersOf(fight, fighter) },
      conditions: rules.conditions(fighter).map(({ name: condition, ends }) => ({
        name: condition,
        ends: ends && { round: ends.round, turnOf: state.fighters[ends.turnOf]?.name ?? "", at: ends.at },
      })),
      ...(hands.length > 0 && { hand: hands.flatMap(({ cards }) => cards) }),
    };
  });
  return {
    round: state.round,
    current: currentFighter(state)?.name,
    begun: !state.isPreparing,
    dying: turn.isDying,
    left: Object.fromEntries(turn.left.map(({ kind, count }) => [kind.name, count])),
    ...(stop && { question: questionOf(fight, stop) }),
    combatants,
    standing: standingSides(fight),
    rulings: { ...state.rulings },
    seed,
  };
}

export function playersStatus(fight: Journal): PlayersStatus {
  const { round, current, fighters } = viewFor(fight);
  const standing = fighters.toSorted((a, b) => a.id - b.id).flatMap(({ side, fate }) => (fate ? [] : side));
  return {
    round,
    current: fighters.find(({ id }) => id === current)?.name,
    combatants: fighters.map(({ id, name, side, fate, conditions, sheet }) => ({
      ...{ name, side, standing: !fate, ...(fate && { fate }) },
      ...(sheet && numbersOf(fight, fight.state.fighters[id] as Fighter)),
      conditions: conditions.map((held) => ({
        name: held.name,
        ...(held.endsInRound !== undefined && { ends: { round: held.endsInRound } }),
      })),
    })),
    standing: [...new Set(standing)],
    rulings: { ...fight.state.rulings },
  };
}
