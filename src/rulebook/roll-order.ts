// What must be known before a roll can be made, and what must not wait for one.

import type { Expression } from "../formula/expression.js";
import { refuse } from "../problem/problem.js";
import { reachableShapes } from "./reads.js";
import type { Formula, Slot } from "./rulebook.js";

function rollsBehind(slots: readonly Slot[], roots: readonly Expression[]): Slot[] {
  return reachableShapes(slots, roots).flatMap((shape) => (shape.kind === "roll" ? [slots[shape.slot] as Slot] : []));
}

/** The odds deal all of a deck's cards at once, and score each die as it is rolled. Neither can wait for itself. */
export function checkRollOrder(slots: readonly Slot[]): void {
  const rolls = slots.filter(({ kind }) => kind === "roll");
  const groupOf = (roll: Slot): Slot[] =>
    rolls.filter((other) => other === roll || (roll.deck && other.deck === roll.deck));
  const needs = (roll: Slot): Slot[] =>
    rollsBehind(
      slots,
      groupOf(roll).flatMap(({ expression, looks }) => [expression, ...looks.map(({ score }) => score)]),
    );
  const needed = new Map(rolls.map((roll) => [roll, needs(roll)]));
  for (const roll of rolls) {
    const reached = new Set(needed.get(roll));
    for (const other of reached) for (const next of needed.get(other) ?? []) reached.add(next);
    if (reached.has(roll)) refuse("roll-needs-itself", { name: roll.name }, { place: roll.place });
  }
}

export function checkNoRolls(slots: readonly Slot[], formula: Formula): void {
  const read = reachableShapes(slots, [formula.expression]).flatMap((shape) =>
    "slot" in shape ? (slots[shape.slot] ?? []) : [],
  );
  const roll = read.find(({ kind, choice }) => kind === "roll" || choice);
  if (roll) refuse("roll-too-early", { name: roll.name }, { place: formula.place });
}
