import { sceneOn } from "../combat/battlefield.js";
import { NOBODY } from "../combat/combat.js";
import { adjusted, timerOf } from "../combat/timers.js";
import { treeOf } from "../document/tree.js";
import { isSameCondition, withCondition, withoutConditions, withTimers } from "../encounter/changes.js";
import type { Timer } from "../encounter/encounter.js";
import { findCondition, readMemories } from "../encounter/held-conditions.js";
import { isSomeone } from "../formula/coerce.js";
import type { Plain } from "../formula/value.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { resultOf } from "../resolve/change.js";
import { ActionFrame } from "../resolve/scene.js";
import type { Outcome } from "../rulebook/parts/action.js";
import type { Condition } from "../rulebook/parts/fight.js";
import { unlessAbsent } from "../rulebook/scope.js";
import { checkCount, requiredName } from "./arguments.js";
import type { CommandOf, ConditionCommand, Settings } from "./commands.js";
import { beginFight } from "./drive.js";
import type { Scribe } from "./scribe.js";

/** One round lasts until that fighter's next turn. */
function timerBy(scribe: Scribe, { rounds, turnOf, at }: ConditionCommand, bearer: number): Timer | undefined {
  if (rounds === undefined) return (turnOf ?? at) === undefined ? undefined : refuse("missing-key", { name: "rounds" });
  const who = turnOf !== undefined ? scribe.find(turnOf) : scribe.current === NOBODY ? bearer : scribe.current;
  return timerOf(
    checkCount("rounds", rounds),
    at ?? "start",
    who === bearer ? undefined : scribe.battlefield.nameOf(who),
    scribe.hasHadTurn(who),
  );
}

/** Gives one of the rulebook's conditions as an effect would, with what it remembers and its own time. */
function inflict(scribe: Scribe, { name, inflict: action }: Condition, source: number, bearer: number): void {
  const { battlefield, rulebook } = scribe;
  const scene = sceneOn(battlefield, battlefield.setting, source, bearer);
  const result = action && unlessAbsent(() => resultOf(action.outcomes[0] as Outcome, new ActionFrame(action, scene)));
  battlefield.put(bearer, withCondition(battlefield.combatant(bearer), { name }));
  battlefield.land([source, bearer], result?.changes ?? []);
  const timing = { hasSourceActed: scribe.hasHadTurn(source), hasActed: scribe.hasHadTurn(bearer) };
  const adjustment = {
    kind: "adjustment",
    who: bearer,
    do: "time",
    source: source === bearer ? undefined : battlefield.nameOf(source),
    ...timing,
  } as const;
  battlefield.put(bearer, adjusted(rulebook, battlefield.combatant(bearer), adjustment));
}

/** A combatant is found by its name as in any command. */
function memoriesGiven(scribe: Scribe, condition: Condition | undefined, given: Settings): Record<string, Plain> {
  const memories = readMemories(condition, treeOf(given));
  for (const { name, type } of condition?.remembers ?? []) {
    if (isSomeone(type) && Object.hasOwn(memories, name))
      memories[name] = scribe.battlefield.nameOf(scribe.find(String(memories[name])));
  }
  return memories;
}

export function setCondition(scribe: Scribe, command: ConditionCommand): void {
  const { battlefield } = scribe;
  const written = requiredName(command.name);
  const condition = findCondition(scribe.rulebook, written, scribe.fight.synonyms);
  const name = condition?.name ?? written;
  const given = command.remembers && memoriesGiven(scribe, condition, command.remembers);
  if (command.rounds !== undefined) beginFight(scribe);
  const cause = command.by === undefined ? scribe.current : scribe.find(command.by);
  for (const who of new Set(command.who.map((each) => scribe.findStanding(each)))) {
    const ends = timerBy(scribe, command, who);
    scribe.log({ kind: "condition", who: scribe.who(who), name, rounds: command.rounds });
    if (condition) inflict(scribe, condition, cause === NOBODY ? who : cause, who);
    const held = condition && battlefield.combatant(who).conditions?.find((each) => each.name === name);
    const remembers = given ? { ...held?.remembers, ...given } : held?.remembers;
    battlefield.put(who, withCondition(battlefield.combatant(who), { name, remembers, ends: ends ?? held?.ends }));
  }
}

export function liftCondition(scribe: Scribe, command: CommandOf<"lift">): void {
  const { battlefield } = scribe;
  const name = findCondition(scribe.rulebook, command.name, scribe.fight.synonyms)?.name ?? command.name;
  const namesOn = (who: number): string[] => battlefield.combatant(who).conditions?.map((held) => held.name) ?? [];
  const isNamed = (held: string): boolean => isSameCondition(held, name) || isSameCondition(held, command.name);
  const bearers = new Set(command.who.map((each) => scribe.find(each, (who) => namesOn(who).some(isNamed))));
  const held = [...bearers].flatMap(namesOn);
  if (!held.some(isNamed)) throw new Refusal([unknownName("unknown-condition", command.name, held)]);
  for (const who of bearers) {
    const names = namesOn(who).filter(isNamed);
    battlefield.put(who, withoutConditions(battlefield.combatant(who), names));
    for (const each of names) scribe.log({ kind: "condition-ends", who: scribe.who(who), name: each });
  }
}

/** Changes the others' timers that wait for the turn of one fighter. */
export function retime(scribe: Scribe, turnOf: number, change: (ends: Timer) => Timer): void {
  const { battlefield } = scribe;
  const name = battlefield.nameOf(turnOf);
  for (const who of battlefield.listed) {
    const combatant = battlefield.combatant(who);
    if (combatant.conditions?.some(({ ends }) => ends?.turnOf === name))
      battlefield.put(
        who,
        withTimers(combatant, (ends) => (ends.turnOf === name ? change(ends) : ends)),
      );
  }
}

/** What was timed by a fighter who leaves keeps its moment in the round, on the turn next to it. */
export function handOverTimers(scribe: Scribe, leaving: number): void {
  const { order } = scribe.combat.turnOrder;
  const position = order.indexOf(leaving);
  const [following, preceding] = [order[position + 1], order[position - 1]];
  const turnOf = scribe.battlefield.nameOf(following ?? preceding ?? leaving);
  retime(scribe, leaving, (ends) => ({ ...ends, turnOf, at: following === undefined ? "end" : "start" }));
}
