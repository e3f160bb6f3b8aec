// An axis's values are typed in the user's language. A question holds them in none, so that a link means the same to all.

import { scalar } from "../../document/tree.js";
import { splitList } from "../../forecast/sweep-axis.js";
import { unlessRefused } from "../../problem/problem.js";
import { synonymsIn } from "../../report/translation.js";
import type { Voice } from "../../report/voice.js";
import type { Wording } from "../../report/wording.js";
import { FieldReader } from "../../rulebook/given.js";
import type { Field } from "../../rulebook/rulebook.js";

function hasDecimalComma(voice: Voice, { type, allowsFractions }: Field): boolean {
  return type.kind === "number" && allowsFractions === true && voice.number(0.5).includes(",");
}

/** `2,5` and `0,5..2,5` hold decimal commas. `1,2,3` can only be a list. */
function withDecimalPoints(item: string): string {
  const isList = item.split(/\.{2,3}|:/).some((number) => number.split(",").length > 2);
  return isList ? item.replaceAll(",", ", ") : item.replace(/(\d),(?=\d)/g, "$1.");
}

function withOptionNames({ voice, rulebook }: Wording, field: Field, typed: string): string {
  const reader = new FieldReader(rulebook, synonymsIn([voice.pack]));
  const nameOf = (label: string): string | undefined =>
    unlessRefused(() => String(reader.read(field, scalar(label))[0]?.[1]));
  return (
    nameOf(typed) ??
    splitList(typed)
      .map((item) => nameOf(item) ?? item)
      .join(", ")
  );
}

/** With options by their names, and with decimal points. What can't be read is left for the sweep to refuse. */
export function readAxisValues(wording: Wording, field: Field, typed: string): string {
  if (typed.trim() === "") return "";
  if (field.type.kind === "word" || field.type.kind === "boolean") return withOptionNames(wording, field, typed);
  if (!hasDecimalComma(wording.voice, field)) return typed;
  return typed
    .split(/;|,\s/)
    .flatMap((item) => withDecimalPoints(item.trim()) || [])
    .join(", ");
}

/** As the user would type them. */
export function writeAxisValues(wording: Wording, field: Field, values: string): string {
  const { type } = field;
  const items = splitList(values);
  if (hasDecimalComma(wording.voice, field)) return items.join("; ").replace(/(\d)\.(?=\d)/g, "$1,");
  if (type.kind !== "word" && type.kind !== "boolean") return values;
  const labels = items.map((item) => {
    if (type.kind === "word") return type.words.has(item) ? wording.word(item, field.key) : item;
    return item === "true" || item === "false" ? wording.value(item === "true") : item;
  });
  return labels.join(labels.some((label) => label.includes(",")) ? "; " : ", ");
}
