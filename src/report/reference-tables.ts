import type { Card, Deck } from "../chance/deck.js";
import type { Axis, Table } from "../formula/table.js";
import { toPlain, type Value, type Values } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { unlessRefused } from "../problem/problem.js";
import { type PrintedCell, type PrintedRow, printedRows } from "../resolve/printed.js";
import { reachableShapes } from "../rulebook/reads.js";
import type { PrintedAxis, PrintedTable } from "../rulebook/rulebook.js";
import { type Described, described, rulingOrFormula } from "./reference-fields.js";
import type { Wording } from "./wording.js";

/** A table, or the cards of a deck. The first cell of each row is its heading. */
export interface TableReference extends Described {
  readonly facts: readonly string[];
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The column of the field's default, which is where a screen that can't show them all begins. */
  readonly usualColumn?: number;
}

const MARK = "*";

function headingsOf(wording: Wording, { headings, words }: Axis): string[] {
  const labels = headings.map((): string[] => []);
  for (const [word, index] of words) labels[index]?.push(wording.word(word));
  return headings.map((written, index) => {
    const own = labels[index] ?? [];
    return own.length === written.split(" / ").length ? own.join(" / ") : written;
  });
}

export function tableReference(wording: Wording, table: Table): TableReference {
  const cellText = (cell: Value | undefined): string => (cell === undefined ? "–" : wording.value(toPlain(cell)));
  return {
    ...described(wording, { name: table.name, key: `tables.${table.name}` }),
    facts: [],
    header: [wording.word(table.corner), ...headingsOf(wording, table.columns)],
    rows: headingsOf(wording, table.rows).map((heading, row) => [heading, ...(table.cells[row] ?? []).map(cellText)]),
  };
}

function handFacts(wording: Wording, deck: Deck): string[] {
  const { voice, rulebook } = wording;
  const hands = rulebook.hands.find((each) => each.deck === deck);
  if (!hands) return [];
  const condition = hands.when && rulingOrFormula(wording, hands.when.text);
  return [
    ...(condition === undefined ? [] : [voice.text("reference-hands-when", { condition })]),
    voice.text("reference-hands", { size: hands.size }),
    ...(hands.isShared ? [voice.text("reference-hands-shared")] : []),
  ];
}

/** Cards that differ only in their suit share a row. */
export function deckReference(wording: Wording, deck: Deck): TableReference {
  const { voice } = wording;
  const { name, cards } = deck;
  const byValue = new Map<number, Card[]>();
  for (const card of cards) byValue.set(card.value, [...(byValue.get(card.value) ?? []), card]);
  const listed = (texts: readonly string[]): string => [...new Set(texts)].join(", ");
  return {
    ...described(wording, { name, key: `decks.${name}` }),
    facts: [voice.text("reference-deck-size", { count: cards.length }), ...handFacts(wording, deck)],
    header: ["reference-card", "reference-card-value", "reference-card-suit", "reference-card-copies"].map((id) =>
      voice.text(id),
    ),
    rows: [...byValue].map(([value, alike]) => [
      listed(alike.map((card) => wording.card(card))),
      voice.number(value),
      listed(alike.map(({ suit }) => (suit === "none" ? "–" : wording.word(suit)))),
      voice.number(alike.length),
    ]),
  };
}

/** "Fighter 4–6". */
function rowHeading(wording: Wording, { settings, through }: PrintedRow): string {
  const headed = settings.filter(([{ isHeading }]) => isHeading);
  const texts = (headed.length > 0 ? headed : settings).map(([{ field }, value]) =>
    wording.value(toPlain(value), field),
  );
  return texts.join(" ") + (through === undefined ? "" : `–${wording.value(toPlain(through))}`);
}

