// What there is to decide in a fight just now, as commands.

import type { AnalysedAction } from "../../combat/analysis.js";
import { type Activity, NOBODY } from "../../combat/combat.js";
import { Tactician } from "../../combat/tactic.js";
import { canAimAt } from "../../combat/targets.js";
import type { ActCommand, AnswerCommand } from "../../journal/commands.js";
import type { Journal } from "../../journal/fight.js";
import { perform, waitingFor } from "../../journal/journal.js";
import { Scribe } from "../../journal/scribe.js";
import type { Fighter } from "../../journal/state.js";
import { type Option, optionsOf, tacticCommand, turnStatus } from "../../journal/suggest.js";
import type { Wanted } from "../../resolve/chance-source.js";

export interface Alternative {
  readonly command: ActCommand | AnswerCommand | { readonly do: "next" };
  /** It is what the program would do. */
  readonly isUsual: boolean;
}

export interface Decision {
  readonly who: Fighter;
  /** The key of the label of the choice that is asked, if it is one. */
  readonly choiceKey?: string;
  /** The usual one first. */
  readonly alternatives: readonly Alternative[];
}

function fighterIn({ state }: Journal, id: number): Fighter {
  return state.fighters[id] as Fighter;
}

function distinct<T>(items: readonly T[], likeness: (item: T) => unknown): T[] {
  const firsts = new Map<string, T>();
  for (const item of items) {
    const key = JSON.stringify(likeness(item));
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** Of several unhurt orcs who have yet to act, one stands for all. */
function likenessOf({ side, stats, weapons, wields, conditions, mark }: Fighter): unknown {
  return [side, stats, weapons, wields, conditions, mark];
}

/** An action that doesn't say whom it is for is for standing enemies. */
function sensibleTargets(
  fight: Journal,
  who: Fighter,
  { action, targets }: Pick<Option, "action" | "targets">,
): Fighter[] {
  const { battlefield } = new Scribe(fight);
  const isSensible = (other: Fighter): boolean =>
    action.aim !== undefined || (other.side !== who.side && battlefield.isStanding(other.id));
  return targets.map((id) => fighterIn(fight, id)).filter(isSensible);
}

/** One for each target to begin with. An action that takes several goes on to that one's fellows in the list. */
function targetLists(fight: Journal, who: Fighter, option: Option): Fighter[][] {
  const { action, mostTargets } = option;
  if (!action.hasTarget || action.takesAll) return [[]];
  const targets = sensibleTargets(fight, who, option);
  const listFrom = (first: Fighter): Fighter[] =>
    [first, ...targets.filter((other) => other !== first && other.side === first.side)].slice(
      0,
      action.attempts ? 1 : mostTargets,
    );
  return distinct(targets, likenessOf).map(listFrom);
}

function actsWith(fight: Journal, who: Fighter, weapon: string | undefined): ActCommand[] {
  const armed = weapon === undefined ? fight : perform(fight, { do: "wield", who: who.name, weapon });
  return optionsOf(armed, who.id)
    .filter(({ isAllowed }) => isAllowed)
    .flatMap((option) =>
      targetLists(armed, who, option).map((list): ActCommand => {
        return { do: "act", action: option.action.name, targets: list.map(({ name }) => name), weapon };
      }),
    );
}

function turnDecision(fight: Journal, who: Fighter): Decision {
  const spare = who.weapons.map(({ name }) => name).filter((name) => name !== who.wields);
  const acts = [undefined, ...spare].flatMap((weapon) => actsWith(fight, who, weapon));
  const tactic = tacticCommand(fight);
  const usual = tactic && acts.some(({ action }) => action === tactic.action) ? tactic : undefined;
  const likenesses = new Map(
    Object.values(fight.state.fighters).map((each) => [each.name, JSON.stringify(likenessOf(each))]),
  );
  const commands = distinct(usual ? [usual, ...acts] : acts, ({ action = "", targets = [], weapon, with: helpers }) => [
    ...[action, weapon ?? who.wields, helpers],
    fight.rulebook.actions.get(action)?.takesAll ? [] : targets.map((name) => likenesses.get(name)).sort(),
  ]);
  const moves = commands.map((command): Alternative => ({ command, isUsual: command === usual }));
  const ending = { command: { do: "next" }, isUsual: !usual } as const;
  return { who, alternatives: moves.toSpliced(usual ? 1 : 0, 0, ending) };
}

function targetDecision(fight: Journal, activity: Activity): Decision {
  const { battlefield, machine } = new Scribe(fight);
  const who = fighterIn(fight, activity.attacker);
  const analysed = machine.analysis.actions[activity.action] as AnalysedAction;
  const usual = new Tactician(battlefield.setting, battlefield).target(activity);
  const others = battlefield.listed.filter((other) => canAimAt(machine.analysis, battlefield, analysed, who.id, other));
  const targets = sensibleTargets(fight, who, {
    action: analysed.action,
    targets: usual === NOBODY ? others : [usual, ...others],
  });
  return {
    who,
    alternatives: distinct(targets, likenessOf).map(({ id, name }) => ({
      command: { do: "answer", target: name },
      isUsual: id === usual,
    })),
  };
}

function choiceDecision(who: Fighter, { slot, options, usual }: Wanted & { kind: "choice" }): Decision {
  const alternatives = [...new Set([usual, ...options])].map(
    (answer): Alternative => ({
      command: { do: "answer", choices: { [slot.name]: answer } },
      isUsual: answer === usual,
    }),
  );
  return { who, choiceKey: slot.key, alternatives };
}

/** The choice or the target that the fight waits for, or else the present turn. Dice and cards are no decision. */
export function decisionIn(fight: Journal): Decision | undefined {
  const stop = waitingFor(fight);
  const { current } = fight.state;
  if (!stop)
    return current !== undefined && turnStatus(fight).canAct
      ? turnDecision(fight, fighterIn(fight, current))
      : undefined;
  if (stop.kind === "target") return targetDecision(fight, stop.activity);
  const wanted = stop.kind === "attempt" ? stop.paused.wanted : undefined;
  return stop.kind === "attempt" && wanted?.kind === "choice"
    ? choiceDecision(fighterIn(fight, stop.who), wanted)
    : undefined;
}
