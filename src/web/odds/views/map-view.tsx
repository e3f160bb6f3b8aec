import type { VNode } from "preact";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import {
  chosenVariable,
  presentValue,
  usualValues,
  type Variable,
  variablesOf,
} from "../../../forecast/question/axes.js";
import { attempt } from "../../../forecast/question/forecasts.js";
import { type Stage, stageOf } from "../../../forecast/question/matchup.js";
import type { Question } from "../../../forecast/question/question.js";
import { type Cell, MEASURES, type Sweep } from "../../../forecast/sweep.js";
import { cutOffNote } from "../../../report/odds.js";
import { axisLabels, figureText, measureLabel, reasonsOf, sweepCsv } from "../../../report/sweep.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Table } from "../../ui/table.js";
import { CsvButton } from "../charts/data-table.js";
import { Notes, Section } from "../charts/section.js";
import { change } from "../question/store.js";
import type { Answered } from "../work/use-answer.js";
import { duellistsOf } from "./duel-view.js";

const AXES = {
  rows: { role: "attacker", label: "web-odds-rows", values: "web-odds-row-values" },
  columns: { role: "target", label: "web-odds-columns", values: "web-odds-column-values" },
} as const;

function AxisControls({ question, stage, axis }: { question: Question; stage: Stage; axis: keyof typeof AXES }): VNode {
  const { role, label, values } = AXES[axis];
  const wording = wordingOf(stage.rulebook);
  const chosen = chosenVariable(stage, question[axis], role);
  const labelOf = ({ subject, field }: Variable): string =>
    subject === "attacker" || subject === "target"
      ? t("sweep-stat", { label: wording.label(field.key), name: stage[subject].name })
      : wording.label(field.key);
  return (
    <>
      <SelectField
        label={t(label)}
        value={chosen.name}
        options={variablesOf(stage).map((variable) => ({ value: variable.name, label: labelOf(variable) }))}
        onChange={(name) => change({ [axis]: { name, values: "" } })}
      />
      <TextField
        label={t(values)}
        value={question[axis].values}
        placeholder={usualValues(stage, chosen) || t("web-odds-all-values")}
        onChange={(typed) => change({ [axis]: { name: chosen.name, values: typed } })}
      />
    </>
  );
}

export function MapControls({ question }: { question: Question }): VNode | null {
  const stage = attempt(() => stageOf(question.matchup)).value;
  if (!stage) return null;
  return (
    <div class="card odds-card">
      <div class="fields odds-axes">
        <SelectField
          label={t("web-odds-measure")}
          value={question.measure}
          options={MEASURES.map((value) => ({ value, label: measureLabel(voice.value, value) }))}
          onChange={(measure) => change({ measure })}
        />
        <AxisControls question={question} stage={stage} axis="rows" />
        <AxisControls question={question} stage={stage} axis="columns" />
      </div>
      <Notes notes={[t("web-odds-values-help")]} />
    </div>
  );
}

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
  cell: Cell;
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
  const stage = stageOf(input.matchup);
  const wording = wordingOf(rulebookFrom(input.matchup.rules));
  const title = measureLabel(voice.value, sweep.measure);
  const [down, across] = sweep.axes.map((axis) => axisLabels(wording, duellistsOf(input.matchup), axis));
  const [ownRow, ownColumn] = (["rows", "columns"] as const).map((axis, at) => {
    const present = presentValue(stage, chosenVariable(stage, input[axis], AXES[axis].role));
    return present === undefined ? -1 : (sweep.axes[at]?.values.indexOf(present) ?? -1);
  });
  const heatOf = heatScale(sweep);
  const notes = [
    ...(ownRow === -1 || ownColumn === -1 ? [] : [t("web-odds-present-cell")]),
    ...reasonsOf(voice.value, sweep).map((reason) => t("sweep-empty-cell", { mark: "–", reason })),
    ...cutOffNote(voice.value, sweep.isCutOff),
  ];
  return (
    <Section title={title} tools={<CsvButton title={title} text={() => sweepCsv(sweep)} />}>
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
