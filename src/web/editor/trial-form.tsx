import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withDefaults } from "../../rulebook/given.js";
import { loadRulebook } from "../../rulebook/load.js";
import type { RulebookSource } from "../../rulebook/rulebook.js";
import { type Draft, readDraft } from "../form/draft.js";
import { FieldsForm, StatsForm } from "../form/fields-form.js";
import { SelectField } from "../form/labelled.js";
import { t, wordingOf } from "../shell/voice.js";
import { Segmented } from "../ui/choice.js";
import type { EditorTrial, TrialPart } from "./trial.js";

const PART_LABELS: Readonly<Record<TrialPart, string>> = {
  attacker: "role-attacker",
  target: "role-target",
  situation: "reference-situation",
  rulings: "reference-rulings",
};

export function partLabel(part: TrialPart): string {
  return t(PART_LABELS[part]);
}

interface TrialFormProps {
  /** A rulebook without errors. It is compiled here only while the form is in sight. */
  readonly source: RulebookSource;
  readonly trial: EditorTrial;
  readonly onChange: (trial: EditorTrial) => void;
}

export function TrialForm({ source, trial, onChange }: TrialFormProps): VNode {
  const rulebook = useMemo(() => loadRulebook(source), [source]);
  const [chosen, choose] = useState<TrialPart>("attacker");
  const settings = (["situation", "rulings"] as const).filter((group) => rulebook[group].length > 0);
  const parts: TrialPart[] = ["attacker", "target", ...settings];
  const part = parts.includes(chosen) ? chosen : "attacker";
  const form = {
    rulebook,
    areNotesHidden: true,
    draft: trial[part],
    onChange: (draft: Draft) => onChange({ ...trial, [part]: draft }),
  };
  const wording = wordingOf(rulebook);
  return (
    <>
      {rulebook.actions.size > 1 && (
        <SelectField
          label={t("web-editor-action")}
          value={(rulebook.actions.get(trial.action ?? "") ?? rulebook.attack).name}
          options={[...rulebook.actions].map(([value, { key }]) => ({ value, label: wording.label(key) }))}
          onChange={(action) => onChange({ ...trial, action })}
        />
      )}
      <Segmented
        label={t("web-editor-matchup")}
        isLabelHidden
        value={part}
        options={parts.map((value) => ({ value, label: partLabel(value) }))}
        onChange={choose}
      />
      {part === "situation" || part === "rulings" ? (
        <FieldsForm key={part} {...form} fields={rulebook[part]} />
      ) : (
        <StatsForm
          key={part}
          {...form}
          rulings={withDefaults(rulebook.rulings, readDraft(rulebook, rulebook.rulings, trial.rulings).given)}
        />
      )}
    </>
  );
}
