import { chanceOf } from "../chance/distribution.js";
import { type Fraction, fractionToFloat, parseFraction, printFraction } from "../chance/fraction.js";
import { parseRange, plainSigns } from "../document/literals.js";
import { entriesOf, type Keyed, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Expression } from "../formula/expression.js";
import { isWithin } from "../formula/table.js";
import { unknownName } from "../problem/names.js";
import { inContext, type Problem, problem, Refusal, refuse } from "../problem/problem.js";
import type { Answers } from "../resolve/choices.js";
import { type Odds, oddsOf } from "../resolve/odds.js";
import { findOutcome, type Scene } from "../resolve/scene.js";
import { weigh } from "../resolve/weigh.js";
import { stepReference } from "../rulebook/reads.js";
import type { Action, Outcome } from "../rulebook/rulebook.js";

/** The keys of an example that state odds. */
export const ODDS_KEYS = ["odds", "hits", "fells", "damage", "mean", "chances"] as const;

/** A fraction must be exact. A decimal or a percentage must agree as far as it was written. */
function matchesChance(expected: string, found: Fraction): boolean {
  const exact = parseFraction(expected);
  if (exact) return printFraction(exact) === printFraction(found);
  const [, digits, places = "", percent] =
    /^(-?\d+(?:\.(\d+))?)\s*(%)?$/.exec(plainSigns(expected).replace(",", ".")) ?? [];
  return Math.abs(fractionToFloat(found) * (percent ? 100 : 1) - Number(digits)) <= 0.5 * 10 ** -places.length + 1e-12;
}

function outcomeChance({ action, outcomes }: Odds, name: string): Fraction {
  return new Map(outcomes).get(findOutcome(action, name)) ?? { numerator: 0n, denominator: 1n };
}

function damageChance({ damage }: Odds, value: string): Fraction {
  const range = parseRange(value) ?? refuse("expected-range", { value });
  return chanceOf(damage.amounts, (amount) => isWithin(amount, range));
}

/** Weighs an action that has the same steps, and only two outcomes: the step holds, or it doesn't. */
function stepChance({ action, scene }: Odds, name: string, answers: Answers): Fraction {
  const conditions = action.slots.filter(({ expression }) => expression.type.kind === "boolean");
  const step = conditions.find((each) => each.name === name);
  const known = conditions.map((each) => each.name);
  if (!step) throw new Refusal([unknownName("unknown-yes-no-step", name, known)]);
  const fails: Outcome = { name: "", key: "", label: step.label, effects: [], isHit: false };
  const when = { expression: stepReference(step) as Expression<boolean>, text: name };
  const holds: Outcome = { ...fails, name, when };
  return chanceOf(
    weigh({ ...action, outcomes: [holds, fails] }, scene, undefined, { answers }),
    ({ outcome }) => outcome === holds,
  );
}

function check(what: string, expected: Tree | undefined, chance: Fraction): Problem[] {
  if (!expected || matchesChance(textIn(expected), chance)) return [];
  const found = `${printFraction(chance).slice(0, 60)} (${fractionToFloat(chance).toFixed(6)})`;
  return [problem("example-fails", { what, expected: textIn(expected), found }, { place: expected.place })];
}

/** The odds that an example states and the rules don't give. */
export function checkOdds(
  keys: Keyed<(typeof ODDS_KEYS)[number]>,
  action: Action,
  scene: Scene,
  answers: Answers,
): Problem[] {
  if (!ODDS_KEYS.some((key) => keys[key])) return [];
  const odds = oddsOf(action, scene, undefined, { answers });
  const checkEach = (section: keyof typeof keys, chanceFor: (odds: Odds, name: string) => Fraction): Problem[] =>
    entriesOf(keys[section]).flatMap(({ key, value }) =>
      inContext({ place: key.place }, () => check(`${section}.${key.text}`, value, chanceFor(odds, key.text))),
    );
  return [
    ...checkEach("odds", outcomeChance),
    ...check("hits", keys.hits, odds.hits),
    ...check("fells", keys.fells, odds.fellsTarget),
    ...checkEach("damage", damageChance),
    ...check("mean", keys.mean, odds.damage.mean),
    ...checkEach("chances", (each, name) => stepChance(each, name, answers)),
  ];
}
