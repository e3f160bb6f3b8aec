import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Result } from "../resolve/change.js";
import { ALLY, ATTACKER, TARGET } from "../rulebook/parts/action.js";
import { MISHAPS } from "../rulebook/parts/fight.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { type AnalysedAction, type Analysis, analysisOf } from "./analysis.js";
import { goOn } from "./attempts.js";
import type { Battlefield } from "./battlefield.js";
import { type Activity, type Combat, type Move, type Need, NOBODY, NONE, newActivity, type Task } from "./combat.js";
import { DONE, hasHadTurn, isAnyoneReady, LYING, nextTurn, PASSED, READY, WAITING } from "./order.js";
import { Reactions } from "./reactions.js";
import { age } from "./timers.js";

const ROUND: Need = { kind: "round" };
const INITIATIVE: Need = { kind: "initiative" };
const OVER: Need = { kind: "over" };

/** These bound what a rulebook could otherwise keep up for ever. */
export interface Counts {
  readonly triggersInChain: number;
  readonly movesInTurn: number;
}

export const NO_COUNTS: Counts = { triggersInChain: 0, movesInTurn: 0 };

/**
 * The one place that knows how a fight goes. `need` reads the combatants and says what must be answered next; each
 * other method takes one kind of answer, and reads nobody. So a driver can answer every way at once, or remember what
 * follows from what the rules looked at. The machine never changes a combatant: its driver does, as it answers.
 */
export class Machine {
  combat: Combat;
  readonly analysis: Analysis;
  readonly reactions: Reactions;
  readonly #battlefield: Battlefield;
  /** At a table, turns go on after the last enemy has fallen: there may be reinforcements, or friends to tend. */
  readonly #stopsWhenDecided: boolean;
  #triggersInChain = 0;
  #movesInTurn = 0;

  constructor(rulebook: Rulebook, battlefield: Battlefield, combat: Combat, { stopsWhenDecided = true } = {}) {
    this.combat = combat;
    this.analysis = analysisOf(rulebook);
    this.reactions = new Reactions(this.analysis, battlefield);
    this.#battlefield = battlefield;
    this.#stopsWhenDecided = stopsWhenDecided;
  }

  /** Goes on from another combat. */
  load(combat: Combat, { triggersInChain, movesInTurn } = NO_COUNTS): void {
    this.combat = combat;
    this.#triggersInChain = triggersInChain;
    this.#movesInTurn = movesInTurn;
  }

