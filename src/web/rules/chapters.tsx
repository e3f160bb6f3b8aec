import type { ComponentChildren, VNode } from "preact";
import type { RulesPage } from "../../api/rules-page.js";
import type { TableReference } from "../../report/reference-tables.js";
import { t } from "../shell/voice.js";
import { Disclosure } from "../ui/disclosure.js";
import { DifferenceList } from "./differences.js";
import { Fields, Formulas, Procedure, Remarks, Sentences } from "./entries.js";
import { Grid } from "./grid.js";

export interface Chapter {
  /** As a link names it. */
  readonly id: string;
  readonly heading: string;
  readonly body: ComponentChildren;
}

function chapter<T>(
  id: string,
  heading: string,
  items: readonly T[],
  draw: (items: readonly T[]) => ComponentChildren,
): Chapter[] {
  return items.length > 0 ? [{ id, heading, body: draw(items) }] : [];
}

function grids(tables: readonly TableReference[]): ComponentChildren {
  return tables.map((table) => <Grid key={table.key} table={table} />);
}

function Walkthrough({ reference, example, differences }: RulesPage): VNode {
  return (
    <>
      <ol class="rule-walkthrough">
        {reference.walkthrough.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {Boolean(differences?.rules.length) && <p class="muted">{t("reference-walk-house")}</p>}
      {example && (
        <div class="rule-example">
          <h3 class="eyebrow">{t("reference-example")}</h3>
          {example.setting.map((text) => (
            <p key={text} class="muted">
              {text}
            </p>
          ))}
          <strong>{example.headline}</strong>
          <Sentences texts={example.reasons} />
        </div>
      )}
    </>
  );
}

/** What a player needs comes first, then what is looked up at the table. `chosen` has the rulings of the open fight. */
export function chaptersOf(page: RulesPage, chosen?: ReadonlyMap<string, string>): Chapter[] {
  const { reference, differences } = page;
  const { rulings, actions, triggers, turns, allowances } = reference;
  const [main, other] = [rulings.filter(({ isMain }) => isMain), rulings.filter(({ isMain }) => !isMain)];
  // Every other assumption stands beside its rule.
  const general = reference.assumptions.flatMap(({ label, text }) => (label === undefined ? [text] : []));
  const order = (
    <>
      <Sentences texts={turns.facts} />
      <Remarks of={turns} />
      {allowances.length > 0 && <Fields fields={allowances} />}
    </>
  );
  return [
    { id: "walkthrough", heading: t("reference-walkthrough"), body: <Walkthrough {...page} /> },
    ...chapter(
      "differences",
      t("reference-differences", { original: differences?.original ?? "" }),
      differences?.rules ?? [],
      (all) => <DifferenceList rules={all} formulas={differences?.formulas} />,
    ),
    ...chapter("main-rulings", t("reference-main-rulings"), main, (all) => <Fields fields={all} chosen={chosen} />),
    ...chapter("tables", t("reference-tables"), reference.tables, grids),
    ...chapter("decks", t("reference-decks"), reference.decks, grids),
    ...chapter("conditions", t("reference-conditions"), reference.conditions, (all) => <Fields fields={all} />),
    ...chapter("situation", t("reference-situation"), reference.situation, (all) => <Fields fields={all} />),
    ...chapter("rulings", t("reference-rulings"), other, (all) => <Fields fields={all} chosen={chosen} />),
    ...actions.map((action) => ({
      id: `action-${action.name}`,
      heading: t("reference-action", { label: action.label }),
      body: <Procedure action={action} />,
    })),
    ...triggers.map((trigger) => ({
      id: `trigger-${trigger.name}`,
      heading: t("reference-by-itself", { label: trigger.label }),
      body: <Procedure action={trigger} />,
    })),
    ...chapter("formulas", t("reference-formulas"), reference.formulas, (all) => <Formulas formulas={all} />),
    ...chapter("stats", t("reference-stats"), reference.stats, (all) => <Fields fields={all} />),
    ...chapter("state", t("reference-state"), reference.state, (all) => <Fields fields={all} />),
    ...chapter("checks", t("reference-checks"), reference.checks, (all) => <Formulas formulas={all} />),
    { id: "turns", heading: turns.label, body: order },
    ...chapter("rest", t("reference-rest"), reference.rest, (all) => <Sentences texts={all} />),
    ...chapter("tactic", t("reference-tactic"), reference.tactic, (all) => (
      <>
        <Sentences texts={reference.tacticOutline} />
        {all.some((line) => !reference.tacticOutline.includes(line)) && (
          <Disclosure summary={t("reference-formulas")}>
            <Sentences texts={all} />
          </Disclosure>
        )}
      </>
    )),
    ...chapter("assumptions", t("reference-assumptions"), general, (all) =>
      all.map((assumed) => <Remarks key={assumed} of={{ assumed }} />),
    ),
    ...chapter("notes", t("reference-notes"), reference.notes, (all) => all.map((note) => <p key={note}>{note}</p>)),
  ];
}