/** "Class, Level (Attacker)". */
function axisText(wording: Wording, variations: readonly PrintedAxis[]): string {
  const { voice } = wording;
  const roles = [...new Set(variations.map(({ role }) => role))];
  const parts = roles.map((role) => {
    const labels = variations.flatMap((each) => (each.role === role ? [wording.label(each.field.key)] : []));
    return [...new Set(labels)].join(", ") + (role ? ` (${voice.text(`role-${role}`)})` : "");
  });
  return parts.join(", ");
}

/** The rulings that the cells depend on, as they stand. */
function rulingFacts(wording: Wording, { action, cell, rows, columns }: PrintedTable, rulings: Values): string[] {
  const shapes = reachableShapes(action.slots, [cell.expression]);
  const varied = new Set([...rows.flat(), columns].map((variation) => variation?.field));
  return wording.rulebook.rulings.flatMap((field) => {
    const value = rulings[field.index];
    const isRead = shapes.some((shape) => shape.kind === "rulings" && shape.index === field.index);
    return isRead && value !== undefined && !varied.has(field) ? [`${wording.setting(field, value)}.`] : [];
  });
}

function printedReference(wording: Wording, table: PrintedTable, rulings: Values, budget: Budget): TableReference {
  const { voice, rulebook } = wording;
  const { cell, mark, columns } = table;
  const rows = unlessRefused(() => printedRows(rulebook, table, rulings, budget));
  const cellText = (each: PrintedCell): string =>
    each ? wording.value(each.value) + (each.isMarked ? MARK : "") : "–";
  const hasMarks = rows?.some(({ cells }) => cells.some((each) => each?.isMarked));
  const down = axisText(
    wording,
    table.rows.flat().filter(({ isHeading }) => isHeading),
  );
  const axes = columns && { cell: wording.label(cell.key), rows: down, columns: axisText(wording, [columns]) };
  const across = columns?.values.map((value) => wording.value(toPlain(value), columns.field));
  return {
    ...described(wording, table),
    facts: [
      ...(rows ? [] : [voice.text("reference-printed-too-large")]),
      ...(axes ? [voice.text("reference-printed-axes", axes)] : []),
      ...rulingFacts(wording, table, rulings),
      ...(mark && hasMarks ? [`${MARK}\u00a0${wording.label(mark.key)}.`] : []),
    ],
    usualColumn: columns && columns.values.indexOf(columns.field.default ?? "") + 1,
    header: across ? ["", ...across] : [down, wording.label(cell.key)],
    rows: (rows ?? []).map((row) => [rowHeading(wording, row), ...row.cells.map(cellText)]),
  };
}

/** The tables that are worked out from the rules. They share one budget, since a stranger's link may hold many. */
export function printedReferences(wording: Wording, rulings: Values): TableReference[] {
  const budget = new Budget();
  return wording.rulebook.printed.map((table) => printedReference(wording, table, rulings, budget));
}

export function isNumericColumn({ rows }: TableReference, column: number): boolean {
  return column > 0 && rows.every((row) => /^[\d\s−–.,/*]*$/.test(row[column] ?? ""));
}

/** A table as parts that go one under another, each with the rows' headings and at most `width` characters wide. */
export function splitAcross(table: TableReference, width: number): TableReference[] {
  const { header, rows } = table;
  const widths = header.map(
    (text, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), text.length) + 2,
  );
  const [headings = 0, ...cells] = widths;
  const isGrid = cells.every((_, column) => isNumericColumn(table, column + 1));
  if (!isGrid || widths.reduce((sum, each) => sum + each) <= width) return [table];
  const fitting = Math.max(1, Math.floor((width - headings) / cells.reduce((most, each) => Math.max(most, each))));
  const count = Math.ceil(cells.length / fitting);
  const size = Math.ceil(cells.length / count);
  return Array.from({ length: count }, (_, part) => {
    const cut = ([heading = "", ...row]: readonly string[]): string[] => [
      heading,
      ...row.slice(part * size, (part + 1) * size),
    ];
    return { ...table, header: cut(header), rows: rows.map(cut) };
  }).filter((part) => part.header.length > 1);
}
