import fc from "fast-check";
import { expect, test } from "vitest";
import type { Random } from "../../chance/random.js";
import { Sampler } from "./sampler.js";

const STEPS = 2 ** 14;

test("evenly spaced words give each value its share", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 40 }), (weights) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      const sampler = new Sampler({ values: [...weights.keys()], weights: weights.map(BigInt), total: BigInt(total) });
      const counts = weights.map(() => 0);
      for (let step = 0; step < STEPS; step++) counts[sampler.draw({ uint32: () => step * 2 ** 18 } as Random)]++;
      // Each of at most 64 borders can misplace one step.
      const errors = counts.map((count, value) => Math.abs(count - (STEPS * weights[value]) / total));
      expect(Math.max(...errors)).toBeLessThanOrEqual(64);
      expect(counts.reduce((sum, count) => sum + count)).toBe(STEPS);
    }),
  );
});

test("a certain value is drawn by the lowest word and the highest", () => {
  const sampler = new Sampler({ values: ["only"], weights: [1n], total: 1n });
  expect([0, 2 ** 32 - 1].map((word) => sampler.draw({ uint32: () => word } as Random))).toEqual(["only", "only"]);
});
