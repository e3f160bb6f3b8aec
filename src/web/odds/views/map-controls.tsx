import type { VNode } from "preact";
import { findVariable, usualValues, type Variable, variablesOf } from "../../../api/question/axes.js";
import { refusable } from "../../../api/question/forecasts.js";
import { type Stage, stageOf } from "../../../api/question/lineup.js";
import type { Question } from "../../../api/question/question.js";
import { MEASURES, type Sweep } from "../../../api/question/terms.js";
import type { Plain } from "../../../formula/value.js";
import { measureLabel } from "../../../report/sweep.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Notes } from "../charts/section.js";
import { change } from "../question/store.js";

const AXES = {
  rows: { role: "attacker", position: 0, label: "web-odds-rows", values: "web-odds-row-values" },
  columns: { role: "target", position: 1, label: "web-odds-columns", values: "web-odds-column-values" },
} as const;

/** As they would be typed. */
function valuesText({ field }: Variable, values: readonly Plain[]): string {
  if (field.type.kind === "dice") return voice.value.dice(values.join(", "));
  if (field.type.kind !== "number") return t("web-odds-all-values");
  const step = Number(values[1]) - Number(values[0]);
  return `${values[0]}..${values.at(-1)}${step > 1 ? `:${step}` : ""}`;
}

interface ControlsProps {
  readonly question: Question;
  /** The last map, which tells what was chosen for an axis that the question leaves open. */
  readonly sweep: Sweep | undefined;
}

function AxisControls({
  question,
  sweep,
  stage,
  axis,
}: ControlsProps & { stage: Stage; axis: keyof typeof AXES }): VNode {
  const { role, position, label, values } = AXES[axis];
  const wording = wordingOf(stage.rulebook);
  const chosen = findVariable(stage, question[axis].name || (sweep?.axes[position]?.name ?? ""), role);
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
        placeholder={valuesText(chosen, usualValues(stage, chosen))}
        onChange={(typed) => change({ [axis]: { name: chosen.name, values: typed } })}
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
