import { plainSigns } from "../document/literals.js";
import { type Scalar, scalar } from "../document/tree.js";
import { refuse } from "../problem/problem.js";
import type { Field } from "../rulebook/rulebook.js";
import { withoutGuard } from "./formula-guard.js";
import type { Cell } from "./grid.js";
import type { Meaning } from "./headings.js";

const FREE_TEXT: readonly Meaning[] = ["name", "side", "notes", "weapons", "wields"];

const DASHES = /^[\p{Pd}−]+$/u;
/** `#REF!` and `#N/A`, in any language. */
const ERROR_VALUE = /^#(?:[\p{Lu}\d/.]+[!?]|\p{Lu}\/\p{Lu})$/u;

/** What `1-1` and `1/2` have become once a spreadsheet has saved them: `2026-01-02`, `01-02`, `1-Jan`, `02.янв`, `Jan-02`. */
const DATES = [
  /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}(?:[ T]\d.*)?$/,
  /^0\d[-/]\d\d$/,
  /^\d{1,2}[-./]\p{L}{3,}\.?(?:[-./]\d+)?$/u,
  /^\p{L}{3,}\.?[-./]\d\d$/u,
];

/** A dash stands for an empty cell. */
export function isDash({ text }: Cell): boolean {
  return DASHES.test(text);
}

function statText(field: Field, { formula, place }: Cell, text: string): string {
  if (field.bonus !== undefined && /^\+?[\d.]+[+-]\d+$/.test(formula ?? ""))
    refuse("cell-is-sum", { formula: formula ?? "", value: text }, { place });
  // A skill of 42% is 42. Where fractions are allowed it could be 0.42 too, so there it stays an error.
  return field.type.kind === "number" && !field.allowsFractions ? text.replace(/(?<=\d)\s?%$/, "") : text;
}

/** What a cell says, for the readers of an encounter. Refuses what a spreadsheet has made of what was typed. */
export function readCell(cell: Cell, meaning: Meaning): Scalar {
  const { kind, place } = cell;
  const text = withoutGuard(cell.text).normalize("NFC");
  if (kind === "uncomputed") refuse("cell-uncomputed", {}, { place });
  if (kind === "error") refuse("cell-is-error", { value: text }, { place });
  if (kind === "date" && meaning !== "notes" && FREE_TEXT.includes(meaning))
    refuse("cell-is-date", { value: text }, { place });
  if (FREE_TEXT.includes(meaning)) return scalar(text, place);
  if (ERROR_VALUE.test(text)) refuse("cell-is-error", { value: text }, { place });
  const words = typeof meaning === "object" && meaning.type.kind === "word" ? meaning.type.words : undefined;
  if (words?.has(text)) return scalar(text, place);
  if (kind === "date" || (!words && DATES.some((date) => date.test(plainSigns(text)))))
    refuse("cell-is-date", { value: text }, { place });
  if (typeof meaning === "object" && meaning.type.kind === "dice" && /^(?!dF)\p{L}[^\d%]{2,}$/u.test(text))
    refuse("cell-without-dice", { value: text }, { place });
  const value = /^n\/a$/i.test(text) ? "" : text.replace(/^'/, "");
  return scalar(typeof meaning === "string" ? value : statText(meaning, cell, value), place);
}
