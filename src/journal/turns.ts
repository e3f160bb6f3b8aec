// The commands that pass turns and change their order.

import { NOBODY, NONE } from "../combat/combat.js";
import { PASSED, READY, WAITING } from "../combat/order.js";
import { refuse } from "../problem/problem.js";
import { checkCount } from "./arguments.js";
import type { CommandOf } from "./commands.js";
import { beginFight, canAct, drive, endTurn, errandOf, hasAnyTurn } from "./drive.js";
import { giveInitiative, idsByInitiative, logScores, namedInInitiative } from "./initiative.js";
import type { Scribe } from "./scribe.js";

/** Refuses a command that would move the fight on while a question waits. */
export function checkNotWaiting({ books }: Pick<Scribe, "books">): void {
  if (books.errand) refuse("answer-first");
}

export function begin(scribe: Scribe, command: CommandOf<"next" | "begin">): void {
  beginFight(scribe, errandOf(scribe, command));
}

export function passTurn(scribe: Scribe, command: CommandOf<"next" | "begin">): void {
  if (scribe.current === NOBODY && !hasAnyTurn(scribe)) refuse("nobody-stands");
  beginFight(scribe);
  if (scribe.current !== NOBODY) endTurn(scribe);
  drive(scribe, errandOf(scribe, command));
}

export function giveTurn(scribe: Scribe, command: CommandOf<"turn">): void {
  const who = scribe.findStanding(command.who);
  beginFight(scribe);
  const { machine, combat, current, battlefield } = scribe;
  if (who === current) return;
  const name = battlefield.nameOf(who);
  if (current === NOBODY || scribe.hasHadTurn(who)) refuse("turn-is-over", { name });
  if (!canAct(scribe, who) && combat.marks[combat.turnOrder.order.indexOf(who)] !== READY)
    refuse("cannot-act", { name });
  const allowance = battlefield.ask(machine.analysis.allowance, current, NOBODY);
  if (allowance?.every((count, kind) => count === combat.left[kind])) machine.giveWay(who);
  else {
    machine.endTurn();
    combat.chosen = who;
  }
  scribe.set({ isRoundUnderWay: true });
  drive(scribe, errandOf(scribe, command));
}

/** After any command: shows who would begin a fight that is being prepared, or goes on as soon as someone can act again. */
export function resumeTurns(scribe: Scribe): void {
  const { combat, books } = scribe;
  if (books.isPreparing) {
    scribe.opener = combat.turnOrder.order.find((who) => canAct(scribe, who));
    if (scribe.opener !== undefined) scribe.logTurn(scribe.opener);
  } else if (!books.errand && combat.stage !== "acting") {
    drive(
      scribe,
      {},
      scribe.battlefield.listed.some((who) => canAct(scribe, who)),
    );
  }
}

/** Marks say who has had a turn, so no new order can skip or repeat one. */
export function reorder(scribe: Scribe, order: readonly number[], passed: readonly number[] = NONE): void {
  const { combat, books } = scribe;
  const marks = new Map(combat.turnOrder.order.map((who, position) => [who, combat.marks[position]]));
  const isAfresh = !books.isRoundUnderWay && !books.isPreparing && !books.errand && combat.stage === "acting";
  combat.turnOrder = scribe.turnOrderOf(order);
  combat.marks = order.map((who) => (isAfresh ? WAITING : passed.includes(who) ? PASSED : (marks.get(who) ?? WAITING)));
  combat.from = 0;
  if (!isAfresh && (combat.current === NOBODY || order.includes(combat.current))) return;
  combat.current = NOBODY;
  combat.stage = "between";
}

export function setInitiative(scribe: Scribe, { typed }: CommandOf<"initiative">): void {
  const unset = new Set<number>();
  // What a player rolls for the first round must not stand in for the rolls of later ones.
  const isInitiativeTyped = !scribe.seat || scribe.rulebook.turns.each === "fight" || undefined;
  for (const [name, score] of Object.entries(typed ?? {})) {
    if (score !== null && !Number.isFinite(score))
      refuse("expected-number-value", { value: String(score) }, { within: [name] });
    const named = namedInInitiative(scribe, name);
    for (const who of named) {
      if (score === null) unset.add(who);
      else scribe.initiatives.set(who, { initiative: score, isInitiativeTyped });
    }
    if (score !== null) logScores(scribe, named.slice(0, 1));
  }
  giveInitiative(scribe, (who) => (typed ? unset.has(who) : !scribe.initiatives.get(who)?.isInitiativeTyped));
  scribe.set({ isOrderByHand: false });
  reorder(scribe, idsByInitiative(scribe));
}

export function move(scribe: Scribe, command: CommandOf<"move">): void {
  const who = scribe.find(command.who);
  const others = scribe.combat.turnOrder.order.filter((id) => id !== who);
  const index = Math.min(checkCount("position", command.position) - 1, others.length);
  scribe.set({ isOrderByHand: true });
  scribe.log({ kind: "moved", who: scribe.who(who), position: index + 1 });
  reorder(scribe, others.toSpliced(index, 0, who));
}

/** A newcomer takes its place by initiative. If that place has gone by, it first acts in the next round. */
export function place(scribe: Scribe, newcomers: readonly number[], fallback?: number): void {
  const isNew = new Set(newcomers);
  giveInitiative(scribe, (who) => isNew.has(who));
  for (const who of newcomers) {
    if (scribe.initiatives.get(who)?.initiative === undefined && fallback !== undefined)
      scribe.initiatives.set(who, { ...scribe.initiatives.get(fallback) });
  }
  const { books, combat } = scribe;
  const order = books.isOrderByHand ? [...combat.turnOrder.order, ...newcomers] : idsByInitiative(scribe);
  const goneBy =
    books.isRoundUnderWay && combat.current !== NOBODY ? order.slice(0, order.indexOf(combat.current)) : [];
  reorder(
    scribe,
    order,
    goneBy.filter((who) => isNew.has(who)),
  );
}
