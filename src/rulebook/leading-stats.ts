// Which of a rulebook's stats matter for one creature: a monster's hit dice, say, and not its level.
import type { Expression, Shape } from "../formula/expression.js";
import type { Sheet } from "../formula/frame.js";
import type { Values } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import { type Given, isRequired, withDefaults } from "./given.js";
import {
  decidingExpressions,
  everyAction,
  partsBehind,
  reachableShapes,
  reachExpressions,
  statsRead,
} from "./reads.js";
import { type Action, ATTACKER, type Field, type Rulebook, type Slot, TARGET } from "./rulebook.js";
import { frameOf } from "./scope.js";

/** What an expression reads in the end, besides constants and rulings. */
function leavesOf({ shape, parts }: Expression): Shape[] {
  if (parts.length > 0 && shape.kind !== "roll" && shape.kind !== "step") return parts.flatMap(leavesOf);
  return shape.kind === "constant" || shape.kind === "rulings" ? [] : [shape];
}

/** It says what sort of creature this is, as against how strong. */
function tellsKind({ type, isOptional, group }: Field): boolean {
  return group === "stats" && (type.kind === "word" || type.kind === "boolean" || isOptional);
}

/** It is paid for with something that the creature never had, as a spell is. */
function isBeyond({ cost }: Action, given: Given): boolean {
  return cost.some(({ field, operator }) => operator === "-=" && field.default === 0 && !given.has(field));
}

/** Follows formulas as they go for one creature: where its kind decides an `if`, down that branch alone. */
class Reach {
  /** By a stat's index: whether every way to it leads through such an `if`. */
  readonly isOfItsKind = new Map<number, boolean>();
  /** The indexes of the stats that decided such an `if`. */
  readonly deciding = new Set<number>();
  readonly #fields: readonly Field[];
  readonly #sheet: Sheet;
  readonly #rulings: Values;

  constructor(fields: readonly Field[], given: Given, rulings: Values) {
    this.#fields = fields;
    this.#sheet = {
      name: "",
      values: withDefaults(fields, given),
      given: new Set([...given.keys()].map(({ index }) => index)),
    };
    this.#rulings = rulings;
  }

  /** `role` is the creature's. Each set is its own queue. */
  follow(slots: readonly Slot[], roots: readonly Expression[], role: number, isBranch = false): void {
    const [trunk, branches] = isBranch
      ? [new Set<Expression>(), new Set(roots)]
      : [new Set(roots), new Set<Expression>()];
    for (const reached of [trunk, branches]) {
      for (const expression of reached) {
        const { shape, parts } = expression;
        if (shape.kind === "stat" && shape.sheet === role) this.#read(shape.index, reached === branches);
        const [condition, ifTrue, ifFalse] = parts;
        const holds = shape.kind === "if" && condition ? this.#decided(condition, role) : undefined;
        const taken = holds ? ifTrue : ifFalse;
        if (holds !== undefined && condition && taken) {
          reached.add(condition);
          branches.add(taken);
        } else for (const part of partsBehind(slots, expression)) reached.add(part);
      }
    }
  }

  #read(index: number, isBranch: boolean): void {
    const before = this.isOfItsKind.get(index);
    if (before === false || before === isBranch) return;
    this.isOfItsKind.set(index, isBranch);
    const computed = this.#sheet.values[index] === undefined ? this.#fields[index]?.computed : undefined;
    if (computed) this.follow([], [computed.expression], ATTACKER, isBranch);
  }

  #decided(condition: Expression, role: number): boolean | undefined {
    const asked = leavesOf(condition);
    const isAboutKind = (shape: Shape): boolean =>
      shape.kind === "stat" && shape.sheet === role && tellsKind(this.#fields[shape.index] as Field);
    if (asked.length === 0 || !asked.every(isAboutKind)) return undefined;
    for (const shape of asked) if (shape.kind === "stat") this.deciding.add(shape.index);
    const frame = { ...frameOf(undefined, this.#rulings), sheets: [this.#sheet, this.#sheet] };
    return unlessRefused(() => condition.run(frame) === true);
  }
}

/**
 * What a form shows unfolded: hit points, what is required, what tells the creature's kind, the stats that the rules
 * read only of that kind, and the main stats, without those that they never read of it.
 */
export function leadingStats(rulebook: Rulebook, given: Given, rulings?: Values): Field[] {
  const { stats, fields, hp } = rulebook;
  const reach = new Reach(fields, given, rulings ?? withDefaults(rulebook.rulings, new Map()));
  const readOfAnyone = new Set<number>();
  for (const action of everyAction(rulebook)) {
    const roots = [...reachExpressions(action), ...decidingExpressions(action)];
    for (const role of [ATTACKER, TARGET]) {
      if (role === TARGET || !isBeyond(action, given)) reach.follow(action.slots, roots, role);
      for (const index of statsRead(fields, reachableShapes(action.slots, roots), role)) readOfAnyone.add(index);
    }
  }
  const bonuses = new Set(stats.map(({ bonus }) => bonus));
  return stats.filter((field) => {
    const { index, name, isMain, group } = field;
    if (field === hp || isRequired(field) || (field.isOptional && given.has(field))) return true;
    if (field.type.kind === "word" && reach.deciding.has(index)) return true;
    if (isMain) return reach.isOfItsKind.has(index) || !readOfAnyone.has(index);
    // A bonus is typed together with its stat, as in `4+1`.
    return reach.isOfItsKind.get(index) === true && group === "stats" && (given.has(field) || !bonuses.has(name));
  });
}
