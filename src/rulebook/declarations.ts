import type { Deck } from "../chance/deck.js";
import { asScalar, type Keyed, readKeys, required } from "../document/read.js";
import { type Pair, scalar, type Tree } from "../document/tree.js";
import { type Expression, typeOnly } from "../formula/expression.js";
import { placeOf, type Span, type Syntax } from "../formula/syntax.js";
import type { Table } from "../formula/table.js";
import { foldName } from "../problem/names.js";
import { refuse } from "../problem/problem.js";
import { formulaText, syntaxOf } from "./cases.js";
import { readDeck, readHands } from "./decks.js";
import { readField } from "./fields.js";
import { KEYS } from "./keys.js";
import { once } from "./once.js";
import type { Field } from "./parts/field.js";
import type { Hands } from "./parts/fight.js";
import { COMBATANT_KEYS, type NamedFormula, type Rulebook } from "./rulebook.js";
import { scopeOutsideActions, settingOf } from "./scope.js";
import { readTable } from "./tables.js";
import { checkName, type Definition, type Workshop } from "./workshop.js";

export type Sections = Keyed<(typeof KEYS.rulebook)[number]>;
export type Declared = Pick<Rulebook, "stats" | "situation" | "rulings" | "tables" | "decks" | "formulas" | "hands">;

/** Every combatant has hit points, whether or not the rulebook mentions them. */
const IMPLIED_HP: Pair = {
  key: scalar("hp"),
  value: {
    kind: "mapping",
    entries: [
      { key: scalar("default"), value: scalar("10") },
      { key: scalar("label"), value: scalar("HP") },
    ],
  },
};

export function readDefinition(
  workshop: Workshop,
  section: string,
  kind: Definition["kind"],
  { key, value }: Pair,
): Definition {
  const keys: Definition["keys"] = readKeys(value, KEYS[kind], workshop.problems);
  const named = workshop.phrases.describe(section, key, keys);
  return {
    ...named,
    kind,
    at: key,
    body: required(keys.is, "is", key),
    isLabelled: keys.label !== undefined,
    keys,
  };
}

function declareTable(workshop: Workshop, { key, value }: Pair): () => Table {
  workshop.checkFree(key);
  const keys = readKeys(value, KEYS.table, workshop.problems);
  workshop.phrases.describe("tables", key, keys);
  const table = once(key.text, () => readTable(key.text, asScalar(required(keys.rows, "rows", key))));
  workshop.shared.set(key.text, { kind: "table", at: key, build: () => typeOnly({ kind: "table", table: table() }) });
  return table;
}

function declareDeck(workshop: Workshop, { key, value }: Pair): () => { deck: Deck; hands?: Hands } {
  workshop.checkFree(key);
  const keys = readKeys(value, KEYS.deck, workshop.problems);
  workshop.phrases.describe("decks", key, keys);
  const deck = once(key.text, () => readDeck(key, keys, workshop.problems));
  workshop.shared.set(key.text, { kind: "deck", at: key, build: () => typeOnly({ kind: "deck", deck: deck() }) });
  return () => ({ deck: deck(), hands: keys.hands && readHands(workshop, deck(), keys.hands) });
}

function declareFormula(workshop: Workshop, { key, value }: Pair): NamedFormula {
  const [, written = key.text, list] = /^([^(]*)\((.*)\)$/.exec(key.text) ?? [];
  const at = written === key.text ? key : { ...key, text: written.trim() };
  const parameters = list?.split(/[,;]/).map((parameter) => parameter.trim()) ?? [];
  workshop.checkFree(at);
  for (const parameter of parameters) checkName(scalar(parameter, key.place));
  const definition = readDefinition(workshop, "formulas", "step", { key: at, value });
  const { name, body } = definition;
  if (parameters.length === 0) workshop.formulas.set(name, definition);
  else {
    const syntax = once(name, () => syntaxOf(body, true));
    let isExpanding = false;
    const expand = (call: Span, compile: (body: Syntax) => Expression): Expression => {
      if (isExpanding) refuse("circular", { name }, { place: placeOf(call) });
      workshop.used.add(at);
      isExpanding = true;
      try {
        return compile(syntax());
      } finally {
        isExpanding = false;
      }
    };
    workshop.problems.attempt(syntax);
    workshop.templates.set(name, { at, parameters, expand });
  }
  return { name, key: definition.key, label: definition.label, parameters, text: formulaText(body, true) };
}

function declareSettings(
  workshop: Workshop,
  section: Tree | undefined,
  group: "situation" | "rulings",
): (() => Field)[] {
  const scope = scopeOutsideActions(workshop, "rulings");
  let count = 0;
  return workshop.each(section, (entry) => {
    workshop.checkFree(entry.key);
    const index = count++;
    const field = once(entry.key.text, () => readField(workshop, entry, group, index, scope));
    workshop.shared.set(entry.key.text, { kind: group, at: entry.key, build: (at) => settingOf(field(at), group, at) });
    return field;
  });
}

function declareStats(workshop: Workshop, sections: Sections): (() => Field)[] {
  const scope = scopeOutsideActions(workshop, "self");
  const declare = (entry: Pair, group: "stats" | "state"): void => {
    const { text: name, place } = entry.key;
    checkName(entry.key);
    if (COMBATANT_KEYS.some((key) => foldName(key) === foldName(name))) refuse("reserved-name", { name }, { place });
    if (workshop.stats.has(name)) refuse("name-taken", { name }, { place });
    const index = workshop.newIndex();
    workshop.stats.set(
      name,
      once(name, () => readField(workshop, entry, group, index, scope)),
    );
  };
  for (const group of ["stats", "state"] as const) workshop.each(sections[group], (entry) => declare(entry, group));
  if (!workshop.stats.has("hp")) declare(IMPLIED_HP, "stats");
  return [...workshop.stats.values()];
}

/** Declares every name first and builds afterwards, so that the sections may use each other in any order. */
export function declareNames(workshop: Workshop, sections: Sections): () => Declared {
  const tables = workshop.each(sections.tables, (entry) => declareTable(workshop, entry));
  const decks = workshop.each(sections.decks, (entry) => declareDeck(workshop, entry));
  const formulas = workshop.each(sections.formulas, (entry) => declareFormula(workshop, entry));
  const situation = declareSettings(workshop, sections.situation, "situation");
  const rulings = declareSettings(workshop, sections.rulings, "rulings");
  const stats = declareStats(workshop, sections);
  const built = <T>(builders: (() => T)[]): T[] => workshop.built(builders, (build) => build());
  return () => {
    const dealt = built(decks);
    return {
      formulas,
      tables: built(tables),
      decks: dealt.map(({ deck }) => deck),
      hands: dealt.flatMap(({ hands }) => hands ?? []),
      situation: built(situation),
      rulings: built(rulings),
      stats: built(stats),
    };
  };
}
