// The pieces that a reference is made of.
import "./scroll-cue.css";
import type { ComponentChildren, VNode } from "preact";
import type { ActionReference, FormulaReference, TableReference } from "../../report/reference.js";
import type { Described, FieldReference } from "../../report/reference-fields.js";
import { t } from "../shell/voice.js";
import { Table } from "../ui/table.js";
import { Formula } from "./formula.js";

/** A table with more rows than this is worth the breaking of a printed page. */
const SHORT_TABLE = 25;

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

function Name({ of: { label, name } }: { of: Described }): VNode {
  return (
    <>
      {label} <code translate={false}>{name}</code>
    </>
  );
}

function Entry({ of, children }: { of: Described; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>
        <Name of={of} />
      </dt>
      <dd>
        {children}
        <Remarks of={of} />
      </dd>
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
          {field.formula && <Formula text={field.formula} />}
        </Entry>
      ))}
    </dl>
  );
}

export function Formulas({ formulas }: { formulas: readonly FormulaReference[] }): VNode {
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

/** A heading may wrap between its words, but not within a range such as 1-3. */
function unbroken(heading = ""): VNode | string {
  return /\p{L}/u.test(heading) ? heading : <span class="rule-range">{heading}</span>;
}

export function Grid({ table }: { table: TableReference }): VNode {
  const { label, facts, header, rows } = table;
  const alignments = header.map((_, column) =>
    column > 0 && rows.every((row) => /^[\d\s−–.,/]*$/.test(row[column] ?? "")) ? "number" : undefined,
  );
  return (
    <div class="rule-table" data-is-short={rows.length <= SHORT_TABLE}>
      <h3>
        <Name of={table} />
      </h3>
      {facts.length > 0 && <p class="muted">{facts.join(" ")}</p>}
      <Table label={`${label} (${table.name})`}>
        <thead>
          <tr>
            {header.map((text, column) =>
              text === "" ? (
                <td key={column} />
              ) : (
                <th key={column} scope="col" class={alignments[column]}>
                  {unbroken(text)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr key={heading}>
              <th scope="row">{unbroken(heading)}</th>
              {cells.map((text, column) => (
                <td key={column} class={alignments[column + 1]}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <Remarks of={table} />
    </div>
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
  const { facts, requires, rolls, steps, outcomes, always } = action;
  const parts = [
    [t("reference-requires"), requires],
    [t("reference-rolls"), rolls],
    [t("reference-steps"), steps],
  ] as const;
  return (
    <>
      <Remarks of={action} />
      <Sentences texts={facts} />
      {parts.map(([heading, formulas]) => (
        <Part key={heading} heading={heading} of={formulas}>
          <Formulas formulas={formulas} />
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
      <Part heading={t("reference-always")} of={always}>
        <Formula text={always.join("\n")} />
      </Part>
    </>
  );
}
