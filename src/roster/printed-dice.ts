// Damage as tables of monsters print it: `2-8`, `7 (1d8+3)`, `1d4 claw/1d4 claw/1d8 bite`, `1d6 or by weapon`.
import { parseNumber } from "../document/literals.js";
import { parseDice } from "../formula/notation.js";
import { LIMITS } from "../problem/limits.js";
import { unlessRefused } from "../problem/problem.js";
import {
  HAS_DIE,
  routineIn,
  splitOutsideBrackets,
  startsWithRange,
  withDiceForRange,
} from "../rulebook/written-dice.js";
import type { Printed } from "./printed.js";

const DIE = String.raw`\d*[dknwкд](?:\d+|%)`;
const RANGE = String.raw`\d+ ?- ?\d+`;
const END = String.raw`(?![\p{L}\d!%]|[.,]\d)`;
const MORE = String.raw`(?: ?(?:\+ ?${RANGE}|[-+] ?${DIE}|[-+*x×] ?\d+)${END})*`;
const BOUNDARY = String.raw`(?:${END}|(?=x ?\d))(?! ?[-+] ?\d)`;
/** Dice count anywhere. A range or a number counts only where it leads, since a later one may be a reach or a distance. */
const ANY_DICE = new RegExp(String.raw`(?<![\p{L}\d.,+-])(?:\d+ ?\+ ?)?${DIE}${MORE}${BOUNDARY}`, "iu");
const LEADING_RANGE = new RegExp(String.raw`(?<=^[\p{L} :(]*)${RANGE}${MORE}${BOUNDARY}`, "iu");
const LEADING_NUMBER = /^\d+(?=$|\*| [\p{L}(]| ?\+ ?\p{L})/u;

/** `2 × claw (1d4)` and `2 claws 1d4`, or `1d4 (×2)`. */
const TIMES_BEFORE = /^(\d{1,2})(?: ?[x×](?!\p{L}) ?| (?!or )(?=\p{L}{3,}[\p{L} ]*[ (:]+(?:\d+-\d|\d*[dknwкд]\d)))/iu;
const TIMES_AFTER = / ?\([x×] ?(\d{1,2})\)/iu;
/** After a range, or in a list of attacks, `×2` counts blows. Only lone dice are multiplied by it. */
const BARE_TIMES = /(?<=\d) ?[x×] ?([2-9])(?= ?(?:$|[/,;]))/giu;
/** `/19-20` and `/×3` tell of critical hits, not of a second attack. */
const CRITICAL = / ?\/ ?(?:1[5-9]-20|[x×]\d)(?!\d)/giu;
const OR = /\s(?:or|lub|albo|ou|tai|или)\s/iu;

interface Attack {
  readonly dice: string;
  readonly times: number;
  /** What else its text says. */
  readonly rest: string;
}

function withoutRanges(dice: string): string {
  return dice.replaceAll(" ", "").split("+").map(withDiceForRange).join("+");
}

function attackIn(written: string): Attack | undefined {
  const times = TIMES_BEFORE.exec(written) ?? TIMES_AFTER.exec(written);
  const text = times ? written.replace(times[0], "") : written;
  const [first] = [LEADING_RANGE.exec(text), ANY_DICE.exec(text)].filter((found) => found !== null);
  const found = first ?? (HAS_DIE.test(text) ? null : LEADING_NUMBER.exec(text));
  if (!found) return undefined;
  // The 7 of `7 (1d8+3)` is only their average.
  const before = text.slice(0, found.index).replace(/\d+ ?\($/, "");
  const after = text.slice(found.index + found[0].length);
  // In `(1d6+1)*2 fire`, the dice are only a part of the value.
  if (/[*×] ?\(?$/.test(before) || /^\) ?[*×x] ?\d/.test(after)) return undefined;
  const rest = `${before} ${after}`;
  return { dice: withoutRanges(found[0]), times: Math.max(1, Number(times?.[1] ?? 1)), rest };
}

/** The ways to attack that a cell offers. Commas part them too, unless the items say how many times they strike. */
function alternativesIn(text: string): string[] {
  const offered = splitOutsideBrackets(text.replace(new RegExp(OR, "giu"), ";"), ";");
  return offered.flatMap((each) => {
    const items = splitOutsideBrackets(each, ",");
    const isRoutine = items.every((item) => TIMES_BEFORE.test(item)) || items.some((item) => TIMES_AFTER.test(item));
    return isRoutine ? [items.join("/")] : items;
  });
}

function isPlain(text: string): boolean {
  if (routineIn(text) || startsWithRange(text) || TIMES_BEFORE.test(text)) return false;
  return unlessRefused(() => parseNumber(text) ?? parseDice(text)) !== undefined;
}

function holdsRoll(text: string): boolean {
  return HAS_DIE.test(text) || /\d-\d/.test(text);
}

/** The dice of a cell with plain signs. Several attacks come with slashes between them. */
export function printedDice(written: string): Printed {
  if (isPlain(written) || written.length > LIMITS.formulaLength) return { text: written };
  const text = written.replace(CRITICAL, "").replace(BARE_TIMES, " (×$1)");
  const alternatives = alternativesIn(text).map((each) =>
    splitOutsideBrackets(each, "/").map((part) => ({ part, attack: attackIn(part) })),
  );
  const chosen =
    alternatives.find((parts, at) => parts.some(({ part, attack }) => attack && (at === 0 || holdsRoll(part)))) ?? [];
  const attacks = chosen.flatMap(({ attack }) => (attack ? Array<string>(attack.times).fill(attack.dice) : []));
  if (attacks.length !== 1 && !routineIn(attacks.join("/"))) return { text: written };
  const rest = alternatives
    .flatMap((parts) => parts.map(({ part, attack }) => (parts === chosen && attack ? attack.rest : part)))
    .join(" ");
  const hasRange = chosen.some(({ part, attack }) => attack && !part.replaceAll(" ", "").includes(attack.dice));
  return {
    text: attacks.join("/"),
    saysMore: text !== written || /[^\s()]/.test(rest),
    warning: holdsRoll(rest) ? "first-value-read" : hasRange ? "cell-read-as" : undefined,
  };
}
