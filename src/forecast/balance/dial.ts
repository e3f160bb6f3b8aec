// What a balance varies: how many there are of one entry of an encounter, or one of its stats.

import { scalar } from "../../document/tree.js";
import { type Combatant, type Encounter, overriding, stemOf } from "../../encounter/encounter.js";
import type { Plain } from "../../formula/value.js";
import { LIMITS } from "../../problem/limits.js";
import { foldName, unknownName } from "../../problem/names.js";
import { inContext, Refusal, refuse } from "../../problem/problem.js";
import type { FieldReader } from "../../rulebook/given.js";
import type { Field } from "../../rulebook/rulebook.js";
import { plainValues } from "../../rulebook/sheet.js";
import { checkRange, readWholeNumber } from "../../rulebook/values.js";
import { findStat, readPoints, type Variation, withoutOwnBonus, writtenValues } from "../sweep-axis.js";

export const COUNT = "count";
const USUAL_COUNTS = "1..20";

/** A value, and who fights when the dial is turned to it. */
export interface DialSetting {
  readonly value: Plain;
  /** What it sets, by name. A value such as `3+1` sets two stats, and a count none. */
  readonly stats?: Readonly<Record<string, Plain>>;
  readonly combatants: () => Combatant[];
}

export interface Dial {
  /** As the encounter spells it. */
  readonly entry: string;
  /** Absent where the count is varied. */
  readonly field?: Field;
  /** Each once, and numbers in ascending order. */
  readonly settings: readonly DialSetting[];
}

interface Listed {
  readonly name: string;
  /** Present on one who is hurt. */
  readonly fullHp?: unknown;
}

/** `Orc` stands for `Orc 1`, `Orc 2` and so on, and `Orc 2` for itself. */
export function isOfEntry(entry: string, { name }: Listed): boolean {
  return name === entry || stemOf(name) === entry;
}

/** The list with so many of an entry. The last go first, and new ones are copies of one who is unhurt, if any is. */
export function recounted<T extends Listed>(list: readonly T[], entry: string, count: number): T[] {
  const members = list.filter((each) => isOfEntry(entry, each));
  const leaving = new Set(members.slice(count));
  const model = members.find(({ fullHp }) => fullHp === undefined) ?? (members[0] as T);
  const taken = new Set(list.map(({ name }) => name));
  const copies: T[] = [];
  for (let number = 2; members.length + copies.length < count; number++) {
    const name = `${stemOf(entry)} ${number}`;
    if (!taken.has(name)) copies.push({ ...model, name });
  }
  return list.flatMap((each) => (leaving.has(each) ? [] : each === members.at(-1) ? [each, ...copies] : [each]));
}

function findEntry({ combatants }: Encounter, name: string): string {
  const entries = [...new Set(combatants.flatMap((each) => [stemOf(each.name), each.name]))];
  const found = entries.find((each) => each === name) ?? entries.find((each) => foldName(each) === foldName(name));
  if (found !== undefined) return found;
  throw new Refusal([unknownName("unknown-combatant", name, new Set(entries.map(stemOf)))]);
}

/** An entry may be left out altogether, unless its side would go with it. */
function countSettings({ combatants }: Encounter, entry: string, variation: Variation): DialSetting[] {
  const others = combatants.filter((each) => !isOfEntry(entry, each));
  const isSpare = combatants.every(({ side }) => others.some((other) => other.side === side));
  const range = { from: isSpare ? 0 : 1, to: LIMITS.combatants - others.length };
  return writtenValues({ ...variation, values: variation.values ?? USUAL_COUNTS }, () => []).map((written) =>
    inContext({ within: variation.name }, () => {
      const count = readWholeNumber(scalar(String(written)));
      checkRange(count, range);
      return { value: count, combatants: () => recounted(combatants, entry, count) };
    }),
  );
}

function statSettings(
  reader: FieldReader,
  { rulebook, combatants }: Encounter,
  entry: string,
  field: Field,
  variation: Variation,
): DialSetting[] {
  const axis = { subject: "target", field, points: readPoints(reader, field, variation) } as const;
  // Hit points that are set are neither rolled nor a wound.
  const health = field === rulebook.hp && { fullHp: undefined, hpRoll: undefined };
  return withoutOwnBonus(reader, axis, undefined).points.map(({ value, given }) => ({
    value,
    stats: plainValues(given),
    combatants: () =>
      combatants.map((each) => (isOfEntry(entry, each) ? { ...overriding(each, given), ...health } : each)),
  }));
}

/** `variation.name` is such as `Orc.count` or `Ogre.hp`. */
export function readDial(reader: FieldReader, encounter: Encounter, variation: Variation): Dial {
  const dot = variation.name.lastIndexOf(".");
  if (dot < 1) refuse("balance-vary-what");
  const entry = findEntry(encounter, variation.name.slice(0, dot).trim());
  const stat = variation.name.slice(dot + 1).trim();
  const field = foldName(stat) === COUNT ? undefined : findStat(reader, stat, [COUNT]);
  const all = field
    ? statSettings(reader, encounter, entry, field, variation)
    : countSettings(encounter, entry, variation);
  const settings = [...new Map(all.map((each) => [each.value, each])).values()];
  if (areNumbers(settings)) settings.sort((one, other) => Number(one.value) - Number(other.value));
  return { entry, field, settings };
}

export function areNumbers(settings: readonly DialSetting[]): boolean {
  return settings.every(({ value }) => typeof value === "number");
}
