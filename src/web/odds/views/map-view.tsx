import type { VNode } from "preact";
import { presentCell } from "../../../api/question/axes.js";
import { duellistsOf, stageOf } from "../../../api/question/lineup.js";
import type { Sweep, SweepFigure } from "../../../api/question/terms.js";
import { cutOffNote } from "../../../report/odds.js";
import { axisLabels, figureText, labelledSweepCsv, measureLabel, reasonsOf } from "../../../report/sweep.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Table } from "../../ui/table.js";
import { CsvButton } from "../charts/data-table.js";
import { Notes, Section } from "../charts/section.js";
import type { Answered } from "../work/use-answer.js";
import { averagedNote } from "./sentence.js";

/** Where a figure lies between the map's lowest and its highest, from 0 to 1. */
function heatScale({ cells }: Sweep): (value: number) => number {
  const values = cells.flat().flatMap((cell) => ("value" in cell ? [cell.value] : []));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => (most - least > 1e-9 ? (value - least) / (most - least) : 0.2);
}

function HeatCell({
  cell,
  sweep,
  heatOf,
  isPresent,
}: {
  cell: SweepFigure;
  sweep: Sweep;
  heatOf: (value: number) => number;
  isPresent: boolean;
}): VNode {
  if ("problem" in cell) return <td class="muted">–</td>;
  const heat = heatOf(cell.value);
  return (
    <td class="heat-cell" aria-current={isPresent || undefined} style={{ "--heat": heat }}>
      {figureText(voice.value, sweep.measure, cell.value)}
    </td>
  );
}

export function MapView({ input, output: sweep }: Answered<"map">): VNode {
  const stage = stageOf(input.lineup);
  const wording = wordingOf(stage.rulebook);
  const title = measureLabel(voice.value, sweep.measure);
  const [down, across] = sweep.axes.map((axis) => axisLabels(wording, duellistsOf(input.lineup), axis));
  const [ownRow, ownColumn] = presentCell(stage, sweep);
  const heatOf = heatScale(sweep);
  const notes = [
    ...(ownRow === -1 || ownColumn === -1 ? [] : [t("web-odds-present-cell")]),
    ...reasonsOf(voice.value, sweep).map((reason) => t("sweep-empty-cell", { mark: "–", reason })),
    ...cutOffNote(voice.value, sweep.isCutOff),
    ...averagedNote(input.lineup),
  ];
  return (
    <Section
      title={title}
      tools={<CsvButton title={title} text={() => labelledSweepCsv(wording, duellistsOf(input.lineup), sweep)} />}
    >
      <Notes notes={[t("sweep-axes", { rows: down?.title ?? "", columns: across?.title ?? "" })]} />
      <div class="heat">
        <Table label={t("web-odds-table-of", { title })}>
          <thead>
            <tr>
              <td />
              {across?.values.map((label, column) => (
                <th key={column} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sweep.cells.map((cells, row) => (
              <tr key={row}>
                <th scope="row">{down?.values[row]}</th>
                {cells.map((cell, column) => (
                  <HeatCell
                    key={column}
                    {...{ cell, sweep, heatOf }}
                    isPresent={row === ownRow && column === ownColumn}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <Notes notes={notes} />
    </Section>
  );
}
