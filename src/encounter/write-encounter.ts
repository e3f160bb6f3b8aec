import { Document, isMap, isSeq, visit } from "yaml";
import { type Plain, toPlain, type Values } from "../formula/value.js";
import { wholeText } from "../rulebook/bases.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import type { Given } from "../rulebook/given.js";
import { printHitPoints } from "../rulebook/hit-points.js";
import type { Field, Rulebook } from "../rulebook/rulebook.js";
import { plainValues } from "../rulebook/sheet.js";
import { type CardsData, cardsData } from "./cards.js";
import { type Combatant, ENCOUNTER_FORMAT, type Encounter } from "./encounter.js";
import { type ConditionData, conditionData } from "./held-conditions.js";

type Stats = Record<string, Plain>;

/** A combatant as a file holds it: its own keys, and its stats beside them. */
export type CombatantData = {
  name: string;
  [key: string]: Plain | Stats | Record<string, Stats> | ConditionData[] | undefined;
};

/** An encounter as a file holds it. */
export interface EncounterData {
  format?: number;
  title?: string;
  /** A built-in id, a path, or a rulebook's own text. */
  rules: string;
  rulings?: Stats;
  /** The players' side, if it isn't the one listed first. */
  party?: string;
  combatants: CombatantData[];
  cards?: CardsData;
}

function withoutHoles<T extends object>(data: T): T {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as T;
}

/** The rulings or situation fields that differ from their defaults. */
export function changedSettings(fields: readonly Field[], values: Values): Stats {
  const differs = ({ index, default: usual }: Field): boolean => toPlain(values[index] ?? "") !== toPlain(usual ?? "");
  return plainValues(fields.filter(differs).map((field) => [field, values[field.index]]));
}

/** What format 1 has no keys for. */
function laterData({
  stats,
  full = new Map() as Given,
  conditions = [],
  isPastChecks,
}: Combatant): Partial<CombatantData> {
  const spent = [...full].filter(
    ([field, value]) => toPlain(value) !== toPlain(stats.get(field) ?? field.default ?? ""),
  );
  return {
    ...(spent.length > 0 && { full: plainValues(spent) }),
    ...(isPastChecks && { pastChecks: true }),
    ...(conditions.length > 0 && { conditions: conditions.map(conditionData) }),
  };
}

export function combatantData(combatant: Combatant): CombatantData {
  const { name, side, stats, weapons, wields, fullHp, hpRoll, hidden, notes } = combatant;
  const values = plainValues(stats);
  return withoutHoles({
    name,
    side,
    ...values,
    hp: hpRoll ? printHitPoints(values.hp, hpRoll) : values.hp,
    fullHp: fullHp === undefined ? undefined : toPlain(fullHp),
    ...laterData(combatant),
    hidden: hidden || undefined,
    notes,
    weapons:
      weapons.length > 0
        ? Object.fromEntries(weapons.map((weapon) => [weapon.name, plainValues(weapon.stats)]))
        : undefined,
    wields,
  });
}

/** An entry that stands for `count` combatants. */
export function entryData(combatant: Combatant, count: number | undefined): CombatantData {
  const { name, side, ...rest } = combatantData(combatant);
  return withoutHoles({ name, side, count, ...rest });
}

/** The reverse of writing out a `count`: `Orc 1` to `Orc 3` are one entry again, while they are still alike. */
export function countedData(combatants: readonly Combatant[]): CombatantData[] {
  const likeness = (combatant: Combatant): string => JSON.stringify(combatantData({ ...combatant, name: "" }));
  const runs: { first: Combatant; stem?: string; count: number }[] = [];
  for (const combatant of combatants) {
    const run = runs.at(-1);
    const isNext = run?.stem !== undefined && combatant.name === `${run.stem} ${run.count + 1}`;
    if (isNext && likeness(combatant) === likeness(run.first)) run.count++;
    else runs.push({ first: combatant, stem: /^(.+) 1$/.exec(combatant.name)?.[1], count: 1 });
  }
  return runs.map(({ first, stem, count }) =>
    stem !== undefined && count > 1 ? entryData({ ...first, name: stem }, count) : combatantData(first),
  );
}

/** The id of a built-in rulebook, and the whole text of any other. */
export function portableRules({ id, source }: Rulebook): string {
  return BUILT_IN.get(id)?.text === source.text ? id : wholeText(source);
}

/** The oldest format that holds them, so that an older release reads whatever it can. */
export function formatOf(combatants: readonly Combatant[]): number {
  return combatants.some((combatant) => combatant.hpRoll || Object.keys(laterData(combatant)).length > 0) ? 2 : 1;
}

export function encounterData(encounter: Encounter, rules = portableRules(encounter.rulebook)): EncounterData {
  const rulings = changedSettings(encounter.rulebook.rulings, encounter.rulings);
  const { combatants, piles = {} } = encounter;
  const party = combatants.findIndex(({ side }) => side === encounter.party) > 0 ? encounter.party : undefined;
  const cards = Object.keys(piles).length > 0 ? cardsData(piles) : undefined;
  return withoutHoles({
    format: party !== undefined || cards ? ENCOUNTER_FORMAT : formatOf(combatants),
    title: encounter.title,
    rules,
    rulings: Object.keys(rulings).length > 0 ? rulings : undefined,
    party,
    combatants: combatants.map(combatantData),
    cards,
  });
}

/** Valid YAML without quotes too, but our reader would take it for a split formula, a stray space or a merge. */
const NEEDS_QUOTES = /^<<$|^(?!.*\n).*[(\u00a0]/;

/** YAML with one line a combatant, except those that carry weapons or several lines of notes. */
export function printEncounter(data: EncounterData): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  const combatants = document.get("combatants");
  for (const item of isSeq(combatants) ? combatants.items : [])
    if (isMap(item)) item.flow = !item.has("weapons") && !String(item.get("notes")).includes("\n");
  visit(document, {
    Scalar: (_, node) => {
      if (typeof node.value === "string" && NEEDS_QUOTES.test(node.value)) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0 });
}
