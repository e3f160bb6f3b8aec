import { compare } from "../chance/number.js";
import { changed, withStats } from "../encounter/changes.js";
import { type Combatant, type RulesInForce, uncheckedSheetOf } from "../encounter/encounter.js";
import type { Sheet } from "../formula/frame.js";
import type { Values } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import type { Change } from "../resolve/change.js";
import type { Scene } from "../resolve/scene.js";
import type { Given } from "../rulebook/given.js";
import { hitPoints, stands } from "../rulebook/sheet.js";
import type { Query } from "./analysis.js";
import { type Battlefield, type News, type Setting, sceneOn } from "./battlefield.js";
import { type Activity, type Adjustment, NOBODY } from "./combat.js";
import { adjusted } from "./timers.js";

const sheets = new WeakMap<Combatant, { readonly rulings: Values; readonly sheet: Sheet; readonly stands: boolean }>();

/** A combatant's sheet and whether it stands, worked out once. */
export function seen(rules: RulesInForce, combatant: Combatant): { readonly sheet: Sheet; readonly stands: boolean } {
  const { rulebook, rulings } = rules;
  const known = sheets.get(combatant);
  if (known?.rulings === rulings) return known;
  const sheet = uncheckedSheetOf(rules, combatant);
  // A `falls` that can't be worked out, as off the end of a table, must not make the whole fight unreadable.
  const found = {
    rulings,
    sheet,
    stands: unlessRefused(() => stands(rulebook, sheet, rulings)) ?? compare(hitPoints(rulebook, sheet), 0) > 0,
  };
  sheets.set(combatant, found);
  return found;
}

/** Holds the combatants themselves, and puts every query straight to the rules. The program attacks in the listed order. */
export class PlainBattlefield implements Battlefield {
  setting: Setting;
  tell?: (news: News) => void;
  /** Stats that differ for one action only, by combatant. The rules read them, and no change lands on them. */
  overrides: ReadonlyMap<number, Given> = new Map();
  /** Those whom the program doesn't go for. */
  isSpared: (attacker: number, other: number) => boolean = () => false;
  readonly #combatants: Map<number, Combatant>;

  /** The combatants must have been `enlisted`. */
  constructor(setting: Setting, combatants: Iterable<readonly [number, Combatant]>) {
    this.setting = setting;
    this.#combatants = new Map(combatants);
  }

  get listed(): number[] {
    return [...this.#combatants.keys()];
  }

  get sidesStanding(): number {
    return new Set(this.listed.filter((who) => this.isStanding(who)).map((who) => this.sideOf(who))).size;
  }

  get timed(): number[] {
    return this.listed.filter((who) => this.combatant(who).conditions?.some(({ ends }) => ends));
  }

  has(who: number): boolean {
    return this.#combatants.has(who);
  }

  combatant(who: number): Combatant {
    return this.#combatants.get(who) as Combatant;
  }

  sideOf(who: number): string {
    return this.combatant(who).side;
  }

  nameOf(who: number): string {
    return this.combatant(who).name;
  }

  isStanding(who: number): boolean {
    return seen(this.setting, this.combatant(who)).stands;
  }

  /** Without what holds for one action only. */
  ownSheet(who: number): Sheet {
    return seen(this.setting, this.combatant(who)).sheet;
  }

  sheet(who: number): Sheet {
    const stats = this.overrides.get(who);
    return stats ? uncheckedSheetOf(this.setting, withStats(this.combatant(who), stats)) : this.ownSheet(who);
  }

  sceneOf(activity: Activity): Scene {
    return sceneOn(this, this.setting, activity.attacker, activity.target, activity);
  }

  ask<T>(query: Query<T>, attacker: number, target: number, activity?: Activity): T {
    return query.answer(sceneOn(this, this.setting, attacker, target, activity));
  }

  enemy(who: number): number {
    return this.enemies(who, 1)[0] ?? NOBODY;
  }

  enemies(who: number, most: number): number[] {
    const isOpen = (other: number): boolean =>
      this.sideOf(other) !== this.sideOf(who) && this.isStanding(other) && !this.isSpared(who, other);
    return this.listed.filter(isOpen).slice(0, most);
  }

  put(who: number, combatant: Combatant): void {
    this.#combatants.set(who, combatant);
  }

  remove(who: number): void {
    this.#combatants.delete(who);
  }

  /** Lands changes on those who have the roles in `cast`. */
  land(cast: readonly number[], changes: readonly Change[]): void {
    for (const who of new Set(changes.map(({ effect }) => cast[effect.sheet] as number))) {
      const own = changes.filter(({ effect }) => cast[effect.sheet] === who);
      this.put(who, changed(this.setting, this.combatant(who), own, this.ownSheet(who)));
    }
  }

  adjust(adjustment: Adjustment): void {
    this.put(adjustment.who, adjusted(this.setting.rulebook, this.combatant(adjustment.who), adjustment));
  }
}
