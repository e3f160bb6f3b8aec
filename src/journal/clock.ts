import {
  DONE,
  initiativeRollers,
  isSimultaneous,
  nextTurn,
  orderOf,
  PASSED,
  rollInitiative,
  type Standings,
  type TurnOrder,
  turnOrderOf,
  WAITING,
} from "../combat/order.js";
import { refuse } from "../problem/problem.js";
import type { CommandOf } from "./commands.js";
import { checkCount, expireConditions } from "./conditions.js";
import type { Draft } from "./draft.js";
import { fightersInOrder, listedFighters, type Moment, rulesOf } from "./fight.js";
import type { Fighter } from "./state.js";

function standingsOf(moment: Moment, fighters: readonly Fighter[]): Standings {
  return {
    turns: moment.rulebook.turns,
    isSimultaneous: isSimultaneous(moment.rulebook, rulesOf(moment).rulings),
    scores: fighters.map(({ initiative }) => initiative),
    sides: fighters.map(({ side }) => side),
  };
}

/** By position in the order of turns: whether that fighter acts at the same moment as the one before. */
export function lineupNow(moment: Moment): TurnOrder {
  const fighters = fightersInOrder(moment.state);
  return turnOrderOf(standingsOf(moment, fighters), [...fighters.keys()]);
}

/** Whose turn it is, if it shares its moment with others: that fighter acts even if felled meanwhile. */
export function hasSimultaneousTurn(moment: Moment, { id }: Fighter): boolean {
  const { current, order } = moment.state;
  const position = order.indexOf(id);
  return (
    id === current &&
    lineupNow(moment)
      .joins.slice(position, position + 2)
      .includes(true)
  );
}

function isAnyoneStanding({ state, rules }: Draft): boolean {
  return listedFighters(state).some((fighter) => rules.isStanding(fighter));
}

function idsByInitiative(draft: Draft): number[] {
  const fighters = listedFighters(draft.state);
  return orderOf(standingsOf(draft, fighters)).map((index) => (fighters[index] as Fighter).id);
}

function logScores(draft: Draft, fighters: readonly Fighter[]): void {
  const isBySide = draft.rulebook.turns.by === "side";
  const scores = fighters.flatMap((fighter) =>
    fighter.initiative === undefined
      ? []
      : [{ who: { ...draft.who(fighter), ...(isBySide && { name: fighter.side }) }, score: fighter.initiative }],
  );
  scores.sort((a, b) => (draft.rulebook.turns.first === "highest" ? b.score - a.score : a.score - b.score));
  if (scores.length > 0) draft.log({ kind: "initiative", scores, isBySide });
}

/** Gives initiative to those that `needs` picks. By side, they share that of a fellow who keeps one. */
function giveInitiative(draft: Draft, needs: (fighter: Fighter) => boolean): void {
  const { rulebook, rules, random } = draft;
  const fighters = listedFighters(draft.state);
  const at = (index: number | undefined): Fighter => fighters[index ?? 0] as Fighter;
  const rollers = initiativeRollers(
    rulebook.turns,
    fighters.map(({ side }) => side),
    (index) => rules.isStanding(at(index)),
  );
  const shared = new Map(
    fighters.flatMap((fighter, index) => (needs(fighter) ? [] : [[rollers[index], fighter] as const])),
  );
  const rolled: Fighter[] = [];
  fighters.forEach((fighter, index) => {
    if (!needs(fighter)) return;
    let giver = shared.get(rollers[index]);
    if (!giver) {
      const roller = at(rollers[index]);
      giver = {
        ...roller,
        initiative: rollInitiative(rulebook, rules.sheet(roller), rules.rulings, random),
        isInitiativeTyped: undefined,
      };
      shared.set(rollers[index], giver);
      if (rules.isStanding(roller)) rolled.push(giver);
    }
    draft.put({ ...fighter, initiative: giver.initiative, isInitiativeTyped: giver.isInitiativeTyped });
  });
  logScores(draft, rolled);
}

function clearMarks(draft: Draft): void {
  for (const fighter of listedFighters(draft.state))
    if (fighter.mark !== WAITING) draft.put({ ...fighter, mark: WAITING });
}

export function beginRound(draft: Draft): void {
  const { round, isOrderByHand } = draft.state;
  draft.set({ round: round + 1, isRoundUnderWay: false });
  draft.log({ kind: "round", round: round + 1 });
  clearMarks(draft);
  if (round > 0 && (isOrderByHand || draft.rulebook.turns.each === "fight")) return;
  giveInitiative(draft, ({ isInitiativeTyped }) => !isInitiativeTyped);
  draft.set({ order: idsByInitiative(draft) });
}

