import type { Budget } from "../problem/budget.js";
import { STATE_COST } from "./cost.js";
import type { RollGroup } from "./dice.js";
import { certain, combine, type Distribution, mapDistribution } from "./distribution.js";
import { add, compare, type Num, printNumber } from "./number.js";
import { emptySummary, mergeSummaries, type Summary, summaryKey } from "./summary.js";
import { holding, keptRanks, worth } from "./tally.js";
import type { View } from "./view.js";

/** A total, and what some views have seen of the dice behind it. */
export interface Viewed {
  readonly total: Num;
  readonly summary: Summary;
}

export const viewedKey = ({ total, summary }: Viewed): string => `${printNumber(total)}|${summaryKey(summary)}`;

/** The members so far: those whose fate is still open, ascending, and the sum of those that are sure to count. */
interface Sorting {
  readonly held: readonly Viewed[];
  readonly counted: Viewed;
}

/** The odds of a group from those of its members, which it takes one at a time. */
export function weighGroup(
  group: RollGroup,
  weighMember: (member: RollGroup["members"][number]) => Distribution<Viewed>,
  views: readonly View<number>[],
  budget: Budget,
): Distribution<Viewed> {
  const { room, released } = holding(group);
  const count = (sum: Viewed, member: Viewed): Viewed => ({
    total: add(sum.total, worth(group, member.total)),
    summary: mergeSummaries(views, sum.summary, member.summary),
  });
  const take = ({ held, counted }: Sorting, member: Viewed): Sorting => {
    // The sort is stable, so of equal totals the earlier ranks lower, as it does in a roll.
    const sorted = [...held, member].sort((a, b) => compare(a.total, b.total));
    const settled = sorted.length > room ? sorted.splice(released, 1) : [];
    return { held: sorted, counted: group.keep ? counted : settled.reduce(count, counted) };
  };
  const key = ({ held, counted }: Sorting): string => [counted, ...held].map(viewedKey).join(" ");
  let sortings = certain<Sorting>({ held: [], counted: { total: 0, summary: emptySummary(views) } });
  for (const member of group.members) sortings = combine(sortings, weighMember(member), take, key, budget);
  budget.spend(sortings.values.length * STATE_COST);
  const finish = ({ held, counted }: Sorting): Viewed => {
    const { from, to } = keptRanks(group, held.length);
    return held.slice(from, to).reduce(count, counted);
  };
  return mapDistribution(sortings, finish, viewedKey);
}
