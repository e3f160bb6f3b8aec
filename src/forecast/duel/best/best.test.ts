import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type DuelAnswer, type DuelRequest, duel } from "../../../api/duel.js";

const CASES: { request: DuelRequest & { op: string }; expect: DuelAnswer }[] = readFileSync(
  "test/fixtures/best-play.jsonl",
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(CASES)("case %# has the odds that brute force gave", ({ request: { op, ...request }, expect: expected }) => {
  const { attackerWins, targetWins } = duel(request);
  expect(attackerWins).toBeCloseTo(expected.attackerWins, 10);
  expect(targetWins).toBeCloseTo(expected.targetWins, 10);
});
