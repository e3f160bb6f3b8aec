// Tables of monsters print more in a cell than its value. This finds the value, and never works anything out.
import { plainSigns } from "../document/literals.js";
import type { Field } from "../rulebook/rulebook.js";
import { HAS_DIE, startsWithRange, withDiceForRange } from "../rulebook/written-dice.js";

export interface Printed {
  /** The value as an encounter would give it. Where none was found, the whole cell, which is then refused. */
  readonly text: string;
  /** The cell belongs in the notes as well. */
  readonly saysMore?: boolean;
  readonly warning?: "first-value-read" | "cell-read-as";
}

const NUMBER = String.raw`[+-]? ?(?:\d{1,3}(?: \d{3})+(?!\d)|\d+(?:[.,]\d+)*)`;
/** What may follow a value: a bracket, a star, a word or another value. `1d6`, `3-8` and `3 to 8` are no value with a remark. */
const REMARK =
  /^(?: ?[([{;*†‡/&]|, | ?\+(?! ?\d)| ?\+ ?\d+ ?(?:\/|per )\p{L}| ?× ?\p{L}{3}| (?!to \d|[dknwкд]\d|[x×] ?\d)\p{L}|hp\b)/iu;
const HP_WORD = String.raw`(?:hps?|hit ?points?|pw|pż|pv|хп)\.?`;

function withRemark(text: string, value: string): Printed {
  const found = new RegExp(`^${value}`, "u").exec(text)?.[0] ?? "";
  const rest = text.slice(found.length);
  if (found === "" || !REMARK.test(rest)) return { text };
  const hasOtherValue = /\d/.test(rest.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));
  return { text: found, saysMore: true, warning: hasOtherValue ? "first-value-read" : undefined };
}

/** `1 1/2` as `3/2`. */
function withoutMixedNumber(text: string): string {
  return text.replace(
    /^(\d{1,3}) (\d)\/(\d)(?!\d)/,
    (_, whole, top, bottom) => `${whole * bottom + Number(top)}/${bottom}`,
  );
}

/** `1,200` in a column of whole numbers. `2,000` could be 2, unless others in the column have no decimals. */
function withoutThousands(found: Printed, isAmongIntegers: boolean): Printed {
  const isGrouped = /^[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*$/.test(found.text);
  if (!isGrouped || !(isAmongIntegers || /,(?!000$)/.test(found.text))) return found;
  return { ...found, text: found.text.replace(/[,.]/g, ""), warning: found.warning ?? "cell-read-as" };
}

/** The die of hit dice that are written in full: the `d8` of `4d8+1`. */
const DIE_OF_HIT_DICE = /(?<=^\d+)[dknwкд]\d+(?=(?: ?[+-] ?\d+)?(?:$|\*| ?[([]))/iu;

/** `15 (natural armor)`, `7 [12]`, `3+1*` and `6/2` give their leading value. Hit dice of `4d8+1` are `4+1`. */
export function printedNumber(field: Field, written: string, isAmongIntegers: boolean): Printed {
  if (field.bonus !== undefined && DIE_OF_HIT_DICE.test(written)) {
    const { text } = printedNumber(field, written.replace(DIE_OF_HIT_DICE, ""), isAmongIntegers);
    return { text, saysMore: true, warning: "cell-read-as" };
  }
  const text = field.allowsFractions ? withoutMixedNumber(written) : written;
  const fraction = field.allowsFractions ? String.raw`(?: ?/ ?\d+)?` : "";
  const bonus = field.bonus === undefined ? "" : String.raw`(?: ?[+-] ?\d+)?`;
  const found = withRemark(text, NUMBER + fraction + bonus);
  return field.allowsFractions ? found : withoutThousands(found, isAmongIntegers);
}

const HP_DICE = String.raw`\d*[dknwкд]\d+(?: ?[+-] ?\d+(?:[dknwкд]\d+)?)*`;
const HP_AFTER_DICE = new RegExp(String.raw`^(${HP_DICE}) ?\((\d+) ?(?:${HP_WORD})?\)`, "iu");
const HP_BEFORE_DICE = new RegExp(
  String.raw`^([\d/ ]*\d) ?(?:${HP_WORD} ?)?[([](${HP_DICE})(?:[)\]]|(?=[;,]| \p{L}))`,
  "iu",
);
const ONLY_HP = new RegExp(String.raw`^([-+\d ]*\d|${HP_DICE}) ?${HP_WORD}(?![\p{L}])`, "iu");

/** `45 (6d10 + 12)`, `2d8+2 (11 hp)`, `12/24`, `1-4 hp`. */
export function printedHitPoints(written: string, isAmongIntegers: boolean): Printed {
  const both = HP_BEFORE_DICE.exec(written) ?? HP_AFTER_DICE.exec(written);
  if (both) {
    const [whole, first = "", second = ""] = both;
    const text = HAS_DIE.test(first) ? `${second} (${first})` : `${first} (${second})`;
    return { text, saysMore: whole !== written };
  }
  const text = written.replace(new RegExp(`(?<=\\d) ?${HP_WORD}$`, "iu"), "");
  const found = withRemark(withDiceForRange(text), String.raw`(?:${HP_DICE}|${NUMBER}(?: ?/ ?\d+)?)`);
  return startsWithRange(text) ? { ...found, warning: "cell-read-as" } : withoutThousands(found, isAmongIntegers);
}

/** The smallest creatures have `1 hp` or `1-4 hp` in the place of hit dice. */
export function namesHitPoints(written: string): boolean {
  return ONLY_HP.test(plainSigns(written));
}

/** Hit dice that are written in full say how to roll the hit points. */
export function namesDie(written: string): boolean {
  return DIE_OF_HIT_DICE.test(plainSigns(written));
}
