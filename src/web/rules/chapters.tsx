import type { ComponentChildren } from "preact";
import type { Reference, TableReference } from "../../report/reference.js";
import { t } from "../shell/voice.js";
import { Fields, Formulas, Grid, Procedure, Remarks, Sentences } from "./entries.js";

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
  return tables.map((table) => <Grid key={table.name} table={table} />);
}

/** What a game master looks up at the table comes first. `chosen` has the rulings of the open fight. */
export function chaptersOf(reference: Reference, chosen?: ReadonlyMap<string, string>): Chapter[] {
  const { rulings, actions, turns } = reference;
  const [main, other] = [rulings.filter(({ isMain }) => isMain), rulings.filter(({ isMain }) => !isMain)];
  // Every other assumption stands beside its rule.
  const general = reference.assumptions.flatMap(({ label, text }) => (label === undefined ? [text] : []));
  const order = (
    <>
      <Sentences texts={turns.facts} />
      <Remarks of={turns} />
    </>
  );
  return [
    ...chapter("main-rulings", t("reference-main-rulings"), main, (all) => <Fields fields={all} chosen={chosen} />),
    ...chapter("rulings", t("reference-rulings"), other, (all) => <Fields fields={all} chosen={chosen} />),
    ...actions.map((action) => ({
      id: `action-${action.name}`,
      heading: t("reference-action", { label: action.label }),
      body: <Procedure action={action} />,
    })),
    ...chapter("tables", t("reference-tables"), reference.tables, grids),
    ...chapter("decks", t("reference-decks"), reference.decks, grids),
    ...chapter("formulas", t("reference-formulas"), reference.formulas, (all) => <Formulas formulas={all} />),
    ...chapter("situation", t("reference-situation"), reference.situation, (all) => <Fields fields={all} />),
    ...chapter("stats", t("reference-stats"), reference.stats, (all) => <Fields fields={all} />),
    ...chapter("state", t("reference-state"), reference.state, (all) => <Fields fields={all} />),
    ...chapter("checks", t("reference-checks"), reference.checks, (all) => <Formulas formulas={all} />),
    { id: "turns", heading: turns.label, body: order },
    ...chapter("tactic", t("reference-tactic"), reference.tactic, (all) => <Sentences texts={all} />),
    ...chapter("assumptions", t("reference-assumptions"), general, (all) =>
      all.map((assumed) => <Remarks key={assumed} of={{ assumed }} />),
    ),
    ...chapter("notes", t("reference-notes"), reference.notes, (all) => all.map((note) => <p key={note}>{note}</p>)),
  ];
}
