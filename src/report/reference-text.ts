import { columns, indented } from "./columns.js";
import { explanationText } from "./explanation.js";
import type { Reference, WorkedExample } from "./reference.js";
import type { ActionReference, FormulaReference } from "./reference-actions.js";
import { type Differences, gathered } from "./reference-differences.js";
import type { Described, FieldReference } from "./reference-fields.js";
import { isNumericColumn, splitAcross, type TableReference } from "./reference-tables.js";
import type { Voice } from "./voice.js";

/** Prose is wrapped to this. Formulas never are, and a wide table of numbers is cut into parts. */
const PROSE_WIDTH = 92;

function wrapped(text: string): string {
  return text.replace(new RegExp(`(?![^\\n]{1,${PROSE_WIDTH}}$)([^\\n]{1,${PROSE_WIDTH}}) `, "gm"), "$1\n");
}

/** A heading with its lines indented under it, or nothing if it has none. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${heading}\n${indented(lines.join("\n"))}`] : [];
}

function remarks(voice: Voice, { note, assumed }: Described): string[] {
  return [...(note ? [note] : []), ...(assumed ? [voice.text("reference-assumed", { text: assumed })] : [])].map(
    wrapped,
  );
}

function entry(voice: Voice, item: Described, lines: readonly string[], ending = ""): string {
  const details = [...lines, ...remarks(voice, item)].map(indented);
  return [`${item.label} [${item.name}]${ending}`, ...details].join("\n");
}

function fieldText(voice: Voice, field: FieldReference): string {
  return entry(voice, field, [wrapped(field.facts.join(" ")), ...(field.formula ? [field.formula] : [])]);
}

function formulaText(voice: Voice, item: FormulaReference): string {
  const isShort = !item.formula.includes("\n") && item.formula.length < PROSE_WIDTH / 2;
  return isShort
    ? entry(voice, item, item.facts, `: ${item.formula}`)
    : entry(voice, item, [...item.facts, item.formula]);
}

function tableText(voice: Voice, table: TableReference): string {
  const parts = splitAcross(table, PROSE_WIDTH).map((part) => {
    const alignments = part.header.map((_, column) => (isNumericColumn(part, column) ? "r" : "l")).join("");
    return columns([part.header, ...part.rows], alignments);
  });
  return entry(voice, table, [...table.facts.map(wrapped), parts.join("\n\n")]);
}

function actionText(voice: Voice, action: ActionReference, heading: string): string[] {
  const formulas = (id: string, items: readonly FormulaReference[]): string[] =>
    section(
      voice.text(id),
      items.map((item) => formulaText(voice, item)),
    );
  const outcomes = action.outcomes.map((outcome) => entry(voice, outcome, [outcome.when, ...outcome.effects]));
  return section(`${voice.text(heading, { label: action.label })} [${action.name}]`, [
    ...remarks(voice, action),
    ...action.summary,
    ...action.facts,
    ...formulas("reference-requires", action.requires),
    ...formulas("reference-rolls", action.rolls),
    ...formulas("reference-steps", action.steps),
    ...formulas("reference-choices", action.choices),
    ...section(voice.text("reference-outcomes"), outcomes),
    ...section(voice.text(outcomes.length > 0 ? "reference-always" : "reference-effects"), action.always),
    ...section(voice.text("reference-afterwards"), action.afterwards),
  ]);
}

function bulleted(text: string): string {
  return `- ${indented(wrapped(text)).trimStart()}`;
}

function numbered(text: string, position: number): string {
  return `${position + 1}. ${wrapped(text).replaceAll("\n", "\n   ")}`;
}

function differencesText(voice: Voice, { original, rules }: Differences): string[] {
  const lines = gathered(rules).map(({ kind, label, was, now }) =>
    [
      wrapped(`${label} (${voice.text("reference-difference", { kind })})`),
      ...was.map((text) => indented(wrapped(voice.text("reference-was", { text })))),
      ...now.map((text) => indented(wrapped(voice.text("reference-now", { text })))),
    ].join("\n"),
  );
  return section(voice.text("reference-differences", { original }), lines);
}

/** A reference for the terminal. After each label, the name that files and formulas use stands in square brackets. */
export function referenceText(
  voice: Voice,
  reference: Reference,
  { example, differences }: { example?: WorkedExample; differences?: Differences } = {},
): string {
  const { id, title, about, rulings, turns } = reference;
  const list = <T>(heading: string, items: readonly T[], text: (voice: Voice, item: T) => string): string[] =>
    section(
      voice.text(heading),
      items.map((item) => text(voice, item)),
    );
  const [mainRulings, otherRulings] = [rulings.filter(({ isMain }) => isMain), rulings.filter(({ isMain }) => !isMain)];
  const assumptions = reference.assumptions.map(({ label, text }) =>
    label === undefined ? text : voice.text("about-subject", { subject: label, text }),
  );
  return [
    [`${title} [${id}]`, ...(about ? [wrapped(about)] : [])].join("\n"),
    ...section(voice.text("reference-walkthrough"), [
      ...reference.walkthrough.map(numbered),
      ...(differences?.rules.length ? [wrapped(voice.text("reference-walk-house"))] : []),
    ]),
    ...section(
      voice.text("reference-example"),
      example ? [...example.setting.map(wrapped), explanationText(example)] : [],
    ),
    ...(differences ? differencesText(voice, differences) : []),
    ...list("reference-main-rulings", mainRulings, fieldText),
    ...list("reference-tables", reference.tables, tableText),
    ...list("reference-decks", reference.decks, tableText),
    ...list("reference-conditions", reference.conditions, fieldText),
    ...list("reference-stats", reference.stats, fieldText),
    ...list("reference-state", reference.state, fieldText),
    ...list("reference-checks", reference.checks, formulaText),
    ...list("reference-situation", reference.situation, fieldText),
    ...list("reference-rulings", otherRulings, fieldText),
    ...list("reference-formulas", reference.formulas, formulaText),
    ...reference.actions.flatMap((action) => actionText(voice, action, "reference-action")),
    ...reference.triggers.flatMap((trigger) => actionText(voice, trigger, "reference-by-itself")),
    ...section(turns.label, [
      ...turns.facts,
      ...remarks(voice, turns),
      ...reference.allowances.map((kind) => fieldText(voice, kind)),
    ]),
    ...section(voice.text("reference-rest"), reference.rest.map(wrapped)),
    ...section(voice.text("reference-tactic"), reference.tactic),
    ...section(voice.text("reference-notes"), reference.notes.map(bulleted)),
    ...section(voice.text("reference-assumptions"), assumptions.map(bulleted)),
  ].join("\n\n");
}

type Listed = Pick<Reference, "id" | "title" | "about">;

export function rulebookListText(voice: Voice, systems: readonly Listed[], samples: readonly Listed[]): string {
  const item = ({ id, title, about }: Listed): string =>
    [`${title} [${id}]`, ...(about ? [indented(wrapped(about))] : [])].join("\n");
  return [
    ...section(voice.text("reference-systems"), systems.map(item)),
    ...section(voice.text("reference-samples"), samples.map(item)),
    voice.text("reference-list-hint", { id: systems[0]?.id ?? "" }),
  ].join("\n\n");
}
