// The pieces that a reference is made of.
import type { ComponentChildren, VNode } from "preact";
import { type ActionReference, type FormulaReference, partsOf } from "../../report/reference-actions.js";
import type { Described, FieldReference } from "../../report/reference-fields.js";
import { t } from "../shell/voice.js";
import { Disclosure } from "../ui/disclosure.js";
import { DifferenceBadge } from "./differences.js";
import { Formula } from "./formula.js";

export function Remarks({ of: { note, assumed } }: { of: Partial<Described> }): VNode {
  return (
    <>
      {note && <p>{note}</p>}
      {assumed && (
        <p class="rule-assumed">
          <strong>{t("web-rules-assumed")}</strong> {assumed}
        </p>
      )}
    </>
  );
}

export function Sentences({ texts }: { texts: readonly string[] }): VNode | null {
  if (texts.length === 0) return null;
  return (
    <ul class="rule-sentences">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export function Name({ of: { label, name, key } }: { of: Described }): VNode {
  return (
    <>
      {label} <code translate={false}>{name}</code> <DifferenceBadge ruleKey={key} />
    </>
  );
}

function Entry({ of, children }: { of: Described; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>
        <Name of={of} />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

interface FieldsProps {
  readonly fields: readonly FieldReference[];
  /** The values that the open fight has, by name. */
  readonly chosen?: ReadonlyMap<string, string>;
}

export function Fields({ fields, chosen }: FieldsProps): VNode {
  return (
    <dl class="rule-entries">
      {fields.map((field) => (
        <Entry key={field.name} of={field}>
          {chosen?.has(field.name) && (
            <p class="badge accent">{t("web-rules-chosen", { value: chosen.get(field.name) ?? "" })}</p>
          )}
          <p class="muted">{field.facts.join(" ")}</p>
          <Remarks of={field} />
          {field.formula && (
            <Disclosure summary={t("reference-formulas")}>
              <Formula text={field.formula} />
            </Disclosure>
          )}
        </Entry>
      ))}
    </dl>
  );
}

function FormulaList({ formulas }: { formulas: readonly FormulaReference[] }): VNode {
  return (
    <dl class="rule-entries">
      {formulas.map((item) => (
        <Entry key={item.name} of={item}>
          <Formula text={item.formula} />
        </Entry>
      ))}
    </dl>
  );
}

/** What some rules say in words stays in sight, and their formulas fold away beneath it. */
function Folded({ rules, children }: { rules: ReturnType<typeof partsOf>; children: ComponentChildren }): VNode {
  const worded = rules.filter(({ note, assumed, facts }) => note ?? assumed ?? facts?.length);
  return (
    <>
      {worded.length > 0 && (
        <dl class="rule-entries">
          {worded.map((rule) => (
            <div key={rule.key}>
              <dt>
                {rule.label} <DifferenceBadge ruleKey={rule.key} />
              </dt>
              <dd>
                {Boolean(rule.facts?.length) && <p class="muted">{rule.facts?.join(" ")}</p>}
                <Remarks of={rule} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <Disclosure summary={t("reference-formulas")}>{children}</Disclosure>
    </>
  );
}

export function Formulas({ formulas }: { formulas: readonly FormulaReference[] }): VNode {
  return (
    <Folded rules={formulas}>
      <FormulaList formulas={formulas} />
    </Folded>
  );
}

function Part({ heading, of, children }: { heading: string; of: readonly unknown[]; children: VNode }): VNode | null {
  if (of.length === 0) return null;
  return (
    <div class="rule-part">
      <h3 class="eyebrow">{heading}</h3>
      {children}
    </div>
  );
}

export function Procedure({ action }: { action: ActionReference }): VNode {
  const { summary, outline, facts, requires, rolls, steps, choices, outcomes, always, afterwards } = action;
  const parts = [
    [t("reference-requires"), requires],
    [t("reference-rolls"), rolls],
    [t("reference-steps"), steps],
    [t("reference-choices"), choices],
  ] as const;
  return (
    <>
      <Remarks of={action} />
      <Sentences texts={[...summary, ...outline]} />
      <Folded rules={partsOf(action)}>
        <Sentences texts={facts} />
        {parts.map(([heading, formulas]) => (
          <Part key={heading} heading={heading} of={formulas}>
            <FormulaList formulas={formulas} />
          </Part>
        ))}
        <Part heading={t("reference-outcomes")} of={outcomes}>
          <dl class="rule-entries">
            {outcomes.map((outcome) => (
              <Entry key={outcome.name} of={outcome}>
                <p class="muted">{outcome.when}</p>
                {outcome.effects.length > 0 && <Formula text={outcome.effects.join("\n")} />}
              </Entry>
            ))}
          </dl>
        </Part>
        <Part heading={t(outcomes.length > 0 ? "reference-always" : "reference-effects")} of={always}>
          <Formula text={always.join("\n")} />
        </Part>
        <Part heading={t("reference-afterwards")} of={afterwards}>
          <Formula text={afterwards.join("\n")} />
        </Part>
      </Folded>
    </>
  );
}
