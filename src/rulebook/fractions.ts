// Finds, before any fight, the fractions that can reach a place where only a whole number will do.

import type { Dice } from "../chance/dice.js";
import { type BinaryOperator, denominatorOf, isComparator, type Num, numeratorOf, ratio } from "../chance/number.js";
import type { Expression } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import { isDice, type Value } from "../formula/value.js";
import { type Problem, problem } from "../problem/problem.js";
import type { Action, Slot } from "./parts/action.js";
import type { Field } from "./parts/field.js";
import type { Rulebook } from "./rulebook.js";

type Fields = Pick<Rulebook, "stats" | "situation" | "rulings">;

/**
 * A number that a value is always a multiple of, if there is one. It is 1/2 for `x / 2`, and so 1 again for
 * `x / 2 * 2`. Nothing is known of `x / y`.
 */
type Grain = Num | undefined;

function grainOf(numerator: number, denominator: number): Grain {
  const isExact = denominator !== 0 && [numerator, denominator].every(Number.isSafeInteger);
  return isExact ? ratio(Math.abs(numerator), Math.abs(denominator)) : undefined;
}

function shared(a: Grain, b: Grain): Grain {
  if (a === undefined || b === undefined) return undefined;
  let [x, y] = [numeratorOf(a) * denominatorOf(b), numeratorOf(b) * denominatorOf(a)];
  while (y > 0) [x, y] = [y, x % y];
  return grainOf(x, denominatorOf(a) * denominatorOf(b));
}

function combined(operator: BinaryOperator, a: Grain, b: Grain, isRightConstant: boolean): Grain {
  if (isComparator(operator)) return 1;
  if (a === undefined || b === undefined) return undefined;
  if (operator === "*") return grainOf(numeratorOf(a) * numeratorOf(b), denominatorOf(a) * denominatorOf(b));
  if (operator !== "/") return shared(a, b);
  return isRightConstant ? grainOf(numeratorOf(a) * denominatorOf(b), denominatorOf(a) * numeratorOf(b)) : undefined;
}

function ofDice(dice: Dice): Grain {
  if (dice.kind === "constant") return ofValue(dice.value);
  if (dice.kind === "labelled") return ofDice(dice.operand);
  if (dice.kind === "group" && !dice.success) return dice.members.map(ofDice).reduce(shared, 0);
  if (dice.kind === "binary")
    return combined(dice.operator, ofDice(dice.left), ofDice(dice.right), dice.right.kind === "constant");
  return dice.kind === "unary" && ["negate", "abs"].includes(dice.operator) ? ofDice(dice.operand) : 1;
}

function ofValue(value: Value | undefined): Grain {
  if (value === undefined || typeof value === "string" || typeof value === "boolean") return 0;
  if (isDice(value)) return ofDice(value);
  return typeof value === "object" && !("numerator" in value) ? 1 : grainOf(numeratorOf(value), denominatorOf(value));
}

/** The grains of one action's expressions. */
class Grains {
  readonly #fields: Fields;
  readonly #slots: readonly Slot[];
  readonly #known = new Map<Expression, Grain>();

  constructor(fields: Fields, slots: readonly Slot[]) {
    this.#fields = fields;
    this.#slots = slots;
  }

  isWhole(expression: Expression): boolean {
    return typeof this.#of(expression) === "number";
  }

  #of(expression: Expression): Grain {
    if (!this.#known.has(expression)) this.#known.set(expression, this.#find(expression));
    return this.#known.get(expression);
  }

  #ofAny(expressions: readonly Expression[]): Grain {
    return expressions.map((each) => this.#of(each)).reduce(shared, 0);
  }

  #ofField({ allowsFractions, computed, default: usual, group }: Field): Grain {
    // Full hit points and what a condition remembers can hold a fraction, but hardly ever do.
    if (group === "implied") return 1;
    return allowsFractions ? undefined : shared(1, computed ? this.#of(computed.expression) : ofValue(usual));
  }

  #find({ type, shape, parts, run }: Expression): Grain {
    if (type.kind !== "number" && type.kind !== "dice") return 1;
    switch (shape.kind) {
      case "constant":
        return ofValue(run({} as Frame));
      case "binary": {
        const [left, right] = parts as [Expression, Expression];
        return combined(shape.operator, this.#of(left), this.#of(right), right.shape.kind === "constant");
      }
      case "if":
        return this.#ofAny(parts.slice(1));
      case "search":
        return this.#ofAny(parts.slice(2));
      case "cell": {
        const { table, column } = shape;
        const cells = table.cells.flatMap((row) => (column === undefined ? row : [row[column]]));
        return cells.map(ofValue).reduce(shared, 0);
      }
      case "stat":
      case "situation":
      case "rulings":
        return this.#ofField(this.#fields[shape.kind === "stat" ? "stats" : shape.kind][shape.index] as Field);
      case "step":
      case "roll":
        return "view" in shape ? 1 : this.#of((this.#slots[shape.slot] as Slot).expression);
      case "negate":
      case "other":
        return shared(1, this.#ofAny(parts));
      default:
        return 1;
    }
  }
}

/** The parts of an expression that count dice, their sides or cards. */
function countsIn(root: Expression): Expression[] {
  const reached = new Set([root]);
  for (const { parts } of reached) for (const part of parts) reached.add(part);
  return [...reached].flatMap(({ type, shape, parts }) => (shape.kind === "pool" || type.kind === "draw" ? parts : []));
}

function fractionsIn(fields: Fields, { slots, outcomes }: Action): Problem[] {
  const grains = new Grains(fields, slots);
  const effects = [...new Set(outcomes.flatMap((outcome) => outcome.effects))].filter(
    ({ field, expression }) => field.type.kind === "number" && !field.allowsFractions && !grains.isWhole(expression),
  );
  const counting = slots.filter(({ expression, looks }) =>
    [...countsIn(expression), ...looks.flatMap(({ score }) => score.parts)].some((count) => !grains.isWhole(count)),
  );
  return [
    ...effects.map(({ field, place }) => problem("may-be-fraction", { name: field.name }, { place })),
    ...counting.map(({ text, place }) => problem("may-count-fraction", { formula: text }, { place })),
  ];
}

/** Warnings, not errors: the author may know that the numbers always divide. */
export function strayFractions(fields: Fields, actions: Iterable<Action>): Problem[] {
  const found = [...actions].flatMap((action) => fractionsIn(fields, action));
  // A formula that several actions use is in the slots of each.
  return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
}

/** Whether these dice, given for a field, would bring a fraction to a place where whole dice bring none. */
export function bringsFraction(rulebook: Rulebook, field: Field, dice: Dice): boolean {
  if (typeof ofDice(dice) === "number") return false;
  const countWith = (value: Value): number => {
    const group = field.group === "situation" || field.group === "rulings" ? field.group : "stats";
    const fields = rulebook[group === "stats" ? "fields" : group].with(field.index, {
      ...field,
      default: value,
      computed: undefined,
    });
    return strayFractions({ ...rulebook, stats: rulebook.fields, [group]: fields }, rulebook.actions.values()).length;
  };
  return countWith(dice) > countWith(1);
}
