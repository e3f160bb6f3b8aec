import { foldScores, type View } from "./view.js";

/**
 * All that some views need to remember of the items so far: a part for each view, empty before the first item.
 * A part starts with what its view sees. For `matches`, the scores that may yet be matched follow, ascending.
 */
export type Summary = readonly (readonly number[])[];

type Folds = readonly Pick<View<unknown>, "fold">[];

export function emptySummary(views: Folds): Summary {
  return views.map(() => []);
}

export function summaryOf<Item>(views: readonly View<Item>[], item: Item): Summary {
  return views.map(({ fold, score }) => (fold === "matches" ? [1, score(item)] : [score(item)]));
}

export function mergeSummaries(views: Folds, first: Summary, second: Summary): Summary {
  return views.map(({ fold }, index) => {
    const a = first[index] ?? [];
    const b = second[index] ?? [];
    if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
    const seen = [a[0] ?? 0, b[0] ?? 0];
    if (fold !== "matches") return [foldScores(fold, seen)];
    const open = [...a.slice(1), ...b.slice(1)].sort((x, y) => x - y);
    return [Math.max(...seen, open.length > 0 ? foldScores(fold, open) : 0), ...open];
  });
}

export function seenIn(summary: Summary): number[] {
  return summary.map((part) => part[0] ?? 0);
}

export function summaryKey(summary: Summary): string {
  return summary.join(";");
}

/** Forgets the scores that no item after the one at `index` can match, so that more summaries are equal. */
export type Forget = (summary: Summary, index: number) => Summary;

/** For items that are taken in order. It is `undefined` where there would never be anything to forget. */
export function forgetting<Item>(views: readonly View<Item>[], items: readonly Item[]): Forget | undefined {
  if (!views.some(({ fold }) => fold === "matches")) return undefined;
  const lastPlaces = views.map(({ score }) => new Map(items.map((item, index) => [score(item), index])));
  return (summary, index) =>
    summary.map((part, view) => part.filter((score, at) => at === 0 || (lastPlaces[view]?.get(score) ?? 0) > index));
}
