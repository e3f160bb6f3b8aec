import type { Num } from "../chance/number.js";
import { WAITING } from "../combat/order.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import type { Combatant } from "../encounter/encounter.js";
import type { Sheet } from "../formula/frame.js";
import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { inContext } from "../problem/problem.js";
import { FieldReader, type Given, type Synonyms } from "../rulebook/given.js";
import type { Field, Rulebook } from "../rulebook/rulebook.js";
import { changingFields, checkSheet, fillSheet, hasFallen, hitPoints, plainValues } from "../rulebook/sheet.js";
import { readValue } from "../rulebook/values.js";
import type { Fighter, Stats } from "./state.js";

/** Values by name as a person or a program gives them. `null` or an empty text stands for none. */
export type GivenStats = Readonly<Record<string, Plain | null | undefined>>;

function withValue(stats: Stats, name: string, value: Value | undefined): Stats {
  const { [name]: _, ...others } = stats;
  return value === undefined ? others : { ...stats, [name]: toPlain(value) };
}

/** A rulebook under one set of rulings: it turns stored fighters into what the rules can read, and back. */
export class FightRules {
  readonly rulebook: Rulebook;
  readonly synonyms: Synonyms | undefined;
  readonly reader: FieldReader;
  readonly rulings: Values;
  readonly #sheets = new WeakMap<Fighter, Sheet>();

  constructor(rulebook: Rulebook, rulings: Stats, synonyms?: Synonyms) {
    this.rulebook = rulebook;
    this.synonyms = synonyms;
    this.reader = new FieldReader(rulebook, synonyms);
    this.rulings = this.reader.settings("rulings", treeOf(rulings));
  }

  given(stats: GivenStats): Given {
    return this.reader.readEntries("stats", entriesOf(treeOf(stats)));
  }

  #stored(stats: Stats): Given {
    return this.reader.readStored(entriesOf(treeOf(stats)));
  }

  /** Its own stats, under those of the weapon in hand. A fight may take it where the rulebook's checks wouldn't. */
  sheet(fighter: Fighter): Sheet {
    let sheet = this.#sheets.get(fighter);
    if (!sheet) {
      const weapon = fighter.weapons.find(({ name }) => name === fighter.wields);
      const given = inContext({ within: fighter.name }, () => this.#stored({ ...fighter.stats, ...weapon?.stats }));
      sheet = fillSheet(this.rulebook, fighter.name, given, this.rulings);
      this.#sheets.set(fighter, sheet);
    }
    return sheet;
  }

  check(fighter: Fighter): void {
    for (const wields of new Set([fighter.wields, ...fighter.weapons.map(({ name }) => name)])) {
      checkSheet(this.rulebook, this.sheet({ ...fighter, wields }), this.rulings);
    }
  }

  isStanding(fighter: Fighter): boolean {
    return !hasFallen(this.rulebook, this.sheet(fighter), this.rulings);
  }

  hp(fighter: Fighter): Num {
    return hitPoints(this.rulebook, this.sheet(fighter));
  }

  fullHp(fighter: Fighter): Num {
    return readValue({ ...this.rulebook.hp, range: undefined }, treeOf(fighter.fullHp)) as Num;
  }

  /** A value goes to the weapon in hand if that has the stat, or keeps such state. `undefined` restores the default. */
  withStat(fighter: Fighter, field: Field, value: Value | undefined): Fighter {
    const held = fighter.weapons.findIndex(({ name }) => name === fighter.wields);
    const weapon = fighter.weapons[held];
    if (!weapon || !(field.isPerWeapon || Object.hasOwn(weapon.stats, field.name))) {
      return { ...fighter, stats: withValue(fighter.stats, field.name, value) };
    }
    return {
      ...fighter,
      weapons: fighter.weapons.with(held, { ...weapon, stats: withValue(weapon.stats, field.name, value) }),
    };
  }

  /** For one attempt only. */
  withOverrides(fighter: Fighter, overrides: GivenStats | undefined): Fighter {
    const given = inContext({ within: fighter.name }, () => this.given(overrides ?? {}));
    return [...given].reduce((changed, [field, value]) => this.withStat(changed, field, value), fighter);
  }

  enlist({ name, side, hidden, notes, stats, weapons, wields, fullHp }: Combatant, id: number): Fighter {
    const listed: Fighter = {
      id,
      name,
      side,
      hidden,
      notes,
      stats: plainValues(stats),
      fullHp: 0,
      weapons: weapons.map((weapon) => ({ name: weapon.name, stats: plainValues(weapon.stats) })),
      wields,
      conditions: [],
      mark: WAITING,
    };
    const { values } = this.sheet(listed);
    // A default that follows other stats must not go on following them once blows have changed it.
    const fixed = changingFields(this.rulebook).filter((field) => field === this.rulebook.hp || field.computed);
    const fighter = fixed.reduce((changed, field) => this.withStat(changed, field, values[field.index]), listed);
    return { ...fighter, fullHp: toPlain(fullHp ?? this.hp(listed)) };
  }

  /** As an encounter would describe it, wounds and all. */
  combatant(fighter: Fighter): Combatant {
    const { name, side, hidden, notes, wields } = fighter;
    const fullHp = toPlain(this.hp(fighter)) === fighter.fullHp ? undefined : this.fullHp(fighter);
    const weapons = fighter.weapons.map((weapon) => ({ name: weapon.name, stats: this.#stored(weapon.stats) }));
    return { name, side, hidden, notes, wields, fullHp, weapons, stats: this.#stored(fighter.stats) };
  }
}
