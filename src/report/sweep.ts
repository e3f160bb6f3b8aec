import type { Measure, Sweep, SweepAxis, SweepFigure } from "../forecast/sweep.js";
import type { Plain } from "../formula/value.js";
import type { Field } from "../rulebook/rulebook.js";
import { columns, indented } from "./columns.js";
import { toCsv } from "./csv.js";
import type { Duellists } from "./duel.js";
import { cutOffNote } from "./odds.js";
import { problemMessage } from "./problems.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

const MEASURE_LABELS: Readonly<Record<Measure, string>> = {
  hit: "sweep-measure-hit",
  damage: "sweep-measure-damage",
  fell: "sweep-measure-fell",
  duel: "sweep-measure-duel",
};

export function measureLabel(voice: Voice, measure: Measure): string {
  return voice.text(MEASURE_LABELS[measure]);
}

export function figureText(voice: Voice, measure: Measure, value: number): string {
  return measure === "damage" ? voice.number(value, 2) : voice.percent(value);
}

/** What an axis is called, and each of its values. */
export function axisLabels(wording: Wording, names: Duellists, axis: SweepAxis): { title: string; values: string[] } {
  const { subject, index } = axis;
  const isStat = subject === "attacker" || subject === "target";
  const field = wording.rulebook[isStat ? "stats" : subject][index] as Field;
  const label = wording.label(field.key);
  // A number that is written as text, such as `3+1`, is no option to look a label up for.
  const valueText = (value: Plain): string =>
    field.type.kind === "number" && typeof value === "string" ? value : wording.value(value, field);
  return {
    title: isStat ? wording.voice.text("sweep-stat", { label, name: names[subject] }) : label,
    values: axis.values.map(valueText),
  };
}

/** Why cells are empty, each reason once. */
export function reasonsOf(voice: Voice, { cells }: Sweep): string[] {
  return [...new Set(cells.flat().flatMap((cell) => ("problem" in cell ? [problemMessage(voice, cell.problem)] : [])))];
}

export function sweepText(wording: Wording, names: Duellists, sweep: Sweep): string {
  const { voice } = wording;
  const measure = measureLabel(voice, sweep.measure);
  const [down, across] = sweep.axes.map((axis) => axisLabels(wording, names, axis));
  const marks = new Map(reasonsOf(voice, sweep).map((reason, position) => [reason, `[${position + 1}]`]));
  const cellText = (cell: SweepFigure): string =>
    "problem" in cell
      ? (marks.get(problemMessage(voice, cell.problem)) ?? "")
      : figureText(voice, sweep.measure, cell.value);
  const headings = across ? ["", ...across.values] : [down?.title ?? "", measure];
  const rows = sweep.cells.map((cells, row) => [down?.values[row] ?? "", ...cells.map(cellText)]);
  const directions = down && across ? [voice.text("sweep-axes", { rows: down.title, columns: across.title })] : [];
  const notes = [...marks].map(([reason, mark]) => voice.text("sweep-empty-cell", { mark, reason }));
  return [
    [voice.text("sweep-heading", { ...names, measure }), ...directions].join("\n"),
    indented(columns([headings, ...rows], "r")),
    ...(notes.length > 0 ? [notes.join("\n")] : []),
    ...cutOffNote(voice, sweep.isCutOff),
  ].join("\n\n");
}

/** What a table is headed with: a name for each axis and for each of its values, and one for the measure. */
interface Headings {
  readonly axes: readonly { readonly title: string; readonly values: readonly (string | number)[] }[];
  readonly measure: string;
}

function csvOf({ cells }: Sweep, { axes, measure }: Headings): string {
  const [down = [], across] = axes.map(({ values }) => values);
  const corner = axes.map(({ title }) => title).join(" \\ ");
  const rows = cells.map((row, at) => [down[at] ?? "", ...row.map((cell) => ("problem" in cell ? "" : cell.value))]);
  return toCsv([[corner, ...(across ?? [measure])], ...rows]);
}

/** The same table for a script: names for labels, chances from 0 to 1, and empty cells left blank. */
export function sweepCsv(sweep: Sweep): string {
  const axes = sweep.axes.map(({ name, values }) => ({
    title: name,
    values: values.map((value) => (typeof value === "boolean" ? String(value) : value)),
  }));
  return csvOf(sweep, { axes, measure: sweep.measure });
}

/** The same for a spreadsheet, with labels. Numbers stay numbers. */
export function labelledSweepCsv(wording: Wording, names: Duellists, sweep: Sweep): string {
  const axes = sweep.axes.map((axis) => {
    const { title, values } = axisLabels(wording, names, axis);
    return { title, values: axis.values.map((value, at) => (typeof value === "number" ? value : (values[at] ?? ""))) };
  });
  return csvOf(sweep, { axes, measure: measureLabel(wording.voice, sweep.measure) });
}
