import { printDice } from "../chance/print-dice.js";
import { toPlain } from "../formula/value.js";
import type { Field, Named } from "../rulebook/parts/field.js";
import { wordsOf } from "../rulebook/phrases.js";
import { indented } from "./columns.js";
import type { Wording } from "./wording.js";

/** Anything that a rulebook names, in the reader's language. */
export interface Described {
  /** As formulas and files write it. */
  readonly name: string;
  readonly key: string;
  readonly label: string;
  readonly note?: string;
  /** What the rulebook had to decide here, because the game's own rules leave it open. */
  readonly assumed?: string;
}

export type FieldType = "number" | "decimal" | "boolean" | "dice" | "list" | "option";

/** A stat, a piece of state, a situation field or a ruling. */
export interface FieldReference extends Described {
  readonly isMain: boolean;
  /** Whole sentences: its type or its options, its range and its default. */
  readonly facts: readonly string[];
  /** A default that follows other stats, and the dice that it is rolled with, one line a case. */
  readonly formula?: string;
}

export function described(wording: Wording, { name, key }: Pick<Named, "name" | "key">): Described {
  return {
    name,
    key,
    label: wording.label(key),
    note: wording.phrase(`${key}.note`),
    assumed: wording.phrase(`${key}.assumed`),
  };
}

export function fieldType({ type, allowsFractions }: Field): FieldType {
  if (type.kind === "word") return "option";
  return type.kind === "number" && allowsFractions ? "decimal" : type.kind;
}

function typeFact(wording: Wording, field: Field): string {
  const { voice } = wording;
  if (field.type.kind !== "word") return voice.text("reference-type", { type: fieldType(field) });
  const labels = [...field.type.words].map((word) => wording.word(word, field.key));
  const separator = labels.some((label) => label.includes(",")) ? "; " : ", ";
  return voice.text("reference-options", { options: labels.join(separator) });
}

function rangeFacts(wording: Wording, { range }: Field): string[] {
  if (range?.from === undefined && range?.to === undefined) return [];
  const ends = range.from === undefined ? "upper" : range.to === undefined ? "lower" : "both";
  const [from = "", to = ""] = [range.from, range.to].map((end) => wording.value(toPlain(end ?? 0)));
  return [wording.voice.text("reference-range", { ends, from, to })];
}

function rankFacts(wording: Wording, field: Field): string[] {
  const numbers = field.type.kind === "number" ? wordsOf(wording.rulebook, field) : [];
  return numbers.map(
    (label) => `${wording.voice.text("line-word", { label, value: wording.word(label, field.key) })}.`,
  );
}

function defaultFact(wording: Wording, field: Field): string {
  const { voice } = wording;
  if (field.computed) return voice.text("reference-computed");
  if (field.default === undefined) return voice.text(field.isOptional ? "reference-optional" : "reference-no-default");
  return voice.text("reference-default", { value: wording.value(toPlain(field.default), field) });
}

export function fieldReference(wording: Wording, field: Field): FieldReference {
  const { voice } = wording;
  const { computed, defaultIf, rolled } = field;
  const formulas = [
    ...(defaultIf ? [voice.text("reference-when", { condition: defaultIf.text })] : []),
    ...(computed ? [computed.text] : []),
    ...(rolled ? [voice.text("reference-rolled-as", { formula: `\n${indented(rolled.text)}` })] : []),
  ];
  return {
    ...described(wording, field),
    isMain: field.isMain,
    facts: [
      typeFact(wording, field),
      ...rangeFacts(wording, field),
      ...rankFacts(wording, field),
      defaultFact(wording, field),
      ...(field.create
        ? [
            voice.text("reference-create", {
              dice: field.create.map((dice) => voice.dice(printDice(dice))).join(" / "),
            }),
          ]
        : []),
      ...(field.rolled ? [voice.text("reference-rolled")] : []),
      ...(field.stopsAtFull ? [voice.text("reference-stops-at-full")] : []),
      ...(field.isRestored ? [voice.text("reference-restored")] : []),
      ...(field.isReward ? [voice.text("reference-reward")] : []),
      ...(field.isPerWeapon ? [voice.text("reference-per-weapon")] : []),
    ],
    formula: formulas.length > 0 ? formulas.join("\n") : undefined,
  };
}

/** A formula that is just a ruling goes by that ruling's label. */
export function rulingOrFormula(wording: Wording, formula: string): string {
  const ruling = wording.rulebook.rulings.find(({ name }) => name === formula);
  return ruling ? wording.label(ruling.key) : formula;
}