  get counts(): Counts {
    return { triggersInChain: this.#triggersInChain, movesInTurn: this.#movesInTurn };
  }

  /** At most one side stands, and nobody has yet to act in the moment that is under way. */
  get isDecided(): boolean {
    return this.#battlefield.sidesStanding < 2 && !this.combat.isDying && !isAnyoneReady(this.combat.marks);
  }

  /** The present round has an order of its own. */
  get rollsInitiative(): boolean {
    return this.combat.round === 1 || this.analysis.rulebook.turns.each === "round";
  }

  /** Moves on to the next thing that must be answered. Until it is, asking again gives the same. */
  need(): Need {
    for (;;) {
      const need = this.step();
      if (need) return need;
    }
  }

  /** Moves on by one task or one stage, unless something must be answered first. */
  step(): Need | undefined {
    const { agenda } = this.combat;
    return agenda.length === 0 ? this.#nextStage() : this.#work(agenda[agenda.length - 1] as Task);
  }

  /** Answers `round`. */
  beginRound(): void {
    const { combat } = this;
    for (let position = 0; position < combat.marks.length; position++) combat.marks[position] = WAITING;
    combat.round++;
    combat.from = 0;
    combat.joined = combat.opened = NONE;
    combat.stage = "initiative";
  }

  /** Answers `initiative`. Without an order, the last one stands. */
  setOrder(turnOrder = this.combat.turnOrder): void {
    this.combat.turnOrder = turnOrder;
    this.combat.stage = "roundStart";
  }

  /** Answers `move`. A game master may also have anyone act at any time. `isDying` says that the attacker is down. */
  begin(move: Move, isDying = this.combat.isDying): void {
    const { combat } = this;
    const { attacker: who, helpers, weapon } = move;
    const { action, isAutomatic } = this.analysis.actions[move.action] as AnalysedAction;
    if (++this.#movesInTurn > LIMITS.actionsInTurn)
      refuse("endless-turn", { action: action.name, limit: LIMITS.actionsInTurn });
    if (who === combat.current && !isAutomatic)
      combat.left = combat.left.map((count, kind) => count - (action.takes[kind] ?? 0));
    if (helpers?.length) combat.joined = [...combat.joined, ...helpers];
    combat.agenda.push(newActivity(move, isDying));
    if (weapon !== undefined) combat.agenda.push({ kind: "adjustment", who, do: "wield", weapon });
  }

  /** Answers `move` with nothing more. */
  endTurn(): void {
    this.combat.stage = "turnEnd";
    this.combat.isDying = false;
    this.combat.left = NONE;
  }

  /** Answers `move` by letting another go first. The present turn comes round again, without its start. */
  giveWay(to: number): void {
    const { combat } = this;
    const position = combat.turnOrder.order.indexOf(combat.current);
    const isJoined = combat.turnOrder.joins[position] || combat.turnOrder.joins[position + 1];
    combat.marks[position] = isJoined ? READY : WAITING;
    combat.opened = [...combat.opened, combat.current];
    combat.from = 0;
    combat.chosen = to;
    combat.stage = "between";
  }

  /** Answers `target`. With `NOBODY`, the other attempts go unused. */
  aim(activity: Activity, target: number): void {
    activity.target = target;
    activity.phase = "aimed";
    if (target === NOBODY) this.#finish(activity);
  }

  /** Answers `attempt`, once its changes have been made. */
  settle(activity: Activity, { changes, carried }: Pick<Result, "changes" | "carried">): void {
    this.reactions.follow(this.combat.agenda, activity, changes);
    activity.carried = carried;
    activity.fallen = 0;
    activity.time++;
    activity.made++;
    activity.phase = "made";
  }

  /** Answers an adjustment, once it has been made. */
  adjusted(): void {
    this.combat.agenda.pop();
  }

  /** Gives the next place in the round, or `false` if there is none. */
  #nextPlace(): boolean {
    const { combat } = this;
    const { turnOrder, marks, chosen } = combat;
    const battlefield = this.#battlefield;
    const wanted = chosen === NOBODY ? -1 : turnOrder.order.indexOf(chosen);
    const isChosen = wanted >= 0 && !hasHadTurn(marks[wanted]);
    const fallen = this.analysis.visitsFallen || battlefield.timed.length > 0 ? LYING : PASSED;
    const position = nextTurn(turnOrder, marks, isChosen ? wanted : combat.from, battlefield, fallen);
    combat.chosen = NOBODY;
    if (position < 0) return isChosen && this.#nextPlace();
    const who = turnOrder.order[position] as number;
    const isStanding = battlefield.isStanding(who);
    if (!isChosen) combat.from = position + 1;
    combat.current = who;
    combat.mayAct = marks[position] === DONE || !isStanding;
    combat.isDying = marks[position] === DONE && !isStanding;
    return true;
  }

  #nextStage(): Need | undefined {
    if (this.#stopsWhenDecided && this.isDecided) return OVER;
    const { combat, reactions } = this;
    const { agenda, current } = combat;
    switch (combat.stage) {
      case "round":
        return ROUND;
      case "initiative":
        if (this.rollsInitiative) return INITIATIVE;
        combat.stage = "roundStart";
        break;
      case "roundStart":
        reactions.occur(agenda, "roundStart", NOBODY);
        if (combat.round === 1) reactions.occur(agenda, "fightStart", NOBODY);
        combat.stage = "between";
        break;
      case "between":
        if (this.#nextPlace()) combat.stage = combat.opened.includes(combat.current) ? "ready" : "opening";
        else this.#endRound();
        break;
      case "opening":
        reactions.expire(agenda, current, "start");
        combat.stage = "turnStart";
        break;
      case "turnStart":
        reactions.occur(agenda, "turnStart", current);
        combat.stage = "ready";
        break;
      case "ready":
        this.#ready();
        break;
      case "acting":
        if (!this.#stopsWhenDecided || this.#canAct()) return { kind: "move", who: current };
        this.endTurn();
        break;
      case "turnEnd":
        reactions.occur(agenda, "turnEnd", current);
        combat.stage = "closing";
        break;
      case "closing":
        reactions.expire(agenda, current, "end");
        combat.stage = "between";
        break;
      case "roundOver":
        // Timers age now, so between two rounds they already count from the coming one.
        age(agenda, this.#battlefield);
        reactions.expire(agenda, NOBODY, "end");
        combat.stage = "round";
    }
    return undefined;
  }

  #endRound(): void {
    const { combat } = this;
    this.reactions.occur(combat.agenda, "roundEnd", NOBODY);
    combat.current = NOBODY;
    combat.isDying = false;
    combat.stage = "roundOver";
  }

  #canAct(): boolean {
    const { current, isDying } = this.combat;
    return (
      (isDying || this.#battlefield.isStanding(current)) &&
      this.#battlefield.ask(this.analysis.allowance, current, NOBODY) !== null
    );
  }

  #ready(): void {
    const { combat } = this;
    const who = combat.current;
    const battlefield = this.#battlefield;
    const isUp = combat.mayAct && (combat.isDying || battlefield.isStanding(who));
    const left = isUp && !combat.joined.includes(who) ? battlefield.ask(this.analysis.allowance, who, NOBODY) : null;
    battlefield.tell?.({ kind: left ? "turn" : "passed", who });
    this.#movesInTurn = 0;
    combat.left = left ?? NONE;
    combat.stage = "acting";
    if (!left) this.endTurn();
  }

  #work(task: Task): Need | undefined {
    if (task.kind === "adjustment") return task;
    if (task.kind === "aftermath") {
      this.combat.agenda.pop();
      this.reactions.react(this.combat, task);
      return undefined;
    }
    if (task.phase === "aiming") return { kind: "target", activity: task };
    if (task.phase === "ready") return { kind: "attempt", activity: task };
    const analysed = this.analysis.actions[task.action] as AnalysedAction;
    const isDecided = this.#stopsWhenDecided && !analysed.isAutomatic && task.made > 0 && this.isDecided;
    const phase = isDecided ? undefined : goOn(this.analysis, this.#battlefield, task);
    if (phase) task.phase = phase;
    else this.#finish(task);
    if (phase === "ready") this.#prepare(task, analysed);
    return undefined;
  }

  #prepare(activity: Activity, { action, trigger }: AnalysedAction): void {
    const { reactions } = this;
    const isChained = trigger !== undefined && MISHAPS.some((mishap) => mishap === trigger.on);
    if (!isChained) this.#triggersInChain = 0;
    else if (activity.made === 0 && ++this.#triggersInChain > LIMITS.chainedTriggers)
      refuse("endless-triggers", { name: action.name, limit: LIMITS.chainedTriggers }, { place: trigger.place });
    if (!this.analysis.hasAftermath) return;
    const { attacker, target, ally } = activity;
    activity.fallen =
      (reactions.hasFallen(attacker) ? 1 << ATTACKER : 0) |
      (target !== NOBODY && reactions.hasFallen(target) ? 1 << TARGET : 0) |
      (ally !== NOBODY && reactions.hasFallen(ally) ? 1 << ALLY : 0);
  }

  #finish({ action, attacker, made }: Activity): void {
    const { agenda } = this.combat;
    const { afterwards } = this.analysis.actions[action] as AnalysedAction;
    agenda.pop();
    if (afterwards !== undefined && made > 0)
      agenda.push(newActivity({ action: afterwards, attacker, targets: NONE }, true));
  }
}
