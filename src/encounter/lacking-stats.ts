import type { Value } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { listNames } from "../problem/names.js";
import { type Problem, problem, problemsOf, unlessRefused } from "../problem/problem.js";
import { weigh } from "../resolve/weigh.js";
import { withDefaults } from "../rulebook/given.js";
import type { Field } from "../rulebook/rulebook.js";
import { statValue } from "../rulebook/sheet.js";
import { type Combatant, type Encounter, sheetOf, withEachWeapon } from "./encounter.js";

/** The first stat that an attack would ask for in vain, if the combatant met its own double. */
function firstLack(encounter: Encounter, combatant: Combatant, budget: Budget): Problem | undefined {
  const { rulebook, rulings } = encounter;
  try {
    const sheets = [sheetOf(encounter, combatant), sheetOf(encounter, combatant)];
    weigh(
      rulebook.attack,
      { rulebook, sheets, rulings, situation: withDefaults(rulebook.situation, new Map()) },
      budget,
    );
    return undefined;
  } catch (error) {
    return problemsOf(error).find(({ code }) => code === "missing-stat");
  }
}

/** Combatants that lack the same stats and have the same options take the same way through the rules. */
function likenessOf(encounter: Encounter, combatant: Combatant): string | undefined {
  const { rulebook, rulings } = encounter;
  const { stats, weapons } = combatant;
  const usual = (field: Field): Value | undefined =>
    field.defaultIf ? unlessRefused(() => statValue(sheetOf(encounter, combatant), field, rulings)) : field.default;
  const values = rulebook.stats.map((field) => weapons[0]?.stats.get(field) ?? stats.get(field) ?? usual(field));
  const isHad = ({ index, computed, defaultIf }: Field): boolean =>
    values[index] !== undefined || (computed !== undefined && !defaultIf);
  if (rulebook.stats.every(isHad)) return undefined;
  return JSON.stringify(values.map((value) => (typeof value === "number" || typeof value === "object" ? 0 : value)));
}

/** One warning for each stat that attacks need and some combatants lack, with any of their weapons. */
export function lackingStats(encounter: Encounter): Problem[] {
  const budget = new Budget();
  const lacks = new Map<string | undefined, Problem | undefined>([[undefined, undefined]]);
  const lacking = new Map<string, { lack: Problem; combatants: Set<Combatant> }>();
  for (const combatant of encounter.combatants) {
    for (const armed of withEachWeapon(combatant)) {
      const likeness = likenessOf(encounter, armed);
      if (!lacks.has(likeness)) lacks.set(likeness, firstLack(encounter, armed, budget));
      const lack = lacks.get(likeness);
      if (!lack) continue;
      const name = String(lack.args.name);
      lacking.set(name, { lack, combatants: (lacking.get(name)?.combatants ?? new Set()).add(combatant) });
    }
  }
  return [...lacking].map(([name, { lack, combatants }]) => {
    const all = [...combatants];
    const who = listNames(all.map((each) => each.name));
    return problem("lacking-stat", { name, who }, { place: all[0]?.place, note: lack.note, labels: lack.labels });
  });
}
