import type { Reading } from "../../combat/analysis.js";
import type { Expression } from "../../formula/expression.js";
import type { Value } from "../../formula/value.js";
import { ActionFrame, Glimpse, type Scene } from "../../resolve/scene.js";
import { partsBehind } from "../../rulebook/reads.js";
import { remembered, valueKey } from "../keys.js";
import { dependenceOf, isClosed } from "./dependence.js";
import { memberKey, probedValue, probesOf } from "./probes.js";

/** `undefined` where it depends on a roll, or is no yes or no. */
type Truth = boolean | undefined;

/**
 * All that an attempt's odds depend on: the values of the largest parts of its formulas that need no roll, such as
 * `attacker.hp > target.hp`. What those values already rule out is not looked at, so one whose blows don't poison is the
 * same case whatever the target's save.
 */
export class Case {
  /** The same for two scenes only if the odds are. */
  key: string;
  readonly inputs = new Map<Expression, Value | undefined>();
  readonly #result: Reading;
  readonly #scene: Scene;
  readonly #frame: ActionFrame;
  readonly #truths = new Map<Expression, Truth>();
  readonly #known: ActionFrame["known"];

  /** For the rest of an attempt, `known` has what was rolled, answered and computed before. */
  constructor(result: Reading, scene: Scene, known: ActionFrame["known"] = []) {
    this.#known = known;
    this.#result = result;
    this.#scene = scene;
    this.#frame = new ActionFrame(result.action, scene);
    this.key = `${scene.sheets.map(Boolean)} ${JSON.stringify(scene.carried)} `;
    for (const expression of result.reads) this.#visit(expression);
  }

  /** How many formulas were looked at. */
  get size(): number {
    return this.#truths.size;
  }

  #visit(expression: Expression): Truth {
    return remembered(this.#truths, expression, () => {
      const { shape, type } = expression;
      if (shape.kind === "group") {
        const probes = probesOf([this.#result]);
        this.key += `[${this.#frame.group(shape.name).map((sheet) => `(${memberKey(probes, sheet, this.#scene)})`)}]`;
        return undefined;
      }
      const dependence = dependenceOf(this.#result.action, expression);
      if (!isClosed(dependence)) return this.#open(expression);
      if (dependence.bits === 0 && type.kind !== "boolean") return undefined;
      const value = probedValue(expression, this.#frame);
      this.inputs.set(expression, value);
      this.key += `${valueKey(value)},`;
      return typeof value === "boolean" ? value : undefined;
    });
  }

  #open(expression: Expression): Truth {
    const { shape, parts, type } = expression;
    const known = shape.kind === "step" || shape.kind === "roll" ? this.#known[shape.slot] : undefined;
    if (known !== undefined && "slot" in shape) {
      this.key += `${shape.slot}=${known instanceof Glimpse ? known : valueKey(known as Value)};`;
      return typeof known === "boolean" ? known : undefined;
    }
    const [first, second, third] = parts as [Expression, Expression, Expression];
    if (shape.kind === "logic") {
      const one = this.#visit(first);
      if (shape.operator === "not") return one === undefined ? undefined : !one;
      const deciding = shape.operator === "or";
      const other = one === deciding ? one : this.#visit(second);
      return other === deciding || other === one ? other : undefined;
    }
    const condition = shape.kind === "if" ? this.#visit(first) : undefined;
    if (condition !== undefined) return this.#visit(condition ? second : third);
    if (shape.kind === "step") {
      const { choice, expression: formula } = this.#frame.slotAt(shape.slot);
      // The cost comes last among the guards, and rules a choice out most often.
      const isRuledOut =
        type.kind === "boolean" &&
        choice
          ?.guards(true)
          .toReversed()
          .some((guard) => this.#visit(guard) === false);
      return isRuledOut ? false : this.#visit(formula);
    }
    for (const part of partsBehind(this.#result.action.slots, expression)) this.#visit(part);
    return undefined;
  }
}
