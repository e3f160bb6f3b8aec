// A heading can mislead. These look at the cells under it.
import { plainSigns } from "../document/literals.js";
import { HAS_DIE, startsWithRange } from "../rulebook/written-dice.js";
import { isDash } from "./cells.js";
import type { Cell } from "./grid.js";
import type { Headings, Meaning } from "./headings.js";
import { isHeadingOf } from "./words.js";

const WORDS = /^\p{L}\D*$/u;
/** A morale of `Steady (11-12)` is on another game's scale. */
const WORDS_AND_REMARK = /^\p{L}\D*(?:\(.*\))?$/u;
/** The share of a column's cells that may be no value of its stat, and count as slips. */
const MOST_FOREIGN = 0.9;

/** Counts repeat, and come in no order. The numbers of rows run on, even once the rows are sorted or thinned out. */
function areRowNumbers(texts: readonly string[]): boolean {
  const numbers = texts
    .filter((text) => /^#?\d+(?:[.,]0*|\))?$/.test(text))
    .map((text) => Number.parseInt(text.replace("#", ""), 10));
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  const runsOn = steps.every((step) => step === 1) && numbers.length >= (numbers[0] === 1 ? 2 : 3);
  const restarts = numbers.length > 4 && numbers.every((number, at) => number === 1 || steps[at - 1] === 1);
  const areDistinct = numbers.length > 5 && new Set(numbers).size === numbers.length;
  return runsOn || areDistinct || (restarts && numbers.includes(3));
}

/** The code of a warning, if a column doesn't hold what its heading suggests. */
export function doubtAbout(
  meaning: Meaning,
  heading: string,
  cells: readonly Cell[],
  headings: Headings,
): string | undefined {
  const texts = cells.filter((cell) => !isDash(cell)).map(({ text }) => plainSigns(text));
  if (meaning === "count") {
    if (texts.some((text) => HAS_DIE.test(text) || startsWithRange(text))) return "count-is-dice";
    return isHeadingOf("rowNumber", heading) && areRowNumbers(texts) ? "count-is-row-number" : undefined;
  }
  if (typeof meaning === "string" || meaning === headings.hp || texts.length < 3) return undefined;
  const words = meaning.type.kind === "number" ? WORDS_AND_REMARK : WORDS;
  const foreign = texts.filter((text) => words.test(text) && text !== "n/a" && !headings.canRead(meaning, text));
  return foreign.length > MOST_FOREIGN * texts.length ? "column-unreadable" : undefined;
}
