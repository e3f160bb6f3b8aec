import type { Budget } from "../problem/budget.js";
import { LIMITS } from "../problem/limits.js";
import { printingCost, productCost, STATE_COST, wordsOf } from "./cost.js";
import type { Dice, Pool } from "./dice.js";
import { certain, combine, type Distribution, mapNumbers, numberKey, sortNumbers } from "./distribution.js";
import { BINARY, type BinaryOperator, type Num, UNARY } from "./number.js";
import { type Polynomial, times, totalOf } from "./polynomial.js";
import { sumPool } from "./sum-pool.js";
import { summarisePool } from "./summarise-pool.js";
import { worth } from "./tally.js";
import { chainOf } from "./throws.js";
import { type Viewed, weighGroup } from "./weigh-group.js";

/** The exact odds of each total. A die that has exploded `explosionDepth` times explodes no more. */
export function weighDice(
  dice: Dice,
  budget: Budget,
  explosionDepth: number = LIMITS.explosionDepth,
): Distribution<Num> {
  const weighed = weigh(dice, budget, explosionDepth);
  budget.spend(weighed.values.length * printingCost(wordsOf(weighed.total)));
  return weighed;
}

function weigh(dice: Dice, budget: Budget, depth: number): Distribution<Num> {
  switch (dice.kind) {
    case "constant":
      return certain(dice.value);
    case "pool":
      return weighPool(dice, budget, depth);
    case "group": {
      const weighMember = (member: Dice): Distribution<Viewed> => {
        const totals = weigh(member, budget, depth);
        return { ...totals, values: totals.values.map((total) => ({ total, summary: [] })) };
      };
      return mapNumbers(weighGroup(dice, weighMember, [], budget), ({ total }) => total);
    }
    case "labelled":
      return weigh(dice.operand, budget, depth);
    case "unary": {
      const operand = weigh(dice.operand, budget, depth);
      budget.spend(operand.values.length * (STATE_COST + productCost(wordsOf(operand.total), 1)));
      return mapNumbers(operand, UNARY[dice.operator]);
    }
    case "binary":
      return operate(dice.operator, weigh(dice.left, budget, depth), weigh(dice.right, budget, depth), budget);
  }
}

function weighPool(pool: Pool, budget: Budget, depth: number): Distribution<Num> {
  const chain = chainOf(pool, depth, budget);
  const score = (value: number): number => worth(pool, value);
  const sum = sumPool(pool, chain, score, budget);
  if (sum) return { ...sum, total: totalOf(sum) };
  return mapNumbers(summarisePool(pool, chain, [{ fold: "sum", score }], true, budget), ([part]) => part?.[0] ?? 0);
}

function isWhole(distribution: Distribution<Num>): distribution is Distribution<number> {
  return distribution.values.every((value) => typeof value === "number");
}

function negated({ values, weights }: Polynomial): Polynomial {
  return { values: values.map((value) => 0 - value).reverse(), weights: weights.toReversed() };
}

function operate(
  operator: BinaryOperator,
  left: Distribution<Num>,
  right: Distribution<Num>,
  budget: Budget,
): Distribution<Num> {
  if ((operator === "+" || operator === "-") && isWhole(left) && isWhole(right)) {
    return { ...times(left, operator === "+" ? right : negated(right), budget), total: left.total * right.total };
  }
  return sortNumbers(combine(left, right, BINARY[operator], numberKey, budget));
}
