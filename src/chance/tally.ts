// Keeping, dropping and counting, which work alike on the dice of a pool and on the totals of a group.
import { refuse } from "../problem/problem.js";
import type { Counting, FaceTest } from "./dice.js";
import { COMPARISONS, compare, type Num } from "./number.js";

export function checkTally({ keep, dropLowest, dropHighest }: Counting): void {
  for (const count of [keep?.count, dropLowest, dropHighest]) {
    if (count !== undefined && !(Number.isInteger(count) && count >= 0)) refuse("bad-keep-count", { count });
  }
}

/** Whether some values may be left out. */
export function selects({ keep, dropLowest, dropHighest }: Counting): boolean {
  return keep !== undefined || dropLowest !== undefined || dropHighest !== undefined;
}

export function passes(test: FaceTest, value: Num): boolean {
  return COMPARISONS[test.comparator](compare(value, test.face));
}

/** What a kept value adds to the total: itself, or 1, 0 or −1 where successes are counted. */
export function worth<T extends Num>({ success, failure }: Counting, value: T): T | number {
  if (!success && !failure) return value;
  if (success && passes(success, value)) return 1;
  return failure && passes(failure, value) ? -1 : 0;
}

/** Which of `size` values count, by rank from the lowest: `from` up to but not `to`. Keep and drop each look at them all. */
export function keptRanks(
  { keep, dropLowest = 0, dropHighest = 0 }: Counting,
  size: number,
): { from: number; to: number } {
  const from = Math.max(dropLowest, keep?.end === "highest" ? size - keep.count : 0);
  const to = Math.min(size - dropHighest, keep?.end === "lowest" ? keep.count : size);
  return from < to ? { from, to } : { from: 0, to: 0 };
}

/**
 * For taking values one at a time: only `room` of them need be held, in order, before their fate is known. With one
 * more, that of rank `released` is settled, and it counts unless there is a keep. `keptRanks` settles the last ones.
 */
export function holding({ keep, dropLowest = 0, dropHighest = 0 }: Counting): { room: number; released: number } {
  if (!keep) return { room: dropLowest + dropHighest, released: dropLowest };
  // A drop from the far end reaches the kept values only while there are fewer than both counts together.
  const room = keep.count + (keep.end === "highest" ? dropLowest : dropHighest);
  return { room, released: keep.end === "highest" ? 0 : room };
}
