import type { Num } from "../chance/number.js";
import { seen } from "../combat/plain-battlefield.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import type { Combatant, HeldCondition, RulesInForce } from "../encounter/encounter.js";
import type { Sheet } from "../formula/frame.js";
import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { inContext, unlessRefused } from "../problem/problem.js";
import { FieldReader, type Given, type Synonyms } from "../rulebook/given.js";
import type { Condition, Fate, Field, Rulebook } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";
import { fateOf, hitPoints, plainValues, statValue } from "../rulebook/sheet.js";
import { parseValue } from "../rulebook/values.js";
import type { Fighter, FightState, StoredStats } from "./state.js";

/** Values by name as a person or a program gives them. `null` or an empty text stands for none. */
export type GivenStats = Readonly<Record<string, Plain | null | undefined>>;

/** A rulebook under one set of rulings: it turns stored fighters into combatants, and reads what is given for them. */
export class FightRules implements RulesInForce {
  readonly rulebook: Rulebook;
  readonly synonyms: Synonyms | undefined;
  readonly reader: FieldReader;
  readonly rulings: Values;
  readonly #combatants = new WeakMap<Fighter, Combatant>();

  constructor(rulebook: Rulebook, rulings: StoredStats, synonyms?: Synonyms) {
    this.rulebook = rulebook;
    this.synonyms = synonyms;
    this.reader = new FieldReader(rulebook, synonyms);
    this.rulings = this.reader.settings("rulings", treeOf(rulings));
  }

  given(stats: GivenStats): Given {
    return this.reader.readEntries("stats", entriesOf(treeOf(stats)));
  }

  /** Without the timers of its conditions, which only the whole state can tell. */
  combatant(fighter: Fighter): Combatant {
    const combatant = this.#combatants.get(fighter) ?? inContext({ within: fighter.name }, () => this.#read(fighter));
    this.#combatants.set(fighter, combatant);
    return combatant;
  }

  sheet(fighter: Fighter): Sheet {
    return seen(this, this.combatant(fighter)).sheet;
  }

  isStanding(fighter: Fighter): boolean {
    return seen(this, this.combatant(fighter)).stands;
  }

  /** A stat that can't be worked out, as off the end of a table, has no value. */
  stat(fighter: Fighter, field: Field): Value | undefined {
    return unlessRefused(() => statValue(this.sheet(fighter), field, this.rulings));
  }

  /** `undefined` for one who stands. */
  fate(fighter: Fighter): Fate | undefined {
    if (this.isStanding(fighter)) return undefined;
    return unlessRefused(() => fateOf(this.rulebook, this.sheet(fighter), this.rulings)) ?? "down";
  }

  /** Those that it holds, then those that follow from its stats. */
  conditions(fighter: Fighter): Fighter["conditions"] {
    const derived = derivedConditions(this, this.sheet(fighter)).filter(
      (name) => !fighter.conditions.some((held) => held.name === name),
    );
    return [...fighter.conditions, ...derived.map((name) => ({ name }))];
  }

  hp(fighter: Fighter): Num {
    return hitPoints(this.rulebook, this.sheet(fighter));
  }

  fullHp(fighter: Fighter): Num {
    return this.combatant(fighter).fullHp as Num;
  }

  #read(fighter: Fighter): Combatant {
    const { name, side, hidden, notes, wields, full } = fighter;
    const stored = (stats: StoredStats): Given => this.reader.readStored(entriesOf(treeOf(stats)));
    return {
      ...{ name, side, hidden, notes, wields },
      stats: stored(fighter.stats),
      fullHp: parseValue({ ...this.rulebook.hp, range: undefined }, treeOf(fighter.fullHp)) as Num,
      full: full && stored(full),
      weapons: fighter.weapons.map((weapon) => ({ name: weapon.name, stats: stored(weapon.stats) })),
      conditions: fighter.conditions.map((held) => ({ name: held.name, remembers: held.remembers })),
    };
  }
}

/** The names of the conditions that a sheet has by their formulas. */
export function derivedConditions({ rulebook, rulings }: RulesInForce, sheet: Sheet): string[] {
  const holds = ({ field }: Condition): boolean =>
    unlessRefused(() => field.computed?.expression.run(frameOf(sheet, rulings))) === true;
  return rulebook.conditions.filter(holds).map(({ name }) => name);
}

/** A stored timer names a round and a fighter's id, and a combatant's counts from `round` and names a name. */
export function withTimersOf(
  fighter: Fighter,
  combatant: Combatant,
  { fighters }: FightState,
  round: number,
): Combatant {
  if (!fighter.conditions.some(({ ends }) => ends)) return combatant;
  const conditions = fighter.conditions.map(({ ends, ...held }): HeldCondition => {
    if (!ends) return held;
    const turnOf = ends.turnOf === fighter.id ? undefined : fighters[ends.turnOf]?.name;
    return { ...held, ends: { rounds: Math.max(0, ends.round - round), turnOf, at: ends.at, isNew: ends.isNew } };
  });
  return { ...combatant, conditions };
}

/** The reverse of reading a fighter. `idOf` gives the id of whoever's turn a timer waits for. */
export function storedForm(
  combatant: Combatant,
  round: number,
  idOf: (name: string | undefined) => number,
): Omit<Fighter, "id" | "mark"> {
  const { name, side, hidden, notes, wields, stats, weapons, fullHp, full, conditions = [] } = combatant;
  return {
    ...{ name, side, hidden, notes, wields },
    stats: plainValues(stats),
    fullHp: toPlain(fullHp as Num),
    full: full && plainValues(full),
    weapons: weapons.map((weapon) => ({ name: weapon.name, stats: plainValues(weapon.stats) })),
    conditions: conditions.map(({ name: held, ends, remembers }) => ({
      name: held,
      ...(ends && {
        ends: {
          round: round + ends.rounds,
          turnOf: idOf(ends.turnOf),
          at: ends.at,
          ...(ends.isNew && { isNew: true }),
        },
      }),
      ...(remembers && { remembers }),
    })),
  };
}
