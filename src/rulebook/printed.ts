import { entriesOf, itemsOf, readKeys, required, textIn } from "../document/read.js";
import { type Pair, type Scalar, scalar, type Tree } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { KEYS } from "./keys.js";
import { checkNoRolls } from "./roll-order.js";
import { type Action, type PrintedAxis, type PrintedTable, ROLES, type Rulebook, type Slot } from "./rulebook.js";
import { readValue } from "./values.js";
import type { Workshop } from "./workshop.js";

type Rules = Pick<Rulebook, "stats" | "situation" | "rulings" | "actions" | "attack">;

const RUN = /^([+-]?\d+)\s*\.\.\s*([+-]?\d+)$/;

function checkCellCount(count: number, { place }: Tree): void {
  if (count > LIMITS.tableCells) refuse("table-too-large", { limit: LIMITS.tableCells }, { place });
}

/** `1..36` and `19..-20` stand for every whole number on the way. */
function spelledOut(tree: Tree): Tree[] {
  const [, from, to] = RUN.exec(textIn(tree).replaceAll("−", "-"))?.map(Number) ?? [];
  if (from === undefined || to === undefined) return [tree];
  const length = Math.abs(to - from) + 1;
  checkCellCount(length, tree);
  return Array.from({ length }, (_, at) => scalar(String(from + at * Math.sign(to - from)), tree.place));
}

function findField({ stats, situation, rulings }: Rules, { text, place }: Scalar): Pick<PrintedAxis, "field" | "role"> {
  const known = new Map<string, Pick<PrintedAxis, "field" | "role">>([
    ...ROLES.slice(0, 2).flatMap((role) => stats.map((field) => [`${role}.${field.name}`, { field, role }] as const)),
    ...[...situation, ...rulings].map((field) => [field.name, { field }] as const),
  ]);
  const found = known.get(text);
  if (found) return found;
  throw new Refusal([unknownName("unknown-name", text, known.keys(), { place })]);
}

/** `isLenient` passes over the values that the field doesn't take. */
function readVariation(rules: Rules, { key, value }: Pair, isLenient: boolean): PrintedAxis {
  const { field, role } = findField(rules, key);
  const written: Tree[] = [];
  for (const item of itemsOf(value)) {
    for (const each of spelledOut(item)) written.push(each);
    checkCellCount(written.length, value);
  }
  const values = written.flatMap((tree) =>
    isLenient ? (unlessRefused(() => [readValue(field, tree)]) ?? []) : [readValue(field, tree)],
  );
  return { field, role, values, isHeading: value.kind === "list" || written.length > 1 };
}

function findStep({ slots }: Action, tree: Tree): Slot {
  const steps = slots.filter(({ kind, choice }) => kind === "step" && !choice);
  const [name, details] = [textIn(tree), { place: tree.place }];
  const step = steps.find((each) => each.name === name);
  const known = steps.map((each) => each.name);
  if (!step) throw new Refusal([unknownName("unknown-step", name, known, details)]);
  checkNoRolls(slots, { ...step, ...details });
  return step;
}

function findAction({ actions, attack }: Rules, tree: Tree | undefined): Action {
  const action = tree ? actions.get(textIn(tree)) : attack;
  if (action || !tree) return action ?? attack;
  throw new Refusal([unknownName("unknown-action", textIn(tree), actions.keys(), { place: tree.place })]);
}

function readPrinted(workshop: Workshop, rules: Rules, { key, value }: Pair, isLenient: boolean): PrintedTable {
  const keys = readKeys(value, KEYS.printed, workshop.problems);
  const named = workshop.phrases.describe("printed", key, keys);
  const action = findAction(rules, keys.action);
  const variationsIn = (tree: Tree | undefined): PrintedAxis[] =>
    entriesOf(tree).map((entry) => readVariation(rules, entry, isLenient));
  const blocks = required(keys.rows, "rows", key);
  const rows = (blocks.kind === "list" ? blocks.items : [blocks]).map(variationsIn);
  const [columns, second] = variationsIn(keys.columns);
  if (second) refuse("one-column-field", {}, { place: keys.columns?.place });
  const heights = rows.map((block) => block.reduce((count, { values }) => count * values.length, 1));
  checkCellCount(heights.reduce((sum, height) => sum + height, 0) * (columns?.values.length ?? 1), key);
  const cell = findStep(action, required(keys.cell, "cell", key));
  return { ...named, action, cell, mark: keys.mark && findStep(action, keys.mark), rows, columns };
}

/** A house rule may change whatever it likes: an inherited table keeps the rows that still fit, or else goes. */
export function readPrintedTables(
  workshop: Workshop,
  rules: Rules,
  section: Tree | undefined,
  inherited: ReadonlyMap<Scalar, unknown>,
): PrintedTable[] {
  return workshop
    .each(section, (entry) =>
      inherited.has(entry.key)
        ? unlessRefused(() => readPrinted(workshop, rules, entry, true))
        : readPrinted(workshop, rules, entry, false),
    )
    .filter((table) => table !== undefined);
}
