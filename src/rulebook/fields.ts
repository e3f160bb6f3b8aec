import { parseNumber, parseRange, parseYesNo } from "../document/literals.js";
import { asScalar, itemsOf, type Keyed, readFlag, readKeys, readOneOf, required, textIn } from "../document/read.js";
import { type Pair, scalar, type Tree } from "../document/tree.js";
import { asBoolean, asDice, asType, asValue } from "../formula/coerce.js";
import type { Scope } from "../formula/context.js";
import { BOOLEAN, constant, DICE, type Expression, LIST, NUMBER, shapesIn } from "../formula/expression.js";
import { parseDice } from "../formula/notation.js";
import { checkWords } from "../formula/operators.js";
import type { Span } from "../formula/syntax.js";
import type { Range, Table, ValueType } from "../formula/table.js";
import type { Value } from "../formula/value.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { formulaText } from "./cases.js";
import { KEYS } from "./keys.js";
import type { Field } from "./parts/field.js";
import { frameOf, readFormula } from "./scope.js";
import { cellOf, type TableCell } from "./table-grid.js";
import { tableOf, tableOfAmounts } from "./tables.js";
import { type Constraint, parseValue } from "./values.js";
import type { Workshop } from "./workshop.js";

type FieldKeys = Keyed<(typeof KEYS.field)[number]>;

type Defaults = Pick<Field, "type" | "default" | "computed">;

const TYPES = { number: NUMBER, decimal: NUMBER, boolean: BOOLEAN, dice: DICE, list: LIST } as const;

function tableNamed(workshop: Workshop, name: Tree): Table {
  const shared = workshop.shared.get(textIn(name));
  const type = shared?.kind === "table" ? shared.build().type : undefined;
  if (shared && type?.kind === "table") {
    workshop.used.add(shared.at);
    return type.table;
  }
  const tables = [...workshop.shared].filter(([, { kind }]) => kind === "table").map(([each]) => each);
  throw new Refusal([unknownName("unknown-table", textIn(name), tables, { place: name.place })]);
}

/** A list of words, a mapping of words to numbers, or the name of a table whose rows they are. */
function readOptions(workshop: Workshop, owner: string, tree: Tree): ValueType {
  const rowOf = ({ key, value }: Pair): TableCell[] => [cellOf(key), cellOf(asScalar(value))];
  const header = [cellOf(scalar("")), cellOf(scalar("value"))];
  const table =
    tree.kind === "scalar"
      ? tableNamed(workshop, tree)
      : tree.kind === "mapping"
        ? tableOf(owner, header, tree.entries.map(rowOf))
        : tableOfAmounts(owner, header, tree.items.map(asScalar).map(cellOf));
  const words = new Set(tree.kind === "list" ? tree.items.map(textIn) : table?.rows.words.keys());
  return words.size > 0 ? { kind: "word", words, table } : refuse("no-options", {}, { place: tree.place });
}

/** Hit points may have the range `0..fullHp`. */
const UP_TO_FULL = /(?<=\.\.)\s*(self\.)?fullHp$/;

function readRange(name: string, tree: Tree): Range {
  const text = name === "hp" ? textIn(tree).replace(UP_TO_FULL, "") : textIn(tree);
  if (text === ".." && text !== textIn(tree)) return {};
  return parseRange(text) ?? refuse("expected-range", { value: textIn(tree) }, { place: tree.place });
}

/** The type that a default shows by being written out. A formula shows its type only once it is compiled. */
function literalType(tree: Tree | undefined): ValueType | undefined {
  if (tree?.kind !== "scalar") return undefined;
  if (parseNumber(tree.text) !== undefined) return NUMBER;
  return parseYesNo(tree.text) === undefined ? undefined : BOOLEAN;
}

