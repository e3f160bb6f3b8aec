import type { AnalysedAction } from "../combat/analysis.js";
import { type Move, NOBODY, NONE, newActivity } from "../combat/combat.js";
import { canJoin, isAllowed } from "../combat/tactic.js";
import { canAimAt, candidatesFor, nearestAllyOn, ranked } from "../combat/targets.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { whyNoAlly } from "../encounter/encounter.js";
import { refuse } from "../problem/problem.js";
import { checkOffered, readAnswers } from "../resolve/choices.js";
import { checkAble, findAction, reachOf, type Scene } from "../resolve/scene.js";
import type { Action } from "../rulebook/parts/action.js";
import { plainValues } from "../rulebook/sheet.js";
import { checkCount } from "./arguments.js";
import { inCircumstances } from "./attempt.js";
import type { ActCommand, CommandOf } from "./commands.js";
import { beginFight, beginMove, canAct, drive, endTurn, errandOf, sharesMoment, tacticMove } from "./drive.js";
import type { Circumstances } from "./entry.js";
import type { Journal } from "./fight.js";
import type { FightRules } from "./fighter.js";
import { Scribe } from "./scribe.js";
import { takeInHand } from "./weapons.js";

/** An action that is about to be taken. Its scene, with the first target, also serves for odds and previews. */
export interface Staged extends Circumstances {
  readonly action: Action;
  readonly scene: Scene;
  readonly move: Move;
}

/** Checks what was given for one action, and writes it as a saved fight holds it. */
export function readCircumstances(
  rules: FightRules,
  { situation, overrides }: Pick<ActCommand, "situation" | "overrides">,
): Circumstances {
  const stats = (["attacker", "target"] as const).map(
    (role) => [role, plainValues(rules.given(overrides?.[role] ?? {}))] as const,
  );
  const changed = stats.filter(([, given]) => Object.keys(given).length > 0);
  return {
    situation: plainValues(rules.reader.readEntries("situation", entriesOf(treeOf(situation)))),
    overrides: changed.length > 0 ? Object.fromEntries(changed) : undefined,
  };
}

/** A game master can also call for a trigger, such as a morale check. */
function actionFor({ machine, rulebook, seat }: Scribe, name: string | undefined): AnalysedAction {
  const { actions } = machine.analysis;
  const called = actions.find(({ trigger, action }) => trigger && !seat && action.name === name);
  const action = called?.action ?? findAction(rulebook, name);
  return actions.find((each) => each.action === action) as AnalysedAction;
}

function targetsOf(
  scribe: Scribe,
  analysed: AnalysedAction,
  attacker: number,
  names: readonly string[],
): readonly number[] {
  const { battlefield, machine } = scribe;
  const { action, aim, isAutomatic } = analysed;
  if (names.length === 0 && action.aim?.at === "self") return [attacker];
  if (names.length === 0 && action.aim && (action.takesAll || isAutomatic))
    return candidatesFor(machine.analysis, battlefield, analysed, attacker, isAutomatic ? aim : {});
  const fits = (who: number): boolean => canAimAt(machine.analysis, battlefield, analysed, attacker, who);
  const named = names.map((name) => (action.aim ? scribe.find(name, fits) : scribe.findStanding(name)));
  return action.attempts ? named : ranked(battlefield, aim.rank, attacker, named);
}

function allyOf(scribe: Scribe, name: ActCommand["ally"], attacker: number, targets: readonly number[]): number {
  const { battlefield } = scribe;
  if (name === null) return NOBODY;
  if (name === undefined) return nearestAllyOn(battlefield, attacker, targets);
  const ally = scribe.findStanding(name);
  const why = whyNoAlly(ally === attacker, battlefield.isStanding(ally));
  if (why) scribe.log({ kind: "no-ally", who: scribe.who(ally), why });
  return why ? NOBODY : ally;
}

/** Says who does what to whom. Nothing is checked but the names and the values. */
export function stageOn(scribe: Scribe, command: Omit<ActCommand, "do">): Staged {
  const { battlefield } = scribe;
  const attacker = command.attacker === undefined ? scribe.current : scribe.findStanding(command.attacker);
  if (attacker === NOBODY) refuse("nobody-stands");
  if (command.weapon !== undefined) takeInHand(scribe, attacker, command.weapon);
  const analysed = actionFor(scribe, command.action);
  const circumstances = readCircumstances(scribe.rules, command);
  const targets = targetsOf(scribe, analysed, attacker, command.targets ?? []);
  const ally = allyOf(scribe, command.ally, attacker, targets);
  const helpers = scribe.findAll(command.with ?? []).filter((who) => who !== attacker);
  const move = { action: analysed.index, attacker, targets, helpers, ally: analysed.usesAlly ? ally : NOBODY };
  const scene = inCircumstances(scribe, circumstances, attacker, targets, () =>
    battlefield.sceneOf(newActivity(move, false)),
  );
  return { ...circumstances, action: analysed.action, scene, move };
}

