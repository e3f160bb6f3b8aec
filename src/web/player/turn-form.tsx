import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Act, QuestionOf, SeatAnswer } from "../../table/question.js";
import { SelectField, TextField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { preference } from "../storage/preferences.js";
import { Button } from "../ui/button.js";
import { Chip, Segmented, Switch } from "../ui/choice.js";
import { Disclosure } from "../ui/disclosure.js";

const dice = preference("own-dice", ["rolled", "real"]);

type Turn = QuestionOf<"turn">;

interface FieldProps {
  readonly field: Turn["situation"][number];
  readonly given: string | boolean | undefined;
  readonly onChange: (value: string | boolean) => void;
}

function SituationField({ field: { label, usual, options }, given, onChange }: FieldProps): VNode {
  if (typeof usual === "boolean")
    return (
      <Switch isOn={(given ?? usual) === true} onChange={onChange}>
        {label}
      </Switch>
    );
  if (options.length > 0)
    return <SelectField label={label} options={options} value={String(given ?? usual)} onChange={onChange} />;
  return (
    <TextField label={label} placeholder={usual} maxLength={200} value={String(given ?? "")} onChange={onChange} />
  );
}

interface TargetsProps {
  readonly action: Turn["actions"][number];
  readonly chosen: readonly string[];
  readonly onChange: (targets: readonly string[]) => void;
}

function Targets({ action: { targets, mostTargets }, chosen, onChange }: TargetsProps): VNode {
  const pick = (name: string, isOn: boolean): void =>
    onChange(isOn ? [...chosen, name].slice(-mostTargets) : chosen.filter((other) => other !== name));
  return (
    <fieldset>
      <legend class="field-label">{t("player-targets", { most: mostTargets })}</legend>
      <div class="row">
        {targets.map((name) => (
          <Chip key={name} isOn={chosen.includes(name)} onChange={(isOn) => pick(name, isOn)}>
            {name}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

export function TurnForm({ question, answer }: { question: Turn; answer: (answer: SeatAnswer) => void }): VNode {
  const { weapons, wields, actions } = question;
  const [aim, setAim] = useState<{ action?: string; targets?: readonly string[] }>({});
  const [situation, setSituation] = useState<Act["situation"]>({});
  const action = actions.find(({ value }) => value === aim.action) ?? actions[0];
  const wanted = (aim.action === action?.value && aim.targets) || (action?.usualTargets ?? []);
  const targets = wanted.filter((name) => action?.targets.includes(name)).slice(0, action?.mostTargets);
  const hasRealDice = dice.value === "real";
  const changed = Object.fromEntries(Object.entries(situation).filter(([, value]) => value !== ""));
  return (
    <>
      {action && weapons.length > 1 && (
        <Segmented
          label={t("player-weapon")}
          value={wields}
          options={weapons.map((value) => ({ value, label: value }))}
          onChange={(weapon) => answer({ do: "wield", weapon })}
        />
      )}
      {actions.length > 1 && (
        <Segmented
          label={t("player-action")}
          value={action?.value}
          options={actions.map(({ value, label, stock }) => ({ value, label: stock ? `${label} (${stock})` : label }))}
          onChange={(value) => setAim({ action: value })}
        />
      )}
      {action && action.mostTargets > 0 && (
        <Targets
          action={action}
          chosen={targets}
          onChange={(picked) => setAim({ action: action.value, targets: picked })}
        />
      )}
      {action && question.situation.length > 0 && (
        <Disclosure summary={t("player-situation")}>
          {question.situation.map((field) => (
            <SituationField
              key={field.name}
              field={field}
              given={new Map(Object.entries(situation)).get(field.name)}
              onChange={(value) => setSituation({ ...situation, [field.name]: value })}
            />
          ))}
        </Disclosure>
      )}
      {action?.hasRolls && (
        <Switch isOn={hasRealDice} onChange={(isOn) => (dice.value = isOn ? "real" : "rolled")}>
          {t("player-real-dice")}
        </Switch>
      )}
      <div class="player-buttons">
        {action && (
          <Button
            look="primary"
            icon={action.hasRolls ? "d20" : undefined}
            disabled={action.mostTargets > 0 && targets.length === 0}
            onClick={() => answer({ do: "act", action: action.value, targets, situation: changed, hasRealDice })}
          >
            {action.label}
          </Button>
        )}
        <Button look={action ? "plain" : "primary"} icon="next" onClick={() => answer({ do: "next" })}>
          {t("player-end-turn")}
        </Button>
      </div>
    </>
  );
}