function readDefault(tree: Tree, wanted: Partial<Constraint>, scope: Scope): Defaults {
  const { type, range, allowsFractions = false } = wanted;
  const isOption =
    type?.kind === "word" && tree.kind === "scalar" && (type.words.has(tree.text) || !/[.("[]/.test(tree.text));
  if (type && (isOption || type.kind === "list" || literalType(tree)))
    return { type, default: parseValue({ type, range, allowsFractions }, tree) };
  const convert = (given: Expression, at: Span): Expression => {
    if (type?.kind === "word" && given.type.kind === "word") {
      for (const word of given.type.words) checkWords([word], type.words, at);
    }
    return type ? asType(given, type, at) : asValue(given, at);
  };
  const computed = readFormula(tree, scope, convert, true);
  const { expression } = computed;
  const found = type ?? (expression.type as ValueType);
  const readsAnything = shapesIn(expression).some(({ kind }) => kind === "stat" || kind === "rulings");
  return readsAnything ? { type: found, computed } : { type: found, default: expression.run(frameOf(undefined, [])) };
}

function readConstraint(workshop: Workshop, name: string, keys: FieldKeys): Partial<Constraint> {
  if (keys.options) return { type: readOptions(workshop, name, keys.options) };
  const range = keys.range && readRange(name, keys.range);
  if (keys.type) {
    const typeName = readOneOf(keys.type, ["number", "decimal", "boolean", "dice", "list"]);
    return { type: TYPES[typeName], allowsFractions: typeName === "decimal", range };
  }
  const type = range ? NUMBER : literalType(keys.default);
  const written = type === NUMBER && keys.default?.kind === "scalar" ? parseNumber(keys.default.text) : undefined;
  return { type, allowsFractions: typeof written === "object", range };
}

function otherStat(workshop: Workshop, tree: Tree | undefined): string | undefined {
  const name = tree && textIn(tree);
  if (name === undefined || workshop.stats.has(name)) return name;
  throw new Refusal([unknownName("unknown-stat", name, workshop.stats.keys(), { place: tree?.place })]);
}

function listStat(workshop: Workshop, tree: Tree): string {
  const name = otherStat(workshop, tree) ?? "";
  return workshop.stats.get(name)?.().type.kind === "list"
    ? name
    : refuse("several-needs-list", { name }, { place: tree.place });
}

/** A default that doesn't always hold is worked out for each combatant, even where it is a plain value. */
function asComputed({ type, default: value, computed }: Defaults, keys: FieldKeys): Defaults {
  const text = formulaText(required(keys.default, "default", keys.defaultIf as Tree));
  return { type, computed: computed ?? { expression: constant(type, value as Value), text } };
}

/** Keys that say what becomes of a combatant's value, and the type that each needs. */
const OF_SHEETS = {
  defaultIf: undefined,
  restored: undefined,
  rolled: "number",
  reward: "number",
  several: "dice",
} as const;

function checkSheetKeys(keys: FieldKeys, group: Field["group"], type: ValueType): void {
  for (const [name, wanted] of Object.entries(OF_SHEETS)) {
    const { place } = keys[name as keyof typeof OF_SHEETS] ?? {};
    if (!place) continue;
    if (group === "situation" || group === "rulings") refuse("key-needs-stat", { name }, { place });
    const isFitting = wanted === type.kind || (name === "rolled" && type.kind === "word");
    if (wanted && !isFitting) refuse("key-needs-type", { name, type: wanted }, { place });
  }
}

/** `scope` is where its default is compiled. */
export function readField(workshop: Workshop, entry: Pair, group: Field["group"], index: number, scope: Scope): Field {
  const keys = readKeys(entry.value, KEYS.field, workshop.problems);
  const named = workshop.phrases.describe(group, entry.key, keys);
  workshop.phrases.addAll(`${named.key}.words`, keys.words);
  const constraint = readConstraint(workshop, named.name, keys);
  const defaults: Defaults = keys.default
    ? readDefault(keys.default, constraint, scope)
    : { type: constraint.type ?? NUMBER };
  if (defaults.computed && (group === "situation" || group === "rulings")) {
    refuse("computed-setting", { name: named.name }, { place: keys.default?.place });
  }
  if (keys.range && defaults.type.kind !== "number") refuse("range-without-number", {}, { place: keys.range.place });
  checkSheetKeys(keys, group, defaults.type);
  const defaultIf = keys.defaultIf && readFormula(keys.defaultIf, scope, asBoolean);
  return {
    ...named,
    ...(defaultIf ? asComputed(defaults, keys) : defaults),
    defaultIf,
    rolled: keys.rolled && readFormula(keys.rolled, scope, asDice),
    stopsAtFull: keys.range && UP_TO_FULL.test(textIn(keys.range)) ? workshop.implied.get("fullHp")?.() : undefined,
    isRestored: readFlag(keys.restored),
    isReward: readFlag(keys.reward),
    several: keys.several && listStat(workshop, keys.several),
    group,
    index,
    allowsFractions: constraint.allowsFractions ?? false,
    range: constraint.range,
    isOptional: readFlag(keys.optional),
    isMain: readFlag(keys.main),
    isPerWeapon: readFlag(keys.perWeapon),
    create: keys.create && itemsOf(keys.create).map((item) => parseDice(asScalar(item))),
    bonus: otherStat(workshop, keys.bonus),
    headings: itemsOf(keys.headings).map(textIn),
  };
}
