import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Values } from "../../formula/value.js";
import { leadingStats } from "../../rulebook/leading-stats.js";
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

/** They follow what is chosen, but not what is typed: a field that moved would lose the keyboard. */
function useLeadingStats(rulebook: Rulebook, draft: Draft, rulings: Values | undefined): Field[] {
  const chosen = rulebook.stats.filter(({ type }) => type.kind === "word" || type.kind === "boolean");
  return useMemo(
    () => leadingStats(rulebook, readDraft(rulebook, rulebook.stats, draft).given, rulings),
    [rulebook, JSON.stringify(chosen.map(({ name }) => draft.get(name)))],
  );
}

interface StatsFormProps extends Omit<FormProps, "fallbacks"> {
  /** For the stats that follow them. Without these, their defaults are taken. */
  readonly rulings?: Values;
  readonly children?: ComponentChildren;
}

/** A combatant's stats: those that matter for it, and the rest folded away with `children`. */
export function StatsForm({ children, rulings, ...form }: StatsFormProps): VNode {
  const { rulebook, draft } = form;
  const props = { ...form, fallbacks: derivedStats(rulebook, draft, rulings) };
  const main = useLeadingStats(rulebook, draft, rulings);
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
