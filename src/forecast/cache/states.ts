import { toFloat } from "../../chance/number.js";
import type { Setting } from "../../combat/battlefield.js";
import type { Adjustment } from "../../combat/combat.js";
import type { InPlay } from "../../combat/in-play.js";
import { adjusted } from "../../combat/timers.js";
import { changed, withStats } from "../../encounter/changes.js";
import { type Combatant, uncheckedSheetOf } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import { type Change, changedSheet, type Result } from "../../resolve/change.js";
import { ALLY, ATTACKER, TARGET } from "../../rulebook/parts/action.js";
import type { Field } from "../../rulebook/parts/field.js";
import { hitPoints } from "../../rulebook/sheet.js";
import { changesKey, keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";
import type { Look, Looks } from "./looks.js";

/** What happens to one combatant: the number of a list of changes, or of an adjustment. */
export type Shift = number;
export const UNCHANGED: Shift = 0;

/** With dice of many more results than this, a state would seldom meet the same shift twice. */
const MOST_SHIFTS_A_STATE = 500;

/** What one attempt does, without what can matter to nothing. */
export interface Impact extends Pick<Result, "changes" | "carried"> {
  readonly attacker: Shift;
  readonly target: Shift;
  readonly ally: Shift;
  /** On one who has two of the roles, the order of the changes could matter. */
  readonly isTangled: boolean;
  /** See `Gists`. It is 0 until someone asks. */
  gist: number;
}

/** All about a state but its stats. */
interface Guise {
  /** Combatants who are alike in all that is read and never changes are of one kind, and share their states. */
  readonly kind: number;
  /** Names the kind and the weapon in hand. */
  readonly build: string;
  /** Names the conditions too, and how the weapons are. */
  readonly key: string;
  /** Names the conditions alone, and is empty without any. */
  readonly conditions: string;
  readonly hasTimers: boolean;
  /** It has several weapons, and may take another in hand. */
  readonly canRearm: boolean;
  readonly combatant: Combatant;
  /** The stats in which states of this guise differ. */
  readonly stats: readonly Field[];
}

/** How a combatant can be at some moment. There is one object for each, so it can remember what follows from it. */
export class State {
  readonly guise: Guise;
  readonly sheet: Sheet;
  readonly hp: number;
  readonly look: Look;
  /** By shift: the state that it leads to. */
  readonly after: State[] = [];
  /** See `Gists`. It is 0 until someone asks. */
  gist = 0;
  #combatant: Combatant | undefined;

  constructor(guise: Guise, sheet: Sheet, hp: number, look: Look) {
    this.guise = guise;
    this.sheet = sheet;
    this.hp = hp;
    this.look = look;
  }

  get combatant(): Combatant {
    if (this.#combatant) return this.#combatant;
    const { combatant, stats } = this.guise;
    this.#combatant = withStats(
      combatant,
      stats.map((field) => [field, this.sheet.values[field.index]]),
    );
    return this.#combatant;
  }
}

function isStat({ group }: Field): boolean {
  return group === "stats" || group === "state";
}

/** The states that have been met so far, and the ways between them. */
export class States {
  /** The indexes of the stats that can change and that something reads. No other makes a new state. */
  readonly tracked: readonly number[];
  readonly #setting: Setting;
  readonly #looks: Looks;
  readonly #footprint: Footprint;
  readonly #choosesWeapons: boolean;
  readonly #stats: readonly Field[];
  readonly #steady: readonly number[];
  readonly #kinds = new Map<string, number>();
  readonly #states = new Map<string, State>();
  readonly #shifts = new Map([[changesKey([]), UNCHANGED]]);
  readonly #impacts = new Map<string, Impact>();
  /** By shift. */
  readonly #meanings: (readonly Change[] | Adjustment)[] = [[]];

  /** `alsoRead` are fields that the forecast itself reads. */
  constructor(setting: Setting, inPlay: InPlay, alsoRead: Iterable<number>, looks: Looks, footprint: Footprint) {
    const { fields, hp } = setting.rulebook;
    const read = new Set([...inPlay.reads, inPlay.standing, alsoRead].flatMap((each) => [...each]));
    if (hp.stopsAtFull) read.add(hp.stopsAtFull.index);
    this.#setting = setting;
    this.#looks = looks;
    this.#footprint = footprint;
    this.#choosesWeapons = inPlay.choosesWeapons;
    this.#stats = fields.filter((field) => isStat(field) && read.has(field.index) && inPlay.changing.has(field.index));
    this.#steady = [...read].filter((field) => !inPlay.changing.has(field));
    this.tracked = this.#stats.map(({ index }) => index);
  }

  /** The combatant must have been `enlisted`. Its reminders are left behind. */
  stateOf(given: Combatant): State {
    const { conditions } = this.#setting.rulebook;
    const held = given.conditions?.filter(({ name }) => conditions.some((condition) => condition.name === name));
    const combatant = { ...given, conditions: held };
    const key = this.#armings(combatant).map(
      ([wields, sheet]) =>
        `${wields} ${keyOf(sheet.values, this.#steady)} ${this.#steady.map((at) => sheet.given?.has(at))}`,
    );
    return this.#enter(
      remembered(this.#kinds, key.join(), () => this.#kinds.size),
      combatant,
    );
  }

  /** The sheet may differ from the guise's own only in tracked stats. */
  withSheet(guise: Guise, sheet: Sheet): State {
    return remembered(this.#states, guise.key + keyOf(sheet.values, this.tracked), () => {
      this.#footprint.add(20 + sheet.values.length);
      const hp = toFloat(hitPoints(this.#setting.rulebook, sheet));
      return new State(guise, sheet, hp, this.#looks.find(guise.build, sheet, guise.hasTimers));
    });
  }

  /** Works out `state.after[shift]`. */
  follow(state: State, shift: Shift): State {
    const after = this.#after(state, this.#meanings[shift] as readonly Change[] | Adjustment);
    return shift < MOST_SHIFTS_A_STATE ? this.#footprint.store(state.after, shift, after) : after;
  }

  /** The changes that can matter. A wound always can, since rules may react to it. */
  telling(changes: readonly Change[]): Change[] {
    return changes.filter(
      ({ effect: { field, operator }, amount }) =>
        (operator === "=" || amount !== 0) && (field === this.#setting.rulebook.hp || this.#isKept(field)),
    );
  }

  impactOf({ changes: all, carried }: Pick<Result, "changes" | "carried">): Impact {
    const changes = this.telling(all);
    const on = (role: number): Shift => this.shiftOf(changes.filter(({ effect }) => effect.sheet === role));
    const isTangled = changes.some(({ effect }) =>
      changes.some(({ effect: other }) => other.sheet !== effect.sheet && other.field === effect.field),
    );
    return { attacker: on(ATTACKER), target: on(TARGET), ally: on(ALLY), isTangled, changes, carried, gist: 0 };
  }

  /** One object serves all the results that come to the same, in any weighing. */
  sharedImpactOf(result: Pick<Result, "changes" | "carried">): Impact {
    const { carried } = result;
    const changes = this.telling(result.changes);
    return remembered(this.#impacts, changesKey(changes) + (carried ? JSON.stringify(carried) : ""), () => {
      this.#footprint.add(6 * changes.length);
      return this.impactOf({ changes, carried });
    });
  }

  /** The changes are all for one combatant. */
  shiftOf(changes: readonly Change[]): Shift {
    const kept = changes.filter(({ effect }) => this.#isKept(effect.field));
    return kept.length === 0 ? UNCHANGED : this.#shiftFor(changesKey(kept), kept);
  }

  shiftOfAdjustment(adjustment: Adjustment): Shift {
    return this.#shiftFor(adjustment.do === "age" ? "age" : JSON.stringify({ ...adjustment, who: 0 }), adjustment);
  }

  #isKept(field: Field): boolean {
    return !isStat(field) || this.tracked.includes(field.index);
  }

  #shiftFor(key: string, meaning: readonly Change[] | Adjustment): Shift {
    return remembered(this.#shifts, key, () => {
      this.#footprint.add(10);
      return this.#meanings.push(meaning) - 1;
    });
  }

  #after(state: State, meaning: readonly Change[] | Adjustment): State {
    const { guise, sheet } = state;
    if ("kind" in meaning) return this.#enter(guise.kind, adjusted(this.#setting.rulebook, state.combatant, meaning));
    return !guise.canRearm && meaning.every(({ effect }) => isStat(effect.field))
      ? this.withSheet(guise, meaning.reduce(changedSheet, sheet))
      : this.#enter(guise.kind, changed(this.#setting, state.combatant, meaning, sheet));
  }

  /** Its sheet with each weapon that it may come to hold. */
  #armings(combatant: Combatant): [string, Sheet][] {
    if (!this.#choosesWeapons || combatant.weapons.length === 0)
      return [["", uncheckedSheetOf(this.#setting, combatant)]];
    const names = [undefined, ...combatant.weapons.map(({ name }) => name)];
    return names.map((wields) => [
      JSON.stringify(wields ?? null),
      uncheckedSheetOf(this.#setting, { ...combatant, wields }),
    ]);
  }

  #enter(kind: number, combatant: Combatant): State {
    const { conditions = [], weapons, wields } = combatant;
    const canRearm = this.#choosesWeapons && weapons.length > 0;
    const build = canRearm ? `${kind} ${JSON.stringify(wields)}` : String(kind);
    const held = conditions
      .map(({ name, ends, remembers }) =>
        JSON.stringify([name, remembers, ends && [ends.rounds, ends.at, ends.turnOf, ends.isNew]]),
      )
      .sort();
    const gear = canRearm ? this.#armings(combatant).map(([, sheet]) => keyOf(sheet.values, this.tracked)) : [];
    const key = `${build} ${held} ${gear} `;
    const hasTimers = conditions.some(({ ends }) => ends);
    const guise = {
      kind,
      build,
      key,
      conditions: held.join(),
      hasTimers,
      canRearm,
      combatant,
      stats: this.#stats,
    };
    this.#footprint.add(4 * combatant.stats.size);
    return this.withSheet(guise, uncheckedSheetOf(this.#setting, combatant));
  }
}
