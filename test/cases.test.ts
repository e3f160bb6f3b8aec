import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answerLine } from "../src/api/batch.js";

// The expected answers were computed without tohit: by brute force from the rules, and for dice by icepool.
const FOLDER = new URL("fixtures/cases/", import.meta.url);

const answer = (request) => JSON.parse(answerLine(JSON.stringify(request), { lang: "en", findRules: (id) => id }));

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const cases = readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test("every case holds", () => {
    for (const { request, expect: expected, refuse } of cases) {
      const [found, label] = [answer(request), JSON.stringify(request)];
      if (refuse) {
        expect(found.error.code, label).not.toBe("internal");
        for (const word of refuse) expect(found.error.message, label).toContain(word);
      } else {
        expect(found, label).toMatchObject(expected);
        if (request.op === "odds")
          expect([found.outcomes, found.damage], label).toEqual([expected.outcomes, expected.damage]);
      }
    }
  });
});
