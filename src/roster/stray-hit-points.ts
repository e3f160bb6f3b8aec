import { parseNumber, plainSigns } from "../document/literals.js";
import { scalar } from "../document/tree.js";
import { toPlain } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import { readHitPoints } from "../rulebook/hit-points.js";
import type { Field } from "../rulebook/rulebook.js";
import type { Cell } from "./grid.js";
import type { Listing } from "./lines.js";
import { namesDie, namesHitPoints, printedHitPoints } from "./printed.js";
import { isHeadingOf } from "./words.js";

/** Some tables leave the bonus out of these dice, so beside a number they must average it. */
function areDiceOf(hp: Field, cell: Cell, number: Cell | undefined): boolean {
  const { text } = printedHitPoints(plainSigns(cell.text), false);
  const { roll, now } = unlessRefused(() => readHitPoints(hp, scalar(text))) ?? {};
  return roll !== undefined && (!number || (roll.isDue && now === unlessRefused(() => parseNumber(number.text))));
}

/** Hit points may stand in the place of hit dice, and their dice in a column of their own. */
export function withHitPointsFound(hp: Field, listing: Listing, headings: ReadonlyMap<number, string>): Listing {
  const line = new Map(listing.line);
  const extras = [...listing.extras];
  for (const [meaning, cell] of listing.line) {
    if (typeof meaning === "string" || meaning.bonus === undefined) continue;
    if (!line.has(hp) && (namesHitPoints(cell.text) || namesDie(cell.text))) line.set(hp, cell);
    if (!namesHitPoints(cell.text)) continue;
    // It has no hit dice to speak of: the fewest that the rules allow.
    line.set(meaning, { ...cell, text: String(toPlain(meaning.range?.from ?? 0)) });
    extras.push(cell);
  }
  const key = line.has("fullHp") ? "fullHp" : hp;
  const number = line.get(key);
  const dice = listing.extras.find(
    (cell) => isHeadingOf("hpDice", headings.get(cell.place.column) ?? "") && areDiceOf(hp, cell, number),
  );
  if (dice) line.set(key, number ? { ...number, text: `${number.text} (${dice.text})` } : dice);
  return { ...listing, line, extras: extras.filter((cell) => cell !== dice) };
}
