// What the rules look at. `target.hp < 30` tells only two kinds of target apart, however many hit points there are.

import type { Reading } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import type { Expression } from "../../formula/expression.js";
import type { Frame, Sheet } from "../../formula/frame.js";
import type { Value } from "../../formula/value.js";
import { problemsOf } from "../../problem/problem.js";
import { ActionFrame } from "../../resolve/scene.js";
import { partsBehind, reachableShapes, statsRead } from "../../rulebook/reads.js";
import { type Action, type Field, MEMBER, ROLES, type Rulebook } from "../../rulebook/rulebook.js";
import { statValue } from "../../rulebook/sheet.js";
import { remembered, valueKey } from "../keys.js";
import { dependenceOf, isClosed } from "./dependence.js";

/** One of the largest parts of a formula that need no roll, and read the combatant in one role only. */
export interface Probe {
  readonly action: Action;
  readonly expression: Expression;
  readonly role: number;
}

export interface Probes {
  readonly all: readonly Probe[];
  /** The indexes of the fields that are read from the members of groups. */
  readonly ofMembers: readonly number[];
  /** All that the formulas depend on. See `Dependence`. */
  readonly bits: number;
}

const known = new WeakMap<Reading, Probes>();

function findProbes({ action, reads }: Reading): Probes {
  const all: Probe[] = [];
  const ofMembers: number[] = [];
  const reached = new Set(reads);
  let bits = 0;
  for (const expression of reached) {
    const dependence = dependenceOf(action, expression);
    const role = isClosed(dependence) ? ROLES.findIndex((_, each) => dependence.bits === 1 << each) : -1;
    const { shape } = expression;
    bits |= dependence.bits;
    if (shape.kind === "stat" && shape.sheet === MEMBER) ofMembers.push(shape.index);
    if (role >= 0) all.push({ action, expression, role });
    else if (dependence.bits !== 0) for (const part of partsBehind(action.slots, expression)) reached.add(part);
  }
  return { all, ofMembers, bits };
}

export function probesOf(readings: readonly Reading[]): Probes {
  const each = readings.map((reading) => remembered(known, reading, () => findProbes(reading)));
  if (each.length === 1) return each[0] as Probes;
  return {
    all: each.flatMap(({ all }) => all),
    ofMembers: [...new Set(each.flatMap(({ ofMembers }) => ofMembers))],
    bits: each.reduce((bits, probes) => bits | probes.bits, 0),
  };
}

const fieldsRead = new WeakMap<Expression, readonly number[]>();

/** The indexes of the fields that a formula reads, from anyone. */
export function fieldsBehind({ fields }: Rulebook, action: Action, expression: Expression): readonly number[] {
  return remembered(fieldsRead, expression, () => {
    const shapes = reachableShapes(action.slots, [expression]);
    return [...ROLES.keys(), MEMBER].flatMap((sheet) => [...statsRead(fields, shapes, sheet)]);
  });
}

/** A formula that fails here may never be needed. If it is, whoever needs it meets the same problem. */
function orProblem(work: () => Value | undefined): Value | undefined {
  try {
    return work();
  } catch (error) {
    return `?${problemsOf(error)[0].code}`;
  }
}

export function probedValue({ exists, run }: Expression, frame: Frame): Value | undefined {
  return orProblem(() => (exists?.(frame) === false ? undefined : run(frame)));
}

/** Two sheets have the same key when these probes can't tell them apart. */
export function probeKey(probes: readonly Probe[], sheet: Sheet, { situation, rulings }: Setting): string {
  const scene = { sheets: [sheet, sheet, sheet], situation, rulings };
  let frame: ActionFrame | undefined;
  let key = "";
  for (const { action, expression } of probes) {
    if (frame?.action !== action) frame = new ActionFrame(action, scene);
    key += `${valueKey(probedValue(expression, frame))},`;
  }
  return key;
}

/** The same for one who is seen as a member of a group. */
export function memberKey(
  { ofMembers }: Probes,
  sheet: Sheet,
  { rulebook, rulings }: Pick<Setting, "rulebook" | "rulings">,
): string {
  const keyAt = (index: number): unknown =>
    valueKey(orProblem(() => statValue(sheet, rulebook.fields[index] as Field, rulings)));
  return ofMembers.map(keyAt).join();
}
