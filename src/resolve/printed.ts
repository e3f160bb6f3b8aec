import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { unlessRefused } from "../problem/problem.js";
import { type Field, type PrintedAxis, type PrintedTable, ROLES, type Rulebook } from "../rulebook/rulebook.js";
import { checkSheet, fillSheet } from "../rulebook/sheet.js";
import { ActionFrame, type Scene } from "./scene.js";

/** One value of a variation. */
type Setting = readonly [PrintedAxis, Value];

/** Absent where the rules give none, as for a level that the class can't reach. */
export type PrintedCell = { readonly value: Plain; readonly isMarked: boolean } | undefined;

export interface PrintedRow {
  readonly settings: readonly Setting[];
  /** Where neighbouring rows were alike and became this one: the last of the numbers that it stands for. */
  readonly through?: Value;
  readonly cells: readonly PrintedCell[];
}

/** What making a cell's combatants costs, for each stat. */
const WORK_FOR_A_STAT = 20;

function combinationsOf(block: readonly PrintedAxis[]): Setting[][] {
  return block.reduce<Setting[][]>(
    (rows, variation) =>
      rows.flatMap((row) => variation.values.map((value): Setting[] => [...row, [variation, value]])),
    [[]],
  );
}

function sceneOf(rulebook: Rulebook, agreed: Values, settings: readonly Setting[]): Scene {
  const givenFor = (role?: string): Map<Field, Value> =>
    new Map(settings.flatMap(([variation, value]) => (variation.role === role ? [[variation.field, value]] : [])));
  const shared = givenFor(undefined);
  const rulings = rulebook.rulings.map((field) => shared.get(field) ?? agreed[field.index]);
  const situation = rulebook.situation.map((field) => shared.get(field) ?? field.default);
  const sheets = ROLES.slice(0, 2).map((role) => fillSheet(rulebook, role, givenFor(role), rulings));
  for (const sheet of sheets) checkSheet(rulebook, sheet, rulings);
  return { rulebook, sheets, situation, rulings };
}

/** Whether a row only goes on where the one above ends: the next number, and the same cells. */
function continues(above: PrintedRow, { settings, cells }: PrintedRow): boolean {
  const [last, next] = [above.through ?? above.settings.at(-1)?.[1], settings.at(-1)?.[1]];
  return (
    typeof last === "number" &&
    typeof next === "number" &&
    Math.abs(next - last) === 1 &&
    settings.slice(0, -1).every(([, value], at) => value === above.settings[at]?.[1]) &&
    JSON.stringify(cells) === JSON.stringify(above.cells)
  );
}

function merged(rows: readonly PrintedRow[]): PrintedRow[] {
  const runs: PrintedRow[] = [];
  for (const row of rows) {
    const above = runs.at(-1);
    if (above && continues(above, row)) runs[runs.length - 1] = { ...above, through: row.settings.at(-1)?.[1] };
    else runs.push(row);
  }
  return runs;
}

/** Works a printed table out under some rulings. Levels that give the same row share one, and empty rows are left out. */
export function printedRows(
  rulebook: Rulebook,
  table: PrintedTable,
  rulings: Values,
  budget = new Budget(),
): PrintedRow[] {
  const { action, cell, mark, columns } = table;
  const work = action.slots.reduce(
    (sum, { expression }) => sum + expression.size,
    rulebook.fields.length * WORK_FOR_A_STAT,
  );
  const cellAt = (settings: readonly Setting[]): PrintedCell => {
    budget.spend(work);
    const frame = unlessRefused(() => new ActionFrame(action, sceneOf(rulebook, rulings, settings)));
    const found =
      frame &&
      unlessRefused(() => ({
        value: toPlain(frame.step(cell.index)),
        isMarked: Boolean(mark && frame.step(mark.index)),
      }));
    budget.spend(frame?.searchWork ?? 0);
    return found;
  };
  const across = combinationsOf(columns ? [columns] : []);
  return table.rows.flatMap((block) => {
    const rows = combinationsOf(block).map((settings) => ({
      settings,
      cells: across.map((column) => cellAt([...settings, ...column])),
    }));
    return merged(rows.filter(({ cells }) => cells.some((each) => each !== undefined)));
  });
}
