import type { ComponentChildren, VNode } from "preact";
import type { Values } from "../../formula/value.js";
import { isRequired } from "../../rulebook/given.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";
import { t } from "../shell/voice.js";
import { Disclosure } from "../ui/disclosure.js";
import { type Draft, derivedStats, readDraft, withText } from "./draft.js";
import { FieldControl } from "./field-control.js";

interface FormProps {
  readonly rulebook: Rulebook;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** What empty fields stand for, where that is not their default. */
  readonly fallbacks?: Values;
  readonly areNotesHidden?: boolean;
}

/** Some fields in a grid, each with its own error. */
export function FieldsForm(props: FormProps & { fields: readonly Field[] }): VNode {
  const { rulebook, fields, draft, onChange, fallbacks, areNotesHidden } = props;
  const { problems } = readDraft(rulebook, fields, draft);
  return (
    <div class="fields">
      {fields.map((field) => (
        <FieldControl
          key={field.key}
          rulebook={rulebook}
          field={field}
          text={draft.get(field.name) ?? ""}
          problem={problems.get(field)}
          fallback={fallbacks?.[field.index]}
          isNoteHidden={areNotesHidden}
          onChange={(text) => onChange(withText(draft, field, text))}
        />
      ))}
    </div>
  );
}

interface StatsFormProps extends Omit<FormProps, "fallbacks"> {
  /** For the stats that follow them. Without these, their defaults are taken. */
  readonly rulings?: Values;
  readonly children?: ComponentChildren;
}

/** A combatant's stats: hit points, the required and the main ones, and the rest folded away with `children`. */
export function StatsForm({ children, rulings, ...form }: StatsFormProps): VNode {
  const { rulebook, draft } = form;
  const props = { ...form, fallbacks: derivedStats(rulebook, draft, rulings) };
  const main = rulebook.stats.filter((field) => field === rulebook.hp || field.isMain || isRequired(field));
  const rest = rulebook.stats.filter((field) => !main.includes(field));
  const count = rest.filter(({ name }) => draft.has(name)).length;
  const hasProblem = readDraft(rulebook, rest, draft).problems.size > 0;
  return (
    <div class="stack">
      <FieldsForm {...props} fields={main} />
      {(rest.length > 0 || children) && (
        <Disclosure summary={t("web-more-stats", { count })} isOpen={hasProblem}>
          <FieldsForm {...props} fields={rest} />
          {children}
        </Disclosure>
      )}
    </div>
  );
}