/** Gives the turn to the next one who has it in this round, if there is one. */
export function takeTurn(draft: Draft): boolean {
  const { rules } = draft;
  const fighters = fightersInOrder(draft.state);
  const marks = fighters.map(({ mark }): number => mark);
  const position = nextTurn(
    lineupNow(draft),
    marks,
    0,
    { isStanding: (index) => rules.isStanding(fighters[index] as Fighter) },
    PASSED,
  );
  fighters.forEach((fighter, index) => {
    if (marks[index] !== fighter.mark) draft.put({ ...fighter, mark: marks[index] as Fighter["mark"] });
  });
  const next = fighters[position];
  // The place of a fallen fighter still times conditions as it goes by.
  const isOver = (index: number): boolean =>
    (marks[index] === DONE || marks[index] === PASSED) && (!next || index < position);
  const over = new Set(fighters.filter((_, index) => isOver(index)).map(({ id }) => id));
  expireConditions(draft, ({ turnOf }) => over.has(turnOf));
  const isNews = next?.id !== draft.fight.state.current || draft.state.round !== draft.fight.state.round;
  draft.set({ current: next?.id });
  if (!next) return false;
  if (isNews) draft.log({ kind: "turn", who: draft.who(next) });
  expireConditions(draft, ({ turnOf, at }) => turnOf === next.id && at === "start");
  return true;
}

export function advance(draft: Draft): void {
  const { current } = draft.state;
  expireConditions(draft, ({ turnOf }) => turnOf === current);
  draft.set({ isRoundUnderWay: current !== undefined });
  if (takeTurn(draft) || !isAnyoneStanding(draft)) return;
  beginRound(draft);
  takeTurn(draft);
}

export function passTurn(draft: Draft): void {
  if (draft.state.current === undefined && !isAnyoneStanding(draft)) refuse("nobody-stands");
  advance(draft);
}

/** Turns stop when everyone is down, and go on as soon as someone is up again. */
export function resumeTurns(draft: Draft): void {
  if (draft.state.current === undefined && isAnyoneStanding(draft)) advance(draft);
}

/** Marks say who has had a turn, so no new order can skip or repeat one. */
function reorder(draft: Draft, order: number[]): void {
  draft.set({ order });
  const { isRoundUnderWay, current } = draft.state;
  if (current !== undefined && isRoundUnderWay) return;
  if (!isRoundUnderWay) clearMarks(draft);
  takeTurn(draft);
}

export function setInitiative(draft: Draft, { typed }: CommandOf<"initiative">): void {
  const unset = new Set<number>();
  for (const [name, score] of Object.entries(typed ?? {})) {
    if (score !== null && !Number.isFinite(score))
      refuse("expected-number-value", { value: String(score) }, { within: [name] });
    const named = draft.find(name);
    const fellows =
      draft.rulebook.turns.by === "side"
        ? listedFighters(draft.state).filter(({ side }) => side === named.side)
        : [named];
    for (const fighter of fellows) {
      if (score === null) unset.add(fighter.id);
      else draft.put({ ...fighter, initiative: score, isInitiativeTyped: true });
    }
    if (score !== null) logScores(draft, [{ ...named, initiative: score }]);
  }
  giveInitiative(draft, ({ id, isInitiativeTyped }) => (typed ? unset.has(id) : !isInitiativeTyped));
  draft.set({ isOrderByHand: false });
  reorder(draft, idsByInitiative(draft));
}

export function move(draft: Draft, { who, position }: CommandOf<"move">): void {
  const fighter = draft.find(who);
  const others = draft.state.order.filter((id) => id !== fighter.id);
  const index = Math.min(checkCount("position", position) - 1, others.length);
  draft.set({ isOrderByHand: true });
  draft.log({ kind: "moved", who: draft.who(fighter), position: index + 1 });
  reorder(draft, others.toSpliced(index, 0, fighter.id));
}

/** A newcomer takes its place by initiative. If that place has gone by, it first acts in the next round. */
export function seat(draft: Draft, newcomers: ReadonlySet<number>): void {
  giveInitiative(draft, ({ id }) => newcomers.has(id));
  const { isOrderByHand, isRoundUnderWay, current } = draft.state;
  const order = isOrderByHand ? [...draft.state.order, ...newcomers] : idsByInitiative(draft);
  const goneBy = isRoundUnderWay && current !== undefined ? order.slice(0, order.indexOf(current)) : [];
  for (const id of goneBy) if (newcomers.has(id)) draft.put({ ...(draft.state.fighters[id] as Fighter), mark: PASSED });
  reorder(draft, order);
}
