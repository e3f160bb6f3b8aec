// The tracker as a driver of the machine: it answers from the command, from the generator or by the tactic, logs what
// happens, and stops where a person is needed.

import type { AnalysedAction } from "../combat/analysis.js";
import { castOf, type Hindrance } from "../combat/battlefield.js";
import {
  type Activity,
  type Adjustment,
  type Aftermath,
  type Move,
  type Need,
  NOBODY,
  NONE,
} from "../combat/combat.js";
import { Tactician } from "../combat/tactic.js";
import { isInReach } from "../combat/targets.js";
import { unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { Waiting } from "../resolve/chance-source.js";
import { keptRolls, type Paused } from "../resolve/play.js";
import { ActionFrame, namesIn, unmetRequirement } from "../resolve/scene.js";
import type { Action } from "../rulebook/parts/action.js";
import { labelsOf } from "../rulebook/phrases.js";
import { conditionsOn, sayingOf } from "../rulebook/sheet.js";
import { attempt, inCircumstances, isAsked } from "./attempt.js";
import type { ActCommand } from "./commands.js";
import { beginRound, rollRound } from "./initiative.js";
import type { Scribe } from "./scribe.js";
import type { Errand } from "./state.js";

/** What a fight has stopped for. `who` must answer. */
export type Stop =
  | { readonly kind: "attempt"; readonly who: number; readonly activity: Activity; readonly paused: Paused }
  | { readonly kind: "target"; readonly who: number; readonly activity: Activity }
  /** One fighter for each roll that is missing. */
  | { readonly kind: "initiative"; readonly rollers: readonly number[] };

/** The rounds that the tactic may play in one command, where no player is left to stop for. */
const MOST_ROUNDS = 20;

function logCutShort(scribe: Scribe, activity: Activity, why: Hindrance): void {
  const { action, isAutomatic } = scribe.machine.analysis.actions[activity.action] as AnalysedAction;
  const scene = scribe.battlefield.sceneOf(activity);
  const unmet = why === "requirement" ? unmetRequirement(action, scene) : undefined;
  const said =
    unmet?.say && sayingOf(scribe.rulebook, unmet.say, new ActionFrame(action, scene), namesIn(scene)).values;
  if (!isAutomatic) scribe.log({ kind: "cut-short", who: scribe.who(activity.attacker), why, key: unmet?.key, said });
}

/** One who has fallen is passed over in silence. */
function logPassed(scribe: Scribe, who: number): void {
  const { conditions = [] } = scribe.battlefield.combatant(who);
  const hindering = conditionsOn(
    scribe.rulebook,
    scribe.battlefield.ownSheet(who),
    scribe.battlefield.setting.rulings,
  ).filter(
    ({ name, acts, means }) =>
      (!acts || means === "down") &&
      (scribe.battlefield.isStanding(who) || conditions.some((held) => held.name === name)),
  );
  if (scribe.machine.reactions.hasFallen(who) || (hindering.length === 0 && !scribe.combat.joined.includes(who)))
    return;
  scribe.log({ kind: "passed", who: scribe.who(who), conditions: hindering.map(({ name }) => name) });
}

function adjust(scribe: Scribe, adjustment: Adjustment): void {
  const { who } = adjustment;
  if (adjustment.do === "wield") scribe.log({ kind: "wields", who: scribe.who(who), weapon: adjustment.weapon });
  for (const name of adjustment.do === "lose" ? adjustment.names : [])
    scribe.log({ kind: "condition-ends", who: scribe.who(who), name });
  scribe.changing([who], () => scribe.battlefield.adjust(adjustment));
  scribe.machine.adjusted();
}

/** Has someone begin an action. */
export function beginMove(scribe: Scribe, move: Move): void {
  const leader = scribe.who(move.attacker);
  for (const helper of move.helpers ?? NONE) scribe.log({ kind: "joins-in", who: scribe.who(helper), leader });
  scribe.machine.begin(move, !scribe.battlefield.isStanding(move.attacker));
  scribe.set({ isRoundUnderWay: true });
}

/** Whether a turn that begins now would have anything for its taker to do. */
export function canAct({ battlefield, machine }: Scribe, who: number): boolean {
  return battlefield.isStanding(who) && battlefield.ask(machine.analysis.allowance, who, NOBODY) !== null;
}

/** The one whose turn it is acts even if felled meanwhile, if it shares its moment with others. */
export function sharesMoment({ combat, current }: Scribe, who: number): boolean {
  const position = combat.turnOrder.order.indexOf(who);
  return who === current && combat.turnOrder.joins.slice(position, position + 2).includes(true);
}

export function tacticMove(scribe: Scribe, left = scribe.combat.left): Move | undefined {
  const { current: who, battlefield, combat } = scribe;
  if (who === NOBODY || !(canAct(scribe, who) || (!battlefield.isStanding(who) && sharesMoment(scribe, who))))
    return undefined;
  return new Tactician(battlefield.setting, battlefield).move(combat, who, left);
}

class Driver {
  readonly #scribe: Scribe;
  readonly #errand: Errand;
  /** How many more rounds may begin. */
  #rounds: number;

  constructor(scribe: Scribe, errand: Errand, mayBeginRound: boolean) {
    this.#scribe = scribe;
    this.#errand = errand;
    this.#rounds = errand.auto === "players" ? MOST_ROUNDS : Number(mayBeginRound);
  }

  run(): Stop | undefined {
    const scribe = this.#scribe;
    scribe.battlefield.tell = (news): void => {
      if (news.kind === "cut-short") logCutShort(scribe, news.activity, news.why);
      else if (news.kind === "turn") scribe.logTurn(news.who);
      else logPassed(scribe, news.who);
    };
    for (;;) {
      const need = this.#need();
      const stop = this.#answer(need);
      if (stop !== "on") return stop;
    }
  }

  /** What was given for an action holds while the machine asks whether that action goes on. */
  #need(): Need {
    const [scribe, errand] = [this.#scribe, this.#errand];
    const task = scribe.combat.agenda.findLast(
      (each): each is Activity => each.kind === "activity" && each.action === errand.action,
    );
    if (!task) return scribe.machine.need();
    // A one-time `target.hp` must not decide who has fallen, so only the situation and the attacker's stats hold here.
    const { hp: _, ...attacker } = errand.overrides?.attacker ?? {};
    return inCircumstances(scribe, { situation: errand.situation, overrides: { attacker } }, task.attacker, NONE, () =>
      scribe.machine.need(),
    );
  }

  #answer(need: Need): Stop | "on" | undefined {
    const scribe = this.#scribe;
    switch (need.kind) {
      case "round":
        return this.#round();
      case "initiative": {
        const rollers = rollRound(scribe, this.#errand);
        return rollers.length > 0 ? { kind: "initiative", rollers } : "on";
      }
      case "move":
        return this.#move(need.who);
      case "target":
        return this.#target(need.activity);
      case "attempt":
        return this.#attempt(need.activity);
      case "adjustment":
        adjust(scribe, need);
        return "on";
      case "over":
        return undefined;
    }
  }

  /** With nobody left to act, turns stop until someone is, or until the game master passes a round. */
  #round(): "on" | undefined {
    const scribe = this.#scribe;
    if (this.#rounds-- <= 0 || !hasAnyTurn(scribe)) return undefined;
    beginRound(scribe);
    return "on";
  }

  #move(who: number): "on" | undefined {
    const [scribe, { auto }] = [this.#scribe, this.#errand];
    if (!auto || (auto === "players" && scribe.isPlayer(who))) return undefined;
    const move = tacticMove(scribe);
    if (move) beginMove(scribe, move);
    else if (auto === "turn" || scribe.machine.isDecided || scribe.battlefield.enemy(who) === NOBODY) return undefined;
    else endTurn(scribe);
    return "on";
  }

  #target(activity: Activity): Stop | "on" {
    const [scribe, errand] = [this.#scribe, this.#errand];
    const { battlefield, machine } = scribe;
    const isChosen = activity.action === errand.action;
    const retaken = scribe.replay?.retake(activity)?.target;
    const named = isChosen ? (errand.targets?.[activity.made] ?? activity.target) : NOBODY;
    // One who was named again is struck again while merely helpless.
    const isMeant = (who: number): boolean =>
      who === named &&
      (who !== activity.target || (errand.targets?.[activity.made] === who && !machine.reactions.hasFallen(who)));
    const aimed = [retaken ?? NOBODY, named].find(
      (who) => battlefield.has(who) && (battlefield.isStanding(who) || isMeant(who)),
    );
    const usual = new Tactician(battlefield.setting, battlefield).target(activity);
    if (isChosen && activity.made >= (errand.attempts ?? Infinity)) machine.aim(activity, NOBODY);
    else if (aimed !== undefined || !isChosen) machine.aim(activity, aimed ?? usual);
    else if (usual !== NOBODY && isAsked(scribe, errand, activity.attacker, "target"))
      return { kind: "target", who: activity.attacker, activity };
    else {
      if (usual !== NOBODY) logCutShort(scribe, activity, "target-down");
      machine.aim(activity, NOBODY);
    }
    return "on";
  }

  #attempt(activity: Activity): Stop | "on" {
    const scribe = this.#scribe;
    scribe.set({ isRoundUnderWay: true });
    const paused = attempt(scribe, this.#errand, activity);
    if (!paused) return "on";
    this.#errand.kept = [...keptRolls(paused)] as Errand["kept"];
    return {
      kind: "attempt",
      who: castOf(scribe.battlefield, activity)[paused.wanted.slot.by] as number,
      activity,
      paused,
    };
  }
}

/** Whether a round would have anything in it: someone stands, or one who is down has something to roll. */
export function hasAnyTurn({ battlefield, machine }: Scribe): boolean {
  const { analysis } = machine;
  return battlefield.listed.some(
    (who) => battlefield.isStanding(who) || (analysis.visitsFallen && isInReach(analysis, battlefield, who)),
  );
}

export function endTurn(scribe: Scribe): void {
  scribe.set({ isRoundUnderWay: true });
  scribe.machine.endTurn();
}

/** Runs the fight until it is someone's move, or until a person must answer. The errand is then kept in the state. */
export function drive(scribe: Scribe, given: Errand = {}, mayBeginRound = true): Stop | undefined {
  const errand = { ...given };
  const stop = new Driver(scribe, errand, mayBeginRound).run();
  if (stop?.kind === "attempt" && scribe.replay) throw new Waiting(stop.paused.wanted);
  scribe.set({ errand: stop && errand });
  return stop;
}

/** Ends the time of preparing, and runs the rules up to the first move. */
export function beginFight(scribe: Scribe, errand: Errand = {}): void {
  if (!scribe.books.isPreparing) return;
  scribe.set({ isPreparing: undefined });
  drive(scribe, errand, false);
}

/** Lets the rules react to what the game master has done. While a question waits, they do so after it. */
export function react(scribe: Scribe, aftermaths: readonly Aftermath[], errand: Errand = {}): void {
  const { agenda } = scribe.combat;
  if (!scribe.machine.analysis.hasAftermath) return;
  agenda.unshift(...aftermaths.toReversed());
  if (scribe.books.errand) return;
  if (!scribe.books.isPreparing) drive(scribe, errand, false);
  else holdingTurns(scribe, () => drive(scribe, {}, false));
}

/** Runs work that empties the agenda, without the round going on. */
function holdingTurns({ combat }: Scribe, work: () => void): void {
  const { stage } = combat;
  combat.stage = "round";
  work();
  combat.stage = stage;
}

/** The errand of a command that says no more than how dice are rolled. */
export function errandOf(
  scribe: Scribe,
  { ask, rolls }: Pick<ActCommand, "ask" | "rolls">,
  actions?: readonly Action[],
): Errand {
  const known = [
    ...(actions ?? scribe.rulebook.actions.values()),
    ...scribe.rulebook.triggers.map(({ action }) => action),
  ];
  const slots = known.flatMap((action) => action.slots.filter(({ kind }) => kind === "roll"));
  for (const [name] of rolls ?? []) {
    if (slots.some((slot) => slot.name === name)) continue;
    throw new Refusal([
      unknownName("unknown-roll", name, new Set(slots.map((slot) => slot.name)), { labels: labelsOf(slots) }),
    ]);
  }
  const diceOf = scribe.diceOf?.length ? [...scribe.diceOf] : undefined;
  return scribe.replay ? {} : { ask, diceOf, rolls: rolls as Errand["rolls"] };
}
