import { safe } from "./number.js";

/** One number about the single dice of a roll, or the cards of a hand. Rules see them in no other way, which keeps weighing feasible. */
export interface View<Item> {
  /** `matches` is the size of the largest group of equal scores. Any fold of no items is 0. */
  readonly fold: "sum" | "highest" | "lowest" | "matches";
  /** Pure, and a safe integer. */
  readonly score: (item: Item) => number;
}

export function look<Item>(view: View<Item>, items: readonly Item[]): number {
  const scores = items.map((item) => view.score(item));
  return scores.length === 0 ? 0 : foldScores(view.fold, scores);
}

/** `scores` must not be empty. */
export function foldScores(fold: View<unknown>["fold"], scores: readonly number[]): number {
  switch (fold) {
    case "sum":
      return scores.reduce((sum, score) => safe(sum + score), 0);
    case "highest":
      return scores.reduce((highest, score) => Math.max(highest, score));
    case "lowest":
      return scores.reduce((lowest, score) => Math.min(lowest, score));
    case "matches": {
      const groups = new Map<number, number>();
      for (const score of scores) groups.set(score, (groups.get(score) ?? 0) + 1);
      return foldScores("highest", [...groups.values()]);
    }
  }
}
