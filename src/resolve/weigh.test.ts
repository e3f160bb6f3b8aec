import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulebook, staged } from "../../test/support/rules.js";
import { fraction, printFraction } from "../chance/fraction.js";
import { faceRange } from "../chance/pool.js";
import { toPlain } from "../formula/value.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import { playOrPause } from "./play.js";
import { weigh } from "./weigh.js";

const keyOf = ({ outcome, changes }) =>
  [outcome.name, ...changes.map(({ effect, amount }) => `${effect.text}: ${toPlain(amount)}`)].join(" | ");

const plus = (a = fraction(0n, 1n), b) =>
  fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);

/**
 * Plays the action with every die and card that it asks for, in every way. Paths less likely than 1 in `rarest` are not
 * followed, since exploding dice have no end; `unfollowed` is their total chance.
 */
function enumerate(action, scene, rarest = 10n ** 12n) {
  const found = new Map();
  let unfollowed = fraction(0n, 1n);
  const follow = (typed, ways) => {
    const played = playOrPause(action, scene, { typed });
    const { wanted } = played;
    if (!wanted) {
      found.set(keyOf(played), plus(found.get(keyOf(played)), fraction(1n, ways)));
      return;
    }
    if (ways > rarest) {
      unfollowed = plus(unfollowed, fraction(1n, ways));
      return;
    }
    const { lowest, highest } = wanted.kind === "die" ? faceRange(wanted.die) : {};
    const items =
      wanted.left?.map(({ name }) => name) ?? Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at);
    for (const item of items)
      follow(new Map(typed).set(wanted.slot.name, [...wanted.given, item]), ways * BigInt(items.length));
  };
  follow(new Map(), 1n);
  return { found, unfollowed };
}

function expectAgreement({ action, scene }, rarest) {
  const weighed = weigh(action, scene);
  expect(weighed.weights.reduce((sum, weight) => sum + weight)).toBe(weighed.total);
  const chances = new Map(
    weighed.values.map((result, at) => [keyOf(result), fraction(weighed.weights[at], weighed.total)]),
  );
  const { found, unfollowed } = enumerate(action, scene, rarest);
  const printed = (map) => Object.fromEntries([...map].map(([key, chance]) => [key, printFraction(chance)]));
  if (unfollowed.numerator === 0n) expect(printed(chances)).toEqual(printed(found));
  const float = (chance = fraction(0n, 1n)) => Number((chance.numerator * 10n ** 15n) / chance.denominator) / 1e15;
  expect(float(unfollowed)).toBeLessThan(0.05);
  for (const key of new Set([...chances.keys(), ...found.keys()])) {
    const excess = float(chances.get(key)) - float(found.get(key));
    expect(excess, key).toBeGreaterThan(-1e-9);
    expect(excess, key).toBeLessThanOrEqual(float(unfollowed) + 1e-9);
  }
}

/** Small values, so that pools and hands stay within reach of brute force. */
function anyValue({ type, range, name }) {
  if (type.kind === "boolean") return fc.boolean();
  if (type.kind === "word") return fc.constantFrom(...type.words);
  if (type.kind === "dice") return fc.constantFrom("1d4", "1d3+1", "3");
  const lowest = range?.from ?? (name === "hp" ? 1 : 0);
  return fc.integer({ min: lowest, max: Math.min(range?.to ?? Infinity, Math.max(lowest, 0) + (lowest > 0 ? 3 : 1)) });
}

const anyValues = (fields) => fc.record(Object.fromEntries(fields.map((field) => [field.name, anyValue(field)])));

describe("weighing equals playing in every way", () => {
  test.each([...BUILT_IN.keys()])("%s", (id) => {
    // A critical smite of 4d8 would be beyond brute force.
    const book = rulebook(BUILT_IN.get(id).text.replace("multiplyDice(2d8,", "multiplyDice(1d4,"));
    const stats = anyValues(book.stats.filter(({ group }) => group === "stats"));
    const requests = fc.record({
      attacker: stats,
      target: stats,
      situation: anyValues(book.situation),
      rulings: anyValues(book.rulings),
    });
    fc.assert(
      fc.property(requests, (request) => expectAgreement(staged(book, request), 30_000n)),
      { numRuns: 4 },
    );
  });

  test.each([
    ["a roll that is read twice", "rolls: { a: 1d6, b: 1d4 }\nsteps: { x: a + b, y: a * 2 }", "x > 6", "x + y"],
    ["a step that is weighed alone", "rolls: { a: 1d6, b: 1d6, c: 1d4 }\nsteps: { wins: a > b }", "wins or c = 1", "c"],
    ["a count of dice from a roll", "rolls: { a: 1d3, b: (a)d4 }", "b >= 4", "b - a"],
    [
      "a pool counted twice",
      'rolls: { p: 4d4 }\nsteps: { ones: "count(d in p, d = 1)", tops: "count(d in p, d >= 3)" }',
      "tops > ones",
      "tops + p",
    ],
    [
      "dice scored against another roll",
      "rolls: { p: 3d4, q: 2d3 }",
      "count(d in p, d > highest(q)) > 0",
      "lowest(p) + matches(p)",
    ],
    [
      "hands that share a deck",
      'rolls: { h: "draw(bag, 2)", k: draw(bag) }',
      'h > 4 or k.suit = "red"',
      "highest(h) + k.value",
    ],
    ["a draw that depends on dice", 'rolls: { n: 1d3, h: "draw(bag, n)", k: draw(bag) }', "k > 1", "h"],
    [
      "an error on a path that is never taken",
      "rolls: { a: 1d4, b: 1d4 }\nsteps: { x: floor(12 / (a - 1)) }",
      "a > 1 and b > 1",
      "x",
    ],
  ])("%s", (_, body, when, damage) => {
    const text = `
decks: { bag: { ranks: { 1: 1, 2: 2, 3: 3 }, suits: { R: red, B: black }, cards: { X: { value: 5, copies: 2 } } } }
actions:
  attack:
${body.replace(/^/gm, "    ")}
    outcomes:
      hit:
        when: ${when}
        effects: target.hp -= ${damage}
      miss: {}`;
    expectAgreement(staged(text));
  });
});

test("worlds merge, so that a long chain of rolls costs their sum and not their product", () => {
  const numbers = Array.from({ length: 20 }, (_, at) => at + 1);
  const { action, scene } = staged(`
actions:
  attack:
    rolls: { ${numbers.map((n) => `r${n}: 1d20`).join(", ")} }
    steps: { s0: 0, ${numbers.map((n) => `s${n}: s${n - 1} + r${n}`).join(", ")} }
    outcomes: { top: { when: s20 = 400 }, other: {} }`);
  const { values, weights, total } = weigh(action, scene);
  expect(fraction(weights[values.findIndex(({ outcome }) => outcome.name === "top")], total)).toEqual(
    fraction(1n, 20n ** 20n),
  );
});
