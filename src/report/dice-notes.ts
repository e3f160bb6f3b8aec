// Some notation means another thing in other rollers, or in plain speech. It keeps its meaning, and these say which.
import type { CutOff } from "../chance/cut-off.js";
import type { Dice, FaceTest, Pool } from "../chance/dice.js";
import { mapPools, partsOf, poolsOf } from "../chance/pool.js";
import { printDice } from "../chance/print-dice.js";
import type { Voice } from "./voice.js";

/** A plain pool and a number, with a letter between them that is "times" here and "explode on" in Foundry. */
const TIMES_LETTER = /(\d*[dknwкд]\s*(\d+))\s*[xх]\s*(\d+)/giu;

/** Most notation has no test, reroll or `x`, and rolling it shouldn't wait for a search. */
const MAY_NEED_NOTES = /[<>=≤≥≠rxх]/i;

const testText = ({ comparator, face }: FaceTest): string => comparator + face;

function countNotes(voice: Voice, dice: Dice): string[] {
  return poolsOf(dice).flatMap((pool) => {
    const { success, failure } = pool;
    // Nobody who counts failures means a total, and one plain die is its own.
    if (!success || failure) return [];
    const whole = printDice(dice);
    if (whole === `1d${pool.sides}${testText(success)}`) return [];
    const summed: Pool = { ...pool, success: undefined };
    const isLast = whole.endsWith(printDice(pool)) && pool === poolsOf(dice).at(-1);
    const left = isLast ? mapPools(dice, (each) => (each === pool ? summed : each)) : summed;
    const total = printDice({
      kind: "binary",
      operator: success.comparator,
      left,
      right: { kind: "constant", value: success.face },
    });
    return voice.text("dice-read-as-count", {
      dice: voice.dice(printDice(pool)),
      test: testText(success),
      instead: voice.dice(total),
    });
  });
}

function testsIn(part: Dice): (FaceTest | undefined)[] {
  if (part.kind === "group") return [part.success, part.failure];
  return part.kind === "pool" ? [part.explode?.when, part.reroll?.when, part.success, part.failure] : [];
}

function strictNotes(voice: Voice, dice: Dice): string[] {
  return partsOf(dice)
    .flatMap(testsIn)
    .flatMap((test) =>
      test?.comparator === "<" || test?.comparator === ">"
        ? voice.text("dice-read-as-strict", {
            test: testText(test),
            face: String(test.face),
            instead: `${test.comparator}=${test.face}`,
          })
        : [],
    );
}

function rerollNotes(voice: Voice, dice: Dice): string[] {
  return poolsOf(dice).flatMap((pool) =>
    pool.reroll?.once === false
      ? voice.text("dice-read-as-rerolling", {
          dice: voice.dice(printDice(pool)),
          instead: voice.dice(printDice({ ...pool, reroll: { ...pool.reroll, once: true } })),
        })
      : [],
  );
}

function timesNotes(voice: Voice, notation: string): string[] {
  return [...notation.matchAll(TIMES_LETTER)].flatMap(([, pool = "", sides, factor = ""]) =>
    Number(factor) <= Number(sides) ? voice.text("dice-read-as-times", { factor, instead: `${pool}!${factor}` }) : [],
  );
}

/** How `notation`, which parsed as `dice`, was read, wherever its writer may have meant something else. */
export function readingNotes(voice: Voice, notation: string, dice: Dice): string[] {
  if (!MAY_NEED_NOTES.test(notation)) return [];
  const notes = [countNotes, strictNotes, rerollNotes].flatMap((notesOf) => notesOf(voice, dice));
  return [...new Set([...notes, ...timesNotes(voice, notation)])];
}

export function cutOffErrorNotes(voice: Voice, cutOff: CutOff | undefined): string[] {
  if (!cutOff) return [];
  const { dice, chance, trueMean } = cutOff;
  const mean =
    trueMean === undefined
      ? voice.text("dice-true-mean-unknown")
      : voice.text("dice-true-mean", { mean: voice.number(trueMean, Math.abs(trueMean) < 100 ? 2 : 0) });
  return [
    `${voice.text("dice-cut-short", { dice: voice.dice(printDice(dice)), chance: voice.percent(chance) })} ${mean}`,
  ];
}
