import { entriesOf, itemsOf, type Keyed, readKeys, readOneOf, readYesNo, textIn } from "../document/read.js";
import { type Entry, scalar, type Tree } from "../document/tree.js";
import { asBoolean, asValue } from "../formula/coerce.js";
import { BOOLEAN, NUMBER } from "../formula/expression.js";
import { constantDice } from "../formula/notation.js";
import { logic, not } from "../formula/operators.js";
import type { ValueType } from "../formula/table.js";
import type { Value } from "../formula/value.js";
import { problem, refuse, unlessRefused } from "../problem/problem.js";
import { formulaText } from "./cases.js";
import { KEYS } from "./keys.js";
import { once } from "./once.js";
import { impliedName } from "./phrases.js";
import { type Condition, FATES, type Field, type Formula, MISHAPS, type Mishap, type Named } from "./rulebook.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { SlotTable } from "./slots.js";
import { checkName, type Workshop } from "./workshop.js";

/** A value that tohit keeps on every sheet by itself. */
function impliedField(named: Named, index: number, rest: Pick<Field, "type"> & Partial<Field>): Field {
  const flags = { allowsFractions: true, isOptional: true, isMain: false, isPerWeapon: false };
  return { ...named, ...flags, group: "implied", index, headings: [], ...rest };
}

/** What a memory is before its condition is gained, and where a game master sets it with nothing to remember. */
function blankOf(type: ValueType): Value | undefined {
  if (type.kind === "word") return [...type.words][0];
  if (type.kind === "dice") return constantDice(0);
  return type.kind === "number" ? 0 : type.kind === "boolean" ? false : undefined;
}

/** A memory that names an action's own roll or step has its type only in that action. It is taken for a number. */
function memoryType(workshop: Workshop, tree: Tree): ValueType {
  const read = unlessRefused(() => readFormula(tree, new SlotTable(workshop, []).scope, asValue, true));
  return (read?.expression.type as ValueType | undefined) ?? NUMBER;
}

function readEnding(tree: Tree): Mishap {
  const turns = /^\d+/.exec(textIn(tree))?.[0];
  if (turns === undefined) return readOneOf(tree, MISHAPS);
  return refuse("expected-mapping", {}, { place: tree.place, suggestion: `{ turns: ${turns} }` });
}

function declareCondition(workshop: Workshop, { key: at, value }: Entry): void {
  const { problems } = workshop;
  checkName(at);
  if (workshop.stats.has(at.text)) refuse("name-taken", { name: at.text }, { place: at.place });
  const keys = readKeys(value, KEYS.condition, problems);
  const ends = readKeys(keys.ends?.kind === "mapping" ? keys.ends : undefined, KEYS.ends, problems);
  if (ends.rolls && !ends.save) problems.add(problem("missing-key", { name: "save" }, { place: keys.ends?.place }));
  const named = workshop.phrases.describe("conditions", at, keys);
  const memories = entriesOf(keys.remembers).map((entry) => ({ ...entry, index: workshop.newIndex() }));
  const [index, clockIndex] = [workshop.newIndex(), workshop.newIndex()];
  const field = once(named.name, (): Field => {
    const computed = keys.is && readFormula(keys.is, scopeOutsideActions(workshop, "self"), asBoolean);
    return impliedField(named, index, {
      type: BOOLEAN,
      group: "conditions",
      ...(computed ? { computed } : { default: false }),
    });
  });
  const memoryOf = ({ key, value: formula, index: own }: (typeof memories)[number]): Field => {
    checkName(key);
    const type = memoryType(workshop, formula);
    return impliedField(workshop.phrases.describe(`${named.key}.remembers`, key, {}), own, {
      type,
      default: blankOf(type),
    });
  };
  const build = once(
    named.name,
    (): Condition => ({
      ...named,
      field: field(),
      remembers: memories.map(memoryOf),
      acts: keys.acts ? readYesNo(keys.acts) : true,
      means: keys.means && readOneOf(keys.means, FATES),
      ends: {
        turns: ends.turns && formulaText(ends.turns),
        of: ends.of ? readOneOf(ends.of, ["self", "attacker"]) : "self",
        clock: impliedField(impliedName("turns"), clockIndex, { type: NUMBER }),
        at: ends.at ? readOneOf(ends.at, ["start", "end"]) : "end",
        // `ends: hurt` is short for `ends: { on: hurt }`.
        on: itemsOf(keys.ends?.kind === "mapping" ? ends.on : keys.ends).map(readEnding),
      },
    }),
  );
  workshop.conditions.set(named.name, { keys, ends, field, build });
}

function standsField(workshop: Workshop, index: number, falls: () => Formula<boolean>): Field {
  const scope = scopeOutsideActions(workshop, "self");
  const keeping = [...workshop.conditions].filter(([, { keys }]) => keys.means);
  const reasons = keeping.map(([name]) => readFormula(scalar(`self.${name}`), scope, asBoolean).expression);
  const expression = not(reasons.reduce((a, b) => logic("or", a, b), falls().expression));
  return impliedField(impliedName("stands"), index, { type: BOOLEAN, computed: { expression, text: "" } });
}

/** Declares the conditions, and what every sheet has. The stats must be declared first. Gives when a combatant falls. */
export function declareConditions(workshop: Workshop, sections: Keyed<"conditions" | "falls">): () => Formula<boolean> {
  workshop.each(sections.conditions, (entry) => declareCondition(workshop, entry));
  const falls = once("falls", () =>
    readFormula(sections.falls ?? scalar("self.hp <= 0"), scopeOutsideActions(workshop, "self"), asBoolean),
  );
  const fullHp = impliedField(impliedName("fullHp"), workshop.newIndex(), { type: NUMBER });
  const standsIndex = workshop.newIndex();
  workshop.implied.set("fullHp", () => fullHp);
  workshop.implied.set(
    "stands",
    once("stands", () => standsField(workshop, standsIndex, falls)),
  );
  return falls;
}
