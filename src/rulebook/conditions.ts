import { entriesOf, itemsOf, type Keyed, readKeys, readOneOf, readYesNo, textIn } from "../document/read.js";
import { type Pair, scalar, type Tree } from "../document/tree.js";
import { asBoolean } from "../formula/coerce.js";
import { BOOLEAN, NUMBER } from "../formula/expression.js";
import { logic, not } from "../formula/operators.js";
import { problem, refuse } from "../problem/problem.js";
import { formulaText } from "./cases.js";
import { KEYS } from "./keys.js";
import { blankOf, memoryType } from "./memories.js";
import { once } from "./once.js";
import type { Field, Formula } from "./parts/field.js";
import { type Condition, FATES, MISHAPS, type Mishap } from "./parts/fight.js";
import { impliedName } from "./phrases.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { checkName, impliedField, type Workshop } from "./workshop.js";
import type { Written } from "./written.js";

function readEnding(tree: Tree): Mishap {
  const turns = /^\d+/.exec(textIn(tree))?.[0];
  if (turns === undefined) return readOneOf(tree, MISHAPS);
  return refuse("expected-mapping", {}, { place: tree.place, suggestion: `{ turns: ${turns} }` });
}

function declareCondition(workshop: Workshop, { key: at, value }: Pair, written: () => readonly Written[]): void {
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
    const type = memoryType(workshop, named.name, formula, written());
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
      remembers: memories.map((memory) => ({ ...memoryOf(memory), text: formulaText(memory.value, true) })),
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
export function declareConditions(
  workshop: Workshop,
  sections: Keyed<"conditions" | "falls">,
  written: () => readonly Written[],
): () => Formula<boolean> {
  workshop.each(sections.conditions, (entry) => declareCondition(workshop, entry, written));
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
