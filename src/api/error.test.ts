import { describe, expect, test } from "vitest";
import * as library from "./index.js";

const MATCHUP = { rules: "thac0", attacker: { thac0: 19 }, target: {}, rulings: {}, situation: {}, lang: "en" };
const FIGHTERS = [
  { name: "A", thac0: 19 },
  { name: "B", thac0: 19 },
];
const REQUESTS = {
  attack: { ...MATCHUP, rolls: {}, seed: "1", ally: {}, action: "attack" },
  odds: { ...MATCHUP, ally: {}, action: "attack" },
  duel: { ...MATCHUP, target: { thac0: 19 }, lengths: false, strikingSecond: false },
  sweep: { ...MATCHUP, vary: { "target.ac": [1] }, measure: "hit" },
  simulate: { encounter: { rules: "thac0", combatants: FIGHTERS }, runs: 2, seed: "1", situation: {}, lang: "en" },
  check: { text: "rules: thac0\ncombatants: [{ hp: x }]", file: "a.yaml", lang: "en" },
  rules: { rules: { text: "extends: thac0\nid: own", file: "own.yaml" }, lang: "en" },
  dice: { notation: "1d6", lang: "en" },
  roll: { notation: "1d6", faces: [1], seed: "1", lang: "en" },
  importRoster: { content: "name\nA", rules: "thac0", file: "a.csv", side: "x", encoding: "utf-8", lang: "en" },
};

const cycle: Record<string, unknown> = {};
cycle.self = cycle;
const NO_OBJECTS = [null, 7, 7n, Number.NaN, true, "", "thac0", Symbol("s"), () => 1, []];
const JUNK = [undefined, ...NO_OBJECTS, [null], [7n], [cycle], new Array(2), {}, Object.create(null), new Map(), cycle];

/** The value with one piece of junk in it, in every place and of every kind. */
function spoilt(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return JUNK;
  const inside = Object.entries(value).flatMap(([key, part]) =>
    spoilt(part).map((junk) => Object.assign(structuredClone(value), { [key]: junk })),
  );
  return [...JUNK, ...inside];
}

describe.each(Object.entries(REQUESTS))("%s", (name, request) => {
  const call = async (given: unknown) => Reflect.get(library, name)(given);

  test("refuses a request that is no object", async () => {
    for (const given of name === "rules" ? NO_OBJECTS : [undefined, ...NO_OBJECTS])
      await expect(call(given)).rejects.toMatchObject({ name: "TohitError", code: "expected-object" });
  });

  test("throws nothing but a TohitError, whatever the request holds", async () => {
    await call(request);
    const errors = await Promise.all(
      spoilt(request).map((given) =>
        call(given).then(
          () => undefined,
          (error) => error,
        ),
      ),
    );
    expect(errors.filter((error) => error && !(error instanceof library.TohitError)).map(({ stack }) => stack)).toEqual(
      [],
    );
  });
});
