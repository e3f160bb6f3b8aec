// One attempt at the table: its dice and answers come from the command, from an earlier try, from a person or from the generator.

import { Random } from "../chance/random.js";
import type { AnalysedAction } from "../combat/analysis.js";
import { castOf } from "../combat/battlefield.js";
import { type Activity, NOBODY, NONE } from "../combat/combat.js";
import { holderOf, holdingsOf, refilled } from "../combat/hands.js";
import { treeOf } from "../document/tree.js";
import type { Chance, Wanted } from "../resolve/chance-source.js";
import { traceOf } from "../resolve/explain.js";
import { handsInUse } from "../resolve/piles.js";
import { type Paused, playOrPause } from "../resolve/play.js";
import { findOutcome } from "../resolve/scene.js";
import type { Trace } from "../resolve/trace.js";
import type { Given } from "../rulebook/given.js";
import { ROLES } from "../rulebook/parts/action.js";
import type { Hands } from "../rulebook/parts/fight.js";
import type { AttemptEntry, Circumstances } from "./entry.js";
import type { Retake } from "./replay.js";
import type { Scribe } from "./scribe.js";
import type { Errand } from "./state.js";

/** Has the battlefield answer with some circumstances in force. */
export function inCircumstances<T>(
  scribe: Scribe,
  { situation, overrides }: Partial<Circumstances>,
  attacker: number,
  targets: readonly number[],
  work: () => T,
): T {
  const { battlefield, rules } = scribe;
  const [setting, earlier] = [battlefield.setting, battlefield.overrides];
  const given = new Map<number, Given>();
  for (const [ids, stats] of [
    [[attacker], overrides?.attacker],
    [targets, overrides?.target],
  ] as const) {
    for (const who of stats ? ids : NONE)
      if (who !== NOBODY) given.set(who, new Map([...(given.get(who) ?? []), ...rules.given(stats ?? {})]));
  }
  battlefield.setting = { ...setting, situation: rules.reader.settings("situation", treeOf(situation ?? {})) };
  battlefield.overrides = given;
  try {
    return work();
  } finally {
    [battlefield.setting, battlefield.overrides] = [setting, earlier];
  }
}

export function holderIn(scribe: Scribe, hands: Hands, who: number): string {
  return holderOf(hands, String(who), scribe.isPlayer(who));
}

/** Cards are dealt by what the piles hold, so that an amendment which plays an attempt again deals the same hands. */
export function shuffleOf({ fight, piles }: Scribe): Random {
  return Random.fromSeed(`${fight.seed} ${JSON.stringify(piles)}`);
}

/** Whether the fight stops for what one fighter must roll or decide. */
export function isAsked(
  scribe: Scribe,
  { ask, auto, diceOf }: Errand,
  who: number,
  kind: Wanted["kind"] | "target",
): boolean {
  if (!ask || who === NOBODY) return false;
  if (kind === "die" && diceOf?.includes(who)) return true;
  if (kind === "die" || kind === "card")
    return ask === "all" || (scribe.books.realDice?.includes(scribe.battlefield.sideOf(who)) ?? false);
  return !auto || (scribe.isPlayer(who) && !(auto === "turn" && who === scribe.current));
}

function chanceFor(scribe: Scribe, errand: Errand, activity: Activity, retake: Retake | undefined): Chance {
  const { action } = scribe.machine.analysis.actions[activity.action] as AnalysedAction;
  const { rulebook, rulings } = scribe.battlefield.setting;
  const cast = castOf(scribe.battlefield, activity);
  const isOwn = ([name]: readonly [string, unknown]): boolean =>
    action.slots.some((slot) => slot.kind === "roll" && slot.name === name);
  const holders = (hands: Hands): (string | undefined)[] =>
    cast.map((who) => (who === NOBODY ? undefined : holderIn(scribe, hands, who)));
  const given = activity.action === errand.action ? (errand.choices ?? []) : [];
  return {
    random: scribe.random,
    // A name that stands several times serves one attempt after another.
    typed: retake?.typed ?? new Map((errand.rolls ?? []).filter(isOwn).reverse()),
    kept: retake?.kept ?? new Map(errand.kept),
    answers: new Map([...given, ...(errand.answers ?? []), ...(retake?.answers ?? [])]),
    asks: ({ name, by }, kind) =>
      scribe.replay
        ? scribe.replay.isRehearsal && (kind === "die" || kind === "card")
        : !errand.unasked?.includes(name) && isAsked(scribe, errand, cast[by] ?? NOBODY, kind),
    holdings: holdingsOf(handsInUse(rulebook, rulings), scribe.piles, holders),
  };
}

function entryOf(
  scribe: Scribe,
  activity: Activity,
  trace: Trace,
  { situation = {}, overrides }: Partial<Circumstances>,
): AttemptEntry {
  const { battlefield } = scribe;
  const { action, isAutomatic } = scribe.machine.analysis.actions[activity.action] as AnalysedAction;
  const present = castOf(battlefield, activity).flatMap((who, role) =>
    who === NOBODY ? [] : [[ROLES[role], scribe.who(who)]],
  );
  const { attacker, target } = activity;
  const wasDown =
    !isAutomatic &&
    !action.aim &&
    target !== NOBODY &&
    target !== attacker &&
    scribe.machine.reactions.hasFallen(target);
  return {
    kind: "attempt",
    trace,
    cast: Object.fromEntries(present),
    situation,
    overrides,
    isUpkeep: isAutomatic || undefined,
    wasDown: wasDown || undefined,
  };
}

/** Plays the attempt that the machine waits for, and lands it; or gives how far it got, if a person must go on with it. */
export function attempt(scribe: Scribe, errand: Errand, activity: Activity): Paused | undefined {
  const { battlefield, machine } = scribe;
  const { action, trigger, isAutomatic } = machine.analysis.actions[activity.action] as AnalysedAction;
  const retake = scribe.replay?.retake(activity);
  const circumstances = retake ?? (activity.action === errand.action ? errand : {});
  const chance = chanceFor(scribe, errand, activity, retake);
  const verdict = retake?.verdict === undefined ? undefined : findOutcome(action, retake.verdict);
  const cast = castOf(battlefield, activity);
  const sheets = cast.map((who) => (who === NOBODY ? undefined : battlefield.ownSheet(who)));
  const played = inCircumstances(scribe, circumstances, activity.attacker, [activity.target], () =>
    playOrPause(action, battlefield.sceneOf(activity), chance, verdict),
  );
  if ("wanted" in played) return played;
  const entry = entryOf(scribe, activity, traceOf(played, sheets), circumstances);
  // What merely follows an action is the rulebook's own bookkeeping.
  if (trigger || !isAutomatic) {
    scribe.log(entry);
    scribe.replay?.count(entry);
  }
  scribe.changing(cast, () => battlefield.land(cast, played.changes));
  scribe.onAttempt?.(played, sheets);
  if (played.rolls.some((made) => "cards" in made))
    scribe.piles = refilled(chance.holdings ?? new Map(), scribe.piles, shuffleOf(scribe));
  machine.settle(activity, played);
  const spent = new Set(played.rolls.map(({ slot }) => slot.name));
  Object.assign(errand, {
    rolls: errand.rolls?.filter(([name]) => !spent.delete(name)),
    kept: undefined,
    answers: undefined,
    unasked: undefined,
  });
  return undefined;
}
