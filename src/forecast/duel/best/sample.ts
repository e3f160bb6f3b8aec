import type { SolvedGame } from "./solve.js";

/** Rules of thumb are fitted to about this many moments, and then tried on all. */
const MOST_MOMENTS = 3000;

/** The most that an option gains or loses against the tactic's. */
function stakeAt({ game: { firstEdge, targets }, strategy: { values } }: SolvedGame, node: number): number {
  const leads = [...targets.subarray(firstEdge[node], firstEdge[node + 1])].map((target) => values[target] as number);
  return Math.max(...leads.map((lead) => Math.abs(lead - (leads[0] as number))));
}

/**
 * A systematic sample of some decisions, by how often each comes and how much is at stake. One that matters little now
 * and then stands in for all those since the last, and is given their weight as visits.
 */
export function sampleOf(visits: ReadonlyMap<number, number>, solved: SolvedGame): [node: number, visits: number][] {
  if (visits.size <= MOST_MOMENTS) return [...visits];
  const weighed = [...visits].map(([node, own]) => ({ node, own, weight: own * stakeAt(solved, node) }));
  const share = weighed.reduce((sum, { weight }) => sum + weight, 0) / MOST_MOMENTS;
  const sample: [number, number][] = [];
  let owed = 0;
  for (const { node, own, weight } of weighed.filter((each) => each.weight > 0)) {
    if (weight >= share) sample.push([node, own]);
    else owed += weight;
    if (owed < share) continue;
    sample.push([node, (own * share) / weight]);
    owed -= share;
  }
  return sample;
}
