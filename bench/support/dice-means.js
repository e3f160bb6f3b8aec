// The means of the benchmarked dice, by routes that share nothing with tohit's, to check the answers against.

/** The chance that at least `least` of `count` dice succeed. */
function atLeast(least, count, chance) {
  let byHits = [1];
  for (let die = 0; die < count; die++) {
    const before = byHits;
    byHits = [...before, 0].map((ways, hits) => ways * (1 - chance) + (before[hits - 1] ?? 0) * chance);
  }
  return byHits.slice(least).reduce((sum, ways) => sum + ways, 0);
}

/** @param {{ count: number, sides: number, keep?: number, depth?: number }} dice */
export function meanOf({ count, sides, keep, depth = 0 }) {
  if (keep === undefined) return (count * ((sides + 1) / 2) * (1 - sides ** -(depth + 1))) / (1 - 1 / sides);
  // The die of each rank adds 1 for every face that it reaches.
  let mean = 0;
  for (let rank = 1; rank <= keep; rank++) {
    for (let face = 1; face <= sides; face++) mean += atLeast(rank, count, (sides - face + 1) / sides);
  }
  return mean;
}
