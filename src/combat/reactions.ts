// What sets the rules off by themselves: a turn or a round beginning or ending, and things done to a combatant.

import { add, type Num } from "../chance/number.js";
import type { Timer } from "../encounter/encounter.js";
import type { Change } from "../resolve/change.js";
import { ALLY, ATTACKER, TARGET } from "../rulebook/parts/action.js";
import type { Mishap, Occasion } from "../rulebook/parts/fight.js";
import type { AnalysedAction, Analysis } from "./analysis.js";
import type { Battlefield } from "./battlefield.js";
import {
  type Activity,
  type Adjustment,
  type Aftermath,
  type Combat,
  hasActed,
  NOBODY,
  NONE,
  newActivity,
  type Task,
} from "./combat.js";
import { isInReach } from "./targets.js";
import { dueOn } from "./timers.js";

const NO_NAMES: readonly string[] = [];

export function newAftermath(who: number, hadFallen: boolean, rest: Partial<Aftermath> = {}): Aftermath {
  return { kind: "aftermath", who, source: NOBODY, hadFallen, lost: 0, regained: 0, gained: NO_NAMES, ...rest };
}

/** Puts what the rules do by themselves on a combat's agenda. */
export class Reactions {
  readonly #analysis: Analysis;
  readonly #battlefield: Battlefield;

  constructor(analysis: Analysis, battlefield: Battlefield) {
    this.#analysis = analysis;
    this.#battlefield = battlefield;
  }

  hasFallen(who: number): boolean {
    return !this.#battlefield.isStanding(who) && this.#battlefield.ask(this.#analysis.hasFallen, who, NOBODY);
  }

