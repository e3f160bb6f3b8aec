// The question that a fight has stopped at, and the command that answers it.

import type { AnalysedAction } from "../combat/analysis.js";
import { type Activity, NOBODY } from "../combat/combat.js";
import { Tactician } from "../combat/tactic.js";
import { canAimAt } from "../combat/targets.js";
import { treeOf } from "../document/tree.js";
import { refuse } from "../problem/problem.js";
import type { Items, Wanted } from "../resolve/chance-source.js";
import { readAnswers } from "../resolve/choices.js";
import type { Paused } from "../resolve/play.js";
import type { AnswerCommand, RealRolls } from "./commands.js";
import { drive, type Stop } from "./drive.js";
import { initiativeRolls, namedInInitiative } from "./initiative.js";
import type { Scribe } from "./scribe.js";
import type { Errand } from "./state.js";

/** It is worked out, not stored: every roll before it was kept, so playing on stops at the same place. */
export function stopOn(scribe: Scribe): Stop | undefined {
  const { errand } = scribe.books;
  return errand && drive(scribe, errand, false);
}

/** The queue with more of one roll added. */
export function withAnswer(queue: RealRolls, { slot, given }: Wanted, items: Items): RealRolls {
  const begun =
    given.length > 0 ? queue.findIndex(([name, typed]) => name === slot.name && typed.length === given.length) : -1;
  const entry = [slot.name, [...given, ...items]] as const;
  return begun < 0 ? [...queue, entry] : queue.with(begun, entry);
}

function answerAttempt(scribe: Scribe, errand: Errand, { action, wanted }: Paused, command: AnswerCommand): Errand {
  const { slot } = wanted;
  const queue = errand.rolls ?? [];
  const asked = { question: { phrase: slot.label } };
  if (command.usual) {
    const rolls =
      wanted.given.length > 0
        ? queue.toSpliced(
            queue.findIndex(([name]) => name === slot.name),
            1,
          )
        : queue;
    return { ...errand, rolls, unasked: [...(errand.unasked ?? []), slot.name] };
  }
  if (wanted.kind !== "choice") {
    const [[name, items] = [], more] = command.rolls ?? [];
    if (name !== slot.name || !items || more || command.choices) return refuse("other-question", asked);
    return { ...errand, rolls: withAnswer(queue, wanted, items) as Errand["rolls"] };
  }
  const [given, more] = readAnswers(scribe.rulebook, [action], treeOf(command.choices), scribe.fight.synonyms);
  if (given?.[0] !== slot.name || more || command.rolls) return refuse("other-question", asked);
  if (!wanted.options.includes(given[1]))
    refuse("not-an-answer", { ...asked, answer: String(given[1]) }, { within: ["choices", slot.name] });
  return { ...errand, answers: [...(errand.answers ?? []), given] };
}

function answerTarget(scribe: Scribe, activity: Activity, { target: name, usual }: AnswerCommand): void {
  const { battlefield, machine } = scribe;
  const analysed = machine.analysis.actions[activity.action] as AnalysedAction;
  if (name === undefined && !usual) refuse("missing-key", { name: "target" });
  const target = usual
    ? new Tactician(battlefield.setting, battlefield).target(activity)
    : name
      ? scribe.findStanding(name)
      : NOBODY;
  if (target !== NOBODY && !canAimAt(machine.analysis, battlefield, analysed, activity.attacker, target))
    refuse("not-a-target", { name: battlefield.nameOf(target), action: { phrase: analysed.action.label } });
  machine.aim(activity, target);
}

/** The rolls of initiative that a seat may give: its own, or its side's. */
function ownRollers(scribe: Scribe, rollers: readonly number[]): number[] {
  const groups = initiativeRolls(scribe);
  return rollers.filter((roller) => !scribe.seat || groups.get(roller)?.some((who) => scribe.seat?.includes(who)));
}

function answerInitiative(
  scribe: Scribe,
  errand: Errand,
  rollers: readonly number[],
  { initiative, usual }: AnswerCommand,
): Errand {
  const open = ownRollers(scribe, rollers);
  const given = Object.entries(initiative ?? {}).map(([name, score]): [number, number] => {
    const roller = namedInInitiative(scribe, name).find((who) => open.includes(who));
    return [roller ?? refuse("initiative-not-asked", { name }), score];
  });
  if (given.length === 0 && !usual) refuse("missing-key", { name: "initiative" });
  const rolled = usual ? open.map((who): [number, null] => [who, null]) : [];
  return { ...errand, scores: [...(errand.scores ?? []), ...rolled, ...given] };
}

export function answer(scribe: Scribe, command: AnswerCommand): void {
  const stop = stopOn(scribe) ?? refuse("nothing-to-answer");
  let errand = scribe.books.errand as Errand;
  const isOwn =
    stop.kind === "initiative"
      ? ownRollers(scribe, stop.rollers).length > 0
      : (scribe.seat?.includes(stop.who) ?? true);
  if (!isOwn) refuse("nothing-to-answer");
  if (stop.kind === "attempt") errand = answerAttempt(scribe, errand, stop.paused, command);
  else if (stop.kind === "target") answerTarget(scribe, stop.activity, command);
  else errand = answerInitiative(scribe, errand, stop.rollers, command);
  // An action never passes the turn on, but what is left of passing one may.
  drive(scribe, errand, errand.action === undefined);
}
