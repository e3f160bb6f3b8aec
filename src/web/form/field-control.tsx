import type { VNode } from "preact";
import type { Dice } from "../../chance/dice.js";
import { toFloat } from "../../chance/number.js";
import { printDice } from "../../chance/print-dice.js";
import { newSeed, Random } from "../../chance/random.js";
import { randomFaces, rollDice } from "../../chance/roll.js";
import { parseYesNo } from "../../document/literals.js";
import { toPlain, type Value } from "../../formula/value.js";
import type { Problem } from "../../problem/problem.js";
import { problemMessage } from "../../report/problems.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/choice.js";
import { Menu } from "../ui/menu.js";
import { type ControlLinks, Labelled, Select } from "./labelled.js";
import { Stepper } from "./stepper.js";

interface FieldControlProps {
  readonly rulebook: Rulebook;
  readonly field: Field;
  /** As it was typed. Empty for the default. */
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly problem?: Problem;
  /** What an empty field stands for, if that is not the field's default. */
  readonly fallback?: Value;
  readonly isNoteHidden?: boolean;
}

function OptionsInput({ rulebook, field, text, onChange, fallback, links }: InputProps): VNode {
  const wording = wordingOf(rulebook);
  const words = field.type.kind === "word" ? [...field.type.words] : [];
  const unset = fallback === undefined ? [{ value: "", label: field.computed ? t("web-computed") : "–" }] : [];
  const options = [...unset, ...words.map((value) => ({ value, label: wording.word(value, field.key) }))];
  return <Select {...links} value={text || String(fallback ?? "")} options={options} onChange={onChange} />;
}

type InputProps = FieldControlProps & { readonly links: ControlLinks };

function TypedInput({ rulebook, field, text, onChange, fallback, links }: InputProps): VNode {
  const wording = wordingOf(rulebook);
  const unset = field.computed ? t("web-computed") : undefined;
  const placeholder = fallback === undefined ? unset : wording.value(toPlain(fallback), field);
  if (field.type.kind === "number") {
    const { range, allowsFractions, bonus } = field;
    const needsSigns = allowsFractions || bonus !== undefined || toFloat(range?.from ?? -1) < 0;
    const label = wording.label(field.key);
    return (
      <Stepper
        {...{ ...links, label, placeholder, range, onChange }}
        value={text}
        start={fallback === undefined ? undefined : String(toPlain(fallback))}
        needsSigns={needsSigns && field !== rulebook.hp}
      />
    );
  }
  return (
    <input
      {...links}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={text}
      placeholder={placeholder}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface CreateProps {
  readonly dice: readonly Dice[];
  readonly label: string;
  onChange(text: string): void;
}

function CreateButton({ dice, label, onChange }: CreateProps): VNode {
  const rolls = dice.map((each) => ({
    icon: "die" as const,
    label: voice.value.dice(printDice(each)),
    run: () => onChange(String(toPlain(rollDice(each, randomFaces(Random.fromSeed(newSeed()))).total))),
  }));
  const [usual, ...others] = rolls;
  return (
    <>
      <Button
        icon="die"
        isSmall
        aria-label={t("web-roll-stat", { label, dice: usual?.label ?? "" })}
        onClick={usual?.run}
      >
        {usual?.label}
      </Button>
      {others.length > 0 && <Menu label={t("web-roll-stat-other", { label })} groups={[others]} />}
    </>
  );
}

/** The control for any stat, state, situation field or ruling. */
export function FieldControl(given: FieldControlProps): VNode {
  const props = { ...given, fallback: given.fallback ?? given.field.default };
  const { rulebook, field, text, onChange, problem, fallback, isNoteHidden } = props;
  const wording = wordingOf(rulebook);
  const label = wording.label(field.key);
  const note = isNoteHidden ? undefined : wording.phrase(`${field.key}.note`);
  if (field.type.kind === "boolean") {
    return (
      <div class="field is-switch">
        <Switch isOn={parseYesNo(text) ?? fallback === true} onChange={(isOn) => onChange(String(isOn))}>
          {label}
        </Switch>
        <p class="field-note">{note}</p>
      </div>
    );
  }
  const Input = field.type.kind === "word" ? OptionsInput : TypedInput;
  return (
    <Labelled label={label} note={note} error={problem && problemMessage(voice.value, problem)}>
      {(links) => (
        <div class="field-control">
          <Input {...props} links={links} />
          {field.create && <CreateButton dice={field.create} label={label} onChange={onChange} />}
        </div>
      )}
    </Labelled>
  );
}
