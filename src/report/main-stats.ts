import { toPlain } from "../formula/value.js";
import { type Moment, rulesOf } from "../journal/fight.js";
import type { FightRules } from "../journal/fighter.js";
import type { Fighter } from "../journal/state.js";
import { leadingStats } from "../rulebook/leading-stats.js";
import type { Field } from "../rulebook/parts/field.js";
import type { Wording } from "./wording.js";

/** By the kind of creature, since a long list has few kinds. */
const known = new WeakMap<FightRules, Map<string, readonly Field[]>>();

/** The main stats that the rules read of this fighter, then the numbers and dice that stand in for those they don't. */
function fieldsOf(rules: FightRules, fighter: Fighter): readonly Field[] {
  const { rulebook, rulings } = rules;
  const stats = { ...fighter.stats, ...fighter.weapons.find(({ name }) => name === fighter.wields)?.stats };
  const kind = JSON.stringify(
    Object.entries(stats).map(([name, value]) => (typeof value === "number" ? name : [name, value])),
  );
  const byKind = known.get(rules) ?? new Map<string, readonly Field[]>();
  known.set(rules, byKind);
  if (!byKind.has(kind)) {
    const { stats: own, weapons } = rules.combatant(fighter);
    const given = new Map([...own, ...(weapons.find(({ name }) => name === fighter.wields)?.stats ?? [])]);
    const leading = leadingStats(rulebook, given, rulings).filter((field) => field !== rulebook.hp);
    const isMeasure = (field: Field): boolean => given.has(field) && !["word", "boolean"].includes(field.type.kind);
    byKind.set(kind, [
      ...leading.filter(({ isMain }) => isMain),
      ...leading.filter((each) => !each.isMain && isMeasure(each)),
    ]);
  }
  return byKind.get(kind) ?? [];
}

/** What a row shows of a fighter at a glance. A word that is the default, such as no shield, is left out. */
export function mainStatsOf(wording: Wording, moment: Moment, fighter: Fighter): { label: string; value: string }[] {
  const rules = rulesOf(moment);
  return fieldsOf(rules, fighter).flatMap((field) => {
    const value = rules.stat(fighter, field);
    const isUsualWord = (field.type.kind === "word" || field.type.kind === "boolean") && value === field.default;
    return value === undefined || isUsualWord
      ? []
      : { label: wording.label(field.key), value: wording.value(toPlain(value), field) };
  });
}
