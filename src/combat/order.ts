import { toFloat } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import { randomFaces, rollDice } from "../chance/roll.js";
import type { Sheet } from "../formula/frame.js";
import type { Values } from "../formula/value.js";
import type { Turns } from "../rulebook/parts/fight.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";

// Who acts when. Combatants are positions in a list.

/** How a combatant stands in the round. One who is `READY` acts even if felled meanwhile: that is what simultaneous means. */
export const WAITING = 0;
export const READY = 1;
export const DONE = 2;
export const PASSED = 3;
/** It was down when its moment began, and its place has yet to go by. */
export const LYING = 4;

export interface TurnOrder {
  readonly order: readonly number[];
  /** By position in `order`: acts at the same moment as the one before. */
  readonly joins: readonly boolean[];
}

/** What the order of turns depends on. */
export interface Standings {
  readonly turns: Turns;
  readonly isSimultaneous: boolean;
  /** By combatant. One with no initiative acts after those who have one. */
  readonly scores: readonly (number | undefined)[];
  readonly sides: readonly (string | number)[];
  /** The players' side. */
  readonly party?: string | number;
}

export function isSimultaneous({ turns }: Rulebook, rulings: Values): boolean {
  return turns.simultaneous?.expression.run(frameOf(undefined, rulings)) ?? false;
}

export function rollInitiative({ turns }: Rulebook, sheet: Sheet, rulings: Values, random: Random): number | undefined {
  const dice = turns.initiative?.expression.run(frameOf(sheet, rulings));
  return dice && toFloat(rollDice(dice, randomFaces(random)).total);
}

/** Those who share one roll: each combatant alone, or each side together. */
export function initiativeGroups(turns: Turns, sides: Standings["sides"]): number[][] {
  if (turns.by === "combatant") return sides.map((_, combatant) => [combatant]);
  const groups = new Map(sides.map((side): [string | number, number[]] => [side, []]));
  for (const [combatant, side] of sides.entries()) groups.get(side)?.push(combatant);
  return [...groups.values()];
}

/** The first of a group who stands rolls for it. */
export function rollerOf(group: readonly number[], isStanding: (combatant: number) => boolean): number {
  return group.find(isStanding) ?? (group[0] as number);
}

/** For each combatant, the one whose roll it shares. */
export function initiativeRollers(
  turns: Turns,
  sides: Standings["sides"],
  isStanding: (combatant: number) => boolean,
): number[] {
  const rollers = sides.map((_, combatant) => combatant);
  if (turns.by === "combatant") return rollers;
  for (const group of initiativeGroups(turns, sides)) {
    const roller = rollerOf(group, isStanding);
    for (const combatant of group) rollers[combatant] = roller;
  }
  return rollers;
}

/** By initiative, then by who wins ties, then as listed. Sides that roll together stay together. */
export function orderOf({ turns, scores, sides, party }: Standings): number[] {
  const sign = turns.first === "highest" ? -1 : 1;
  const rank = scores.map((score) => (score === undefined ? Number.MAX_VALUE : sign * score));
  const leaders = initiativeRollers(turns, sides, () => true);
  const losesTies = sides.map((side) => Number(turns.ties === (side === party ? "others" : "players")));
  return [...sides.keys()].sort(
    (a, b) =>
      (rank[a] as number) - (rank[b] as number) ||
      (losesTies[a] as number) - (losesTies[b] as number) ||
      (leaders[a] as number) - (leaders[b] as number),
  );
}

/** Marks who acts together in an order, which may have been set by hand. */
export function turnOrderOf(standings: Standings, order: readonly number[] = orderOf(standings)): TurnOrder {
  const { turns, scores, sides } = standings;
  const joins = order.map((_, position) => position > 0 && standings.isSimultaneous);
  if (turns.ties !== "simultaneous") return { order, joins };
  const [scoreAt, sideAt] = [order.map((combatant) => scores[combatant]), order.map((combatant) => sides[combatant])];
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (scoreAt[end] !== undefined && scoreAt[end] === scoreAt[start]) end++;
    const isTie = turns.by === "combatant" || new Set(sideAt.slice(start, end)).size > 1;
    if (isTie) joins.fill(true, start + 1, end);
  }
  return { order, joins };
}

/**
 * Moves a round on, and gives the position whose turn comes next, or −1 when the round is over. `marks` is by position,
 * starts as all `WAITING`, and is updated. Nobody before `from` is considered. Those who are down get the mark `fallen`:
 * with `LYING`, their places are given too, and are then `PASSED`.
 */
export function nextTurn(
  { order, joins }: TurnOrder,
  marks: number[],
  from: number,
  field: { isStanding(combatant: number): boolean },
  fallen: typeof PASSED | typeof LYING,
): number {
  for (let position = from; position < order.length; position++) {
    if (marks[position] === WAITING) {
      let other = position;
      do {
        if (marks[other] === WAITING) marks[other] = field.isStanding(order[other] as number) ? READY : fallen;
      } while (++other < order.length && joins[other]);
    }
    const mark = marks[position];
    if (mark === READY || mark === LYING) {
      marks[position] = mark === READY ? DONE : PASSED;
      return position;
    }
  }
  return -1;
}

export function hasHadTurn(mark: number | undefined): boolean {
  return mark === DONE || mark === PASSED;
}

/** Whether someone has yet to act in the moment that is under way. Until then, no fight is over. */
export function isAnyoneReady(marks: readonly number[], from = 0): boolean {
  return marks.includes(READY, from);
}