export function stage(fight: Journal, command: Omit<ActCommand, "do">): Staged {
  return stageOn(new Scribe(fight), command);
}

function checkActors(scribe: Scribe, { action, attacker, helpers = NONE }: Move): void {
  const { battlefield, machine } = scribe;
  const { isAutomatic, together } = machine.analysis.actions[action] as AnalysedAction;
  const name = battlefield.nameOf(attacker);
  if (
    !isAutomatic &&
    !scribe.isAside &&
    !canAct(scribe, attacker) &&
    (battlefield.isStanding(attacker) || !sharesMoment(scribe, attacker))
  )
    refuse(machine.reactions.hasFallen(attacker) ? "attacker-down" : "cannot-act", { name });
  for (const who of helpers) {
    const isAble =
      together &&
      battlefield.sideOf(who) === battlefield.sideOf(attacker) &&
      canJoin(machine.analysis, battlefield, together, who);
    if (!isAble) refuse("cannot-join", { name: battlefield.nameOf(who) });
  }
}

/** Refuses an action's targets before any die is thrown. */
function checkTargets(scribe: Scribe, { action, scene, move }: Staged, mustStand: boolean): void {
  const { battlefield, machine } = scribe;
  const { attacker, targets } = move;
  checkAble(action, scene);
  const reach = reachOf(action, scene);
  const limit = !action.hasTarget ? 0 : action.attempts ? reach.attempts : reach.targets;
  if (targets.length > limit) refuse("too-many-targets", { who: battlefield.nameOf(attacker), limit });
  for (const [position, who] of targets.entries()) {
    const name = battlefield.nameOf(who);
    if (!action.attempts && targets.indexOf(who) !== position) refuse("repeated-target", { name });
    if (mustStand && !action.aim && machine.reactions.hasFallen(who)) refuse("target-down", { name });
    if (
      !canAimAt(machine.analysis, battlefield, machine.analysis.actions[move.action] as AnalysedAction, attacker, who)
    )
      refuse("not-a-target", { name, action: { phrase: action.label } });
  }
}

export function act(scribe: Scribe, command: ActCommand): void {
  beginFight(scribe);
  const staged = stageOn(scribe, command);
  const { action, scene, move, situation, overrides } = staged;
  checkActors(scribe, move);
  checkTargets(scribe, staged, command.standing === true);
  if (scribe.seat && !isAllowed(action, scribe.combat.left))
    refuse("no-action-left", { action: { phrase: action.label } });
  const choices = readAnswers(scribe.rulebook, [action], treeOf(command.choices), scribe.fight.synonyms);
  checkOffered(action, scene, choices);
  const errand = {
    ...errandOf(scribe, command, [action]),
    ...{ action: move.action, targets: [...move.targets], situation, overrides, choices: [...choices] },
    attempts: command.attempts === undefined ? undefined : checkCount("attempts", command.attempts),
  };
  beginMove(scribe, action.attempts ? { ...move, targets: move.targets.slice(0, 1) } : move);
  drive(scribe, errand, false);
}

/** What the tactic would do next, or why it would do nothing. In a turn that is used up, it looks at a whole new one. */
export function nextMove(scribe: Scribe): Move {
  const { current: who, battlefield, machine } = scribe;
  if (who === NOBODY) refuse("nobody-stands");
  const name = battlefield.nameOf(who);
  if (!canAct(scribe, who) && !sharesMoment(scribe, who))
    refuse(machine.reactions.hasFallen(who) ? "attacker-down" : "cannot-act", { name });
  if (battlefield.enemy(who) === NOBODY) refuse("no-enemy", { name });
  return (
    tacticMove(scribe) ??
    tacticMove(scribe, battlefield.ask(machine.analysis.allowance, who, NOBODY) ?? NONE) ??
    refuse("no-tactic", { name })
  );
}

export function auto(scribe: Scribe, command: CommandOf<"auto">): void {
  beginFight(scribe);
  const { until = "turn" } = command;
  if (until === "turn") beginMove(scribe, nextMove(scribe));
  else if (scribe.current !== NOBODY && scribe.isPlayer(scribe.current)) endTurn(scribe);
  drive(scribe, { ...errandOf(scribe, command), auto: until }, false);
}
