import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type AxisOption, findVariable, usualValues, variablesOf } from "../../../api/question/axes.js";
import { readAxisValues, writeAxisValues } from "../../../api/question/axis-values.js";
import { refusable } from "../../../api/question/forecasts.js";
import { type StagedLineup, stageOf } from "../../../api/question/lineup.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import { MEASURES, type Sweep } from "../../../api/question/terms.js";
import type { Plain } from "../../../formula/value.js";
import { foldName } from "../../../problem/names.js";
import { measureLabel } from "../../../report/sweep.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Notes } from "../charts/section.js";
import { change } from "../question/store.js";

const AXES = {
  rows: { role: "attacker", position: 0, other: "columns", label: "web-odds-rows", values: "web-odds-row-values" },
  columns: { role: "target", position: 1, other: "rows", label: "web-odds-columns", values: "web-odds-column-values" },
} as const;

/** As they would be typed. */
function valuesText({ field }: AxisOption, values: readonly Plain[]): string {
  if (field.type.kind === "dice") return voice.value.dice(values.join(", "));
  if (field.type.kind !== "number") return t("web-odds-all-values");
  const step = Number(values[1]) - Number(values[0]);
  return `${values[0]}..${values.at(-1)}${step > 1 ? `:${step}` : ""}`;
}

interface ControlsProps {
  readonly question: OddsQuestion;
  /** The last map, which tells what was chosen for an axis that the question leaves open. */
  readonly sweep: Sweep | undefined;
}

function AxisControls({
  question,
  sweep,
  stage,
  axis,
}: ControlsProps & { stage: StagedLineup; axis: keyof typeof AXES }): VNode {
  const { other, label, values } = AXES[axis];
  const wording = wordingOf(stage.rulebook);
  const variableOf = (each: keyof typeof AXES): AxisOption =>
    findVariable(stage, question[each].name || (sweep?.axes[AXES[each].position]?.name ?? ""), AXES[each].role);
  const chosen = variableOf(axis);
  // Choosing what the other axis holds swaps the two.
  const choose = (name: string): void =>
    change(
      name === variableOf(other).name
        ? { [axis]: { ...question[other], name }, [other]: { ...question[axis], name: chosen.name } }
        : { [axis]: { name, values: "" } },
    );
  const [typed, setTyped] = useState("");
  const read = (text: string): string =>
    foldName(text) === foldName(t("web-odds-all-values")) ? "" : readAxisValues(wording, chosen.field, text);
  const isAsTyped = read(typed) === question[axis].values;
  const type = (text: string): void => {
    setTyped(text);
    change({ [axis]: { name: chosen.name, values: read(text) } });
  };
  const labelOf = ({ subject, field }: AxisOption): string =>
    subject === "attacker" || subject === "target"
      ? t("sweep-stat", { label: wording.label(field.key), name: stage[subject].name })
      : wording.label(field.key);
  return (
    <>
      <SelectField
        label={t(label)}
        value={chosen.name}
        options={variablesOf(stage).map((variable) => ({ value: variable.name, label: labelOf(variable) }))}
        onChange={choose}
      />
      <TextField
        label={t(values)}
        value={isAsTyped ? typed : writeAxisValues(wording, chosen.field, question[axis].values)}
        placeholder={valuesText(chosen, usualValues(stage, chosen))}
        onChange={type}
      />
    </>
  );
}

export function MapControls({ question, sweep }: ControlsProps): VNode | null {
  const stage = refusable(() => stageOf(question.lineup)).value;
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
        <AxisControls {...{ question, sweep, stage }} axis="rows" />
        <AxisControls {...{ question, sweep, stage }} axis="columns" />
      </div>
      <Notes notes={[t("web-odds-values-help")]} />
    </div>
  );
}
