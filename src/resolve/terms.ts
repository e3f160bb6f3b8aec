import { compare, multiply, type Num, subtract } from "../chance/number.js";
import { type Expression, shapesIn } from "../formula/expression.js";
import { isDice, type Plain, toPlain, type Value } from "../formula/value.js";
import { reachableShapes } from "../rulebook/reads.js";
import { ROLES, type Rulebook, type Slot } from "../rulebook/rulebook.js";
import { layoutOf } from "./layout.js";
import type { ActionFrame } from "./scene.js";
import type { Term } from "./trace.js";

type Sign = 1 | -1;
type Name = Pick<Term, "key" | "of">;

/** Takes a formula's sum apart into named terms, so that "Attack 15 − Shield 2" comes from the formula itself. */
export class TermFinder {
  readonly #rulebook: Rulebook;
  readonly #frame: ActionFrame;
  /** Steps that stay one term. The others are opened up. */
  readonly #isWhole: (slot: Slot) => boolean;

  constructor(rulebook: Rulebook, frame: ActionFrame, isWhole: (slot: Slot) => boolean) {
    this.#rulebook = rulebook;
    this.#frame = frame;
    this.#isWhole = isWhole;
  }

  /** Terms that add nothing are left out, except a roll, which is news even at 0. */
  termsOf(expression: Expression): Term[] {
    return this.#terms(expression, 1, true).filter(
      ({ value, key, bound }) => value !== 0 || (!bound && key?.includes(".rolls.")),
    );
  }

  /** One side of a comparison keeps its name even at 0. */
  sideOf(expression: Expression): Term[] {
    const terms = this.#terms(expression, 1, true);
    return terms.length === 1 && terms[0]?.key ? terms : this.termsOf(expression);
  }

  /** `leads` is whether the expression starts the whole sum. */
  #terms(expression: Expression, sign: Sign, leads: boolean): Term[] {
    const { shape, parts, type } = expression;
    const [first, second, third] = parts as [Expression, Expression, Expression];
    if (type.kind === "dice" && shape.kind === "other" && first?.type.kind === "number" && parts.length === 1) {
      return this.#terms(first, sign, leads);
    }
    if (shape.kind === "negate") return this.#terms(first, opposite(sign), false);
    if (shape.kind === "if") {
      const taken = first.run(this.#frame) ? second : third;
      const terms = this.#terms(taken, sign, leads);
      return taken.shape.kind === "constant" ? this.#namedAfter(first, terms, taken === second) : terms;
    }
    if (shape.kind === "step" && !this.#isWhole(this.#frame.slotAt(shape.slot)))
      return this.#opened(expression, this.#terms(this.#frame.slotAt(shape.slot).expression, sign, leads));
    if (shape.kind === "binary" && (shape.operator === "+" || shape.operator === "-")) {
      return [
        ...this.#terms(first, sign, leads),
        ...this.#terms(second, shape.operator === "+" ? sign : opposite(sign), false),
      ];
    }
    const value = expression.run(this.#frame);
    if (isDice(value))
      return value.kind === "constant"
        ? [{ ...this.#ownValue(expression, value.value), value: signed(value.value, sign) }]
        : [];
    const term = { value: signed(value as Num, sign) };
    const [rounded, more] = shape.kind === "rounding" ? this.termsOf(first) : [];
    if (rounded?.factors && !more && first.shape.kind === "binary") return [{ ...rounded, ...term }];
    if (shape.kind !== "binary") return [{ ...term, ...this.#origin(expression, value as Num) }];
    if (shape.operator === "min" || shape.operator === "max")
      return this.#extreme(shape.operator, value as Num, [first, second], sign, leads);
    const [left, right] = [this.termsOf(first), this.termsOf(second)];
    const isNamed = [...left, ...right].some(({ key, factors }) => key ?? factors);
    return [isNamed ? { ...term, factors: { operator: shape.operator as "*" | "/", left, right } } : term];
  }

  /** A bare number under a condition takes the condition's name. After `else`, only a number or a word explains it. */
  #namedAfter(condition: Expression, terms: Term[], holds: boolean): Term[] {
    const [only] = terms;
    if (!only) return terms;
    const named = this.#namedIn(condition);
    const reason = named.find((part) => this.#peek(part) === true) ?? named[0];
    const value = reason && this.#peek(reason);
    if (!reason || value === undefined || (!holds && typeof value === "boolean")) return terms;
    const detail = value === false ? { isNegated: true } : { from: [toPlain(value)] };
    return [{ ...only, ...this.#nameOf(reason), ...detail }];
  }

  #opened(reference: Expression, terms: Term[]): Term[] {
    const [only, other] = terms;
    if (!only || other || only.key || only.factors) return terms;
    const value = reference.run(this.#frame);
    return [{ ...only, ...(isDice(value) ? this.#nameOf(reference) : this.#ownValue(reference, value as Num)) }];
  }

  /**
   * `max(1, damage)` is explained as the damage, and what the floor added if it mattered. The operand that varies more is
   * the subject, and the other its bound. Between two of a kind, such as two rolls, the winner speaks for itself.
   */
  #extreme(
    operator: "min" | "max",
    result: Num,
    [a, b]: readonly [Expression, Expression],
    sign: Sign,
    leads: boolean,
  ): Term[] {
    const shortfall = (operand: Expression): Num => subtract(result, operand.run(this.#frame) as Num);
    const lead = this.#variability(a) - this.#variability(b);
    const [subject, limit] = lead > 0 || (lead === 0 && shortfall(a) === 0) ? [a, b] : [b, a];
    if (!leads && shortfall(subject) !== 0) return this.#boundedPart(subject, limit, sign);
    const bound = operator === "max" ? "least" : "most";
    return [
      ...this.#terms(subject, sign, leads),
      { ...this.#nameOf(limit), value: signed(shortfall(subject), sign), bound, from: [toPlain(result)] },
    ];
  }

  /** Later in a sum, "capped at 5" would seem to cap all before it. So the part is told as what it came to. */
  #boundedPart(subject: Expression, limit: Expression, sign: Sign): Term[] {
    const terms = this.#terms(limit, sign, false);
    const [bare] = terms;
    const [only, other] = this.termsOf(subject);
    if (!bare || limit.shape.kind !== "constant" || !only?.key || other) return terms;
    const { isNegative, ...named } = only;
    return [{ ...named, from: only.from ?? [only.value], value: bare.value }];
  }

  /** A roll varies more than a stat, that more than a ruling, and that more than a plain number. */
  #variability(expression: Expression): number {
    const kinds = new Set(reachableShapes(this.#frame.action.slots, [expression]).map(({ kind }) => kind));
    return (["rulings", "situation", "stat", "roll"] as const).findLastIndex((kind) => kinds.has(kind));
  }

  /** The name of something whose own value is the term. */
  #ownValue(expression: Expression, value: Num): Omit<Term, "value"> | undefined {
    const name = this.#nameOf(expression);
    return name && compare(value, 0) < 0 ? { ...name, isNegative: true } : name;
  }

  #origin(expression: Expression, amount: Num): Omit<Term, "value"> {
    const { shape, parts } = expression;
    const own = this.#ownValue(expression, amount);
    if (own) return own;
    if (shape.kind === "cell") {
      const { table, column } = shape;
      const keys = parts.map((part) => toPlain(part.run(this.#frame)));
      const option =
        parts[0]?.type.kind === "word" && table.columnTypes.length === 1
          ? this.#nameOf(this.#through(parts[0]))
          : undefined;
      const heading = column !== undefined && table.columnTypes.length > 1 ? table.columns.headings[column] : undefined;
      return {
        ...(option ?? { key: `tables.${table.name}` }),
        from: heading === undefined ? keys : [...keys, heading],
      };
    }
    const source = this.#sourceOf(expression);
    const value = source && this.#peek(source);
    return source && value !== undefined ? { ...this.#nameOf(source), from: [toPlain(value)] } : {};
  }

  /** Follows choices and opened steps to the expression that gave the value. */
  #through(expression: Expression): Expression {
    const { shape, parts } = expression;
    if (shape.kind === "if") return this.#through(parts[parts[0]?.run(this.#frame) ? 1 : 2] as Expression);
    const step = shape.kind === "step" ? this.#frame.slotAt(shape.slot) : undefined;
    return step && !this.#isWhole(step) ? this.#through(step.expression) : expression;
  }

  /** What a number was made from, rather than what only chose between two ways of making it. */
  #sourceOf(expression: Expression): Expression | undefined {
    const { shape, parts } = expression;
    const taken = shape.kind === "if" ? [parts[parts[0]?.run(this.#frame) ? 1 : 2] as Expression] : [];
    const operands = shape.kind === "rounding" || shape.kind === "negate" || shape.kind === "binary" ? parts : taken;
    return operands.flatMap((operand) => this.#sourceOf(operand) ?? [])[0] ?? this.#namedIn(expression)[0];
  }

  #namedIn(expression: Expression): Expression[] {
    if (this.#nameOf(expression)) return [expression];
    const hasVariables = shapesIn(expression).some(({ kind }) => kind === "variable");
    return hasVariables ? [] : expression.parts.flatMap((part) => this.#namedIn(part));
  }

  /** The value of a part that the formula may never have reached. */
  #peek(expression: Expression): Value | undefined {
    const { shape, exists } = expression;
    if ("slot" in shape && this.#frame.known[shape.slot] === undefined) return undefined;
    if (shape.kind === "roll" && shape.view !== undefined) return undefined;
    return (exists?.(this.#frame) ?? true) ? expression.run(this.#frame) : undefined;
  }

  #nameOf({ shape }: Expression): Name | undefined {
    if ("slot" in shape) return { key: this.#frame.slotAt(shape.slot).key };
    if (shape.kind === "situation" || shape.kind === "rulings")
      return { key: this.#rulebook[shape.kind][shape.index]?.key };
    if (shape.kind !== "stat") return undefined;
    const key = this.#rulebook.fields[shape.index]?.key;
    return layoutOf(this.#frame.action).sharedStats.has(shape.index) ? { key, of: ROLES[shape.sheet] } : { key };
  }
}

function opposite(sign: Sign): Sign {
  return sign > 0 ? -1 : 1;
}

function signed(value: Num, sign: Sign): Plain {
  return toPlain(multiply(value, sign));
}