  /**
   * All the triggers of one occasion are asked before any of them happens, and then happen in the order written.
   * With `NOBODY`, the occasion is everyone's.
   */
  occur(agenda: Task[], occasion: Occasion, who: number, cause?: Aftermath, felled = false): void {
    const triggers = this.#analysis.triggers[occasion];
    for (let index = triggers.length - 1; index >= 0; index--) {
      const trigger = triggers[index] as AnalysedAction;
      if (trigger.trigger?.for === "side" || who === NOBODY) {
        for (const each of this.#subjects(trigger, cause).reverse()) this.#offer(agenda, trigger, each, cause, felled);
      } else this.#offer(agenda, trigger, who, cause, felled);
    }
  }

  /** Ends the conditions that are due at the start or the end of a combatant's turn, each after its triggers. */
  expire(agenda: Task[], turnOf: number, at: Timer["at"]): void {
    const battlefield = this.#battlefield;
    const { timed } = battlefield;
    for (let index = timed.length - 1; index >= 0; index--) {
      const who = timed[index] as number;
      const names = dueOn(battlefield, who, turnOf, at);
      if (!names) continue;
      agenda.push({ kind: "adjustment", who, do: "lose", names });
      for (const each of this.#analysis.triggers.expires.toReversed())
        if (names.includes(each.trigger?.of?.name ?? "")) this.#offer(agenda, each, who, undefined, false);
    }
  }

  /** Notes what an attempt did to each who took part. It reads nobody. */
  follow(agenda: Task[], activity: Activity, changes: readonly Change[]): void {
    if (!this.#analysis.hasAftermath || changes.length === 0) return;
    const { attacker, target, ally } = activity;
    if (ally !== NOBODY && ally !== target) this.#note(agenda, activity, ally, ALLY, changes);
    this.#note(agenda, activity, attacker, ATTACKER, changes);
    if (target !== NOBODY && target !== attacker) this.#note(agenda, activity, target, TARGET, changes);
  }

  react(combat: Combat, aftermath: Aftermath): void {
    const { who, lost, regained, hadFallen, mishap } = aftermath;
    const { agenda } = combat;
    const hasFallen = this.hasFallen(who);
    const felled = hasFallen && !hadFallen;
    const mishaps: Mishap[] = mishap ? [mishap] : [];
    if (hasFallen !== hadFallen) mishaps.push(felled ? "falls" : "rises");
    if (regained !== 0) mishaps.push("healed");
    if (lost !== 0) mishaps.push("hurt");
    for (const each of mishaps) if (each !== "fightEnd") this.occur(agenda, each, who, aftermath, felled);
    const held = this.#battlefield.combatant(who).conditions;
    if (!held || held.length === 0) return;
    const names = held.flatMap(({ name }) => (this.#endsBy(name, mishaps, aftermath) ? name : []));
    if (held.some(({ name, ends }) => ends?.isNew && !names.includes(name)))
      agenda.push(this.#timing(combat, aftermath));
    if (names.length > 0) agenda.push({ kind: "adjustment", who, do: "lose", names });
  }

  /** The wound that comes with a condition doesn't end it. */
  #endsBy(name: string, mishaps: readonly Mishap[], { gained }: Aftermath): boolean {
    const on = this.#analysis.rulebook.conditions.find((condition) => condition.name === name)?.ends.on;
    return mishaps.some((mishap) => on?.includes(mishap) && !(mishap === "hurt" && gained.includes(name)));
  }

  #timing(combat: Combat, { who, source }: Aftermath): Adjustment {
    const name = source === NOBODY || source === who ? undefined : this.#battlefield.nameOf(source);
    return {
      kind: "adjustment",
      who,
      do: "time",
      source: name,
      hasSourceActed: hasActed(combat, source),
      hasActed: hasActed(combat, who),
    };
  }

  #note(agenda: Task[], activity: Activity, who: number, role: number, changes: readonly Change[]): void {
    const { readsAmount, rulebook } = this.#analysis;
    let lost: Num = 0;
    let regained: Num = 0;
    let gained = NO_NAMES;
    let isTouched = false;
    for (const { effect, amount } of changes) {
      const { sheet, field, operator } = effect;
      if ((sheet === ATTACKER ? activity.attacker : sheet === TARGET ? activity.target : activity.ally) !== who)
        continue;
      isTouched = true;
      if (field === rulebook.hp && operator === "-=") lost = add(lost, amount as Num);
      if (field === rulebook.hp && operator === "+=") regained = add(regained, amount as Num);
      if (field.group === "conditions" && amount) gained = [...gained, field.name];
    }
    if (!isTouched) return;
    agenda.push({
      kind: "aftermath",
      who,
      source: activity.attacker,
      hadFallen: (activity.fallen & (1 << role)) !== 0,
      // Where no rule reads the amount, wounds of every size are one moment of a duel.
      lost: readsAmount ? lost : Number(lost !== 0),
      regained: readsAmount ? regained : Number(regained !== 0),
      gained,
    });
  }

  /** A side is spoken for by the first of it who stands. */
  #subjects({ trigger }: AnalysedAction, cause: Aftermath | undefined): number[] {
    const battlefield = this.#battlefield;
    if (trigger?.for !== "side") return [...battlefield.listed];
    const leaders = new Map<string | number, number>();
    for (const who of battlefield.listed) {
      const side = battlefield.sideOf(who);
      if (!leaders.has(side) && battlefield.isStanding(who) && (!cause || side === battlefield.sideOf(cause.who)))
        leaders.set(side, who);
    }
    return [...leaders.values()];
  }

  #offer(agenda: Task[], analysed: AnalysedAction, who: number, cause: Aftermath | undefined, felled: boolean): void {
    const battlefield = this.#battlefield;
    const { action, trigger, when, index } = analysed;
    const isStanding = battlefield.isStanding(who);
    if (trigger?.for === (isStanding ? "fallen" : "standing")) return;
    if (!cause && !isStanding && !isInReach(this.#analysis, battlefield, who)) return;
    // Without an aim, its target is whoever caused it; or for a turn or a round, an enemy.
    const needsOther = action.hasTarget && !action.aim;
    const other = cause ? (cause.source === who ? NOBODY : cause.source) : needsOther ? battlefield.enemy(who) : NOBODY;
    if (needsOther && other === NOBODY) return;
    // Most triggers don't apply, and only one with a cause needs its activity to tell.
    if (!cause && when && !battlefield.ask(when, who, other)) return;
    const amount = trigger?.on === "hurt" ? cause?.lost : cause?.regained;
    const move = { action: index, attacker: who, targets: other === NOBODY ? NONE : [other] };
    const activity = newActivity(move, true, amount, felled);
    if (!cause || !when || battlefield.ask(when, who, other, activity)) agenda.push(activity);
  }
}
