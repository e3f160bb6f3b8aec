import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Counting, Dice, RollGroup } from "./dice.js";
import { makePool } from "./pool.js";
import { printDice } from "./print-dice.js";
import { checkTally, selects } from "./tally.js";

function groupOf(members: readonly Dice[], { keep, dropLowest, dropHighest, success, failure }: Counting): RollGroup {
  if (members.length > LIMITS.groupMembers) refuse("group-too-large", { limit: LIMITS.groupMembers });
  return { kind: "group", members, keep, dropLowest, dropHighest, success, failure };
}

/** The dice of a sum of pools, one by one. Anything else has no single dice to choose among. */
function singleDice(dice: Dice): Dice[] {
  if (dice.kind === "labelled") return singleDice(dice.operand);
  if (dice.kind === "binary" && dice.operator === "+") return [...singleDice(dice.left), ...singleDice(dice.right)];
  if (dice.kind !== "pool" || selects(dice) || dice.success || dice.explode?.compound === false) {
    return refuse("group-of-one", { dice: printDice(dice) });
  }
  return new Array<Dice>(dice.count).fill(makePool({ ...dice, count: 1 }));
}

/** As in other rollers, a group of one roll keeps or drops among its dice: `{2d6+1d8}kh2` is `{1d6,1d6,1d8}kh2`. */
export function makeGroup(members: readonly Dice[], tally: Counting): Dice {
  checkTally(tally);
  const [only, second] = members;
  if (!only || second || !selects(tally)) return groupOf(members, tally);
  if (only.kind === "pool" && !selects(only) && !only.success) return makePool({ ...only, ...tally });
  const dice = singleDice(only);
  return dice.length > 1 ? groupOf(dice, tally) : refuse("group-of-one", { dice: printDice(only) });
}
