import type { Random } from "../../chance/random.js";
import type { AnalysedAction } from "../../combat/analysis.js";
import { type Combat, NOBODY, NONE, newActivity, newCombat } from "../../combat/combat.js";
import { isAnyoneReady, nextTurn, PASSED, READY } from "../../combat/order.js";
import { Tactician } from "../../combat/tactic.js";
import { nearestAllyOn } from "../../combat/targets.js";
import type { CachedBattlefield, Participant } from "../battlefield.js";
import type { Memory, Page } from "../cache/memory.js";
import { UNCHANGED } from "../cache/states.js";
import type { Playbook } from "./playbook.js";
import type { Draw } from "./weighings.js";

/** The shortcut for rules that are plain: it takes turn after turn in one draw each, without the machine. */
export class PlainTurns {
  readonly #playbook: Playbook;
  readonly #blows: Memory<Draw>;
  readonly #battlefield: CachedBattlefield<Draw>;
  readonly #tactician: Tactician;
  readonly #usesAlly: boolean;

  constructor(playbook: Playbook, battlefield: CachedBattlefield<Draw>) {
    const { cache, blows } = playbook;
    this.#playbook = playbook;
    this.#battlefield = battlefield;
    this.#tactician = new Tactician(cache.setting, battlefield);
    this.#usesAlly = cache.inPlay.actions.some(({ usesAlly }) => usesAlly);
    this.#blows = blows;
  }

  /**
   * Plays until the round or the fight is over, and gives `true`. At a turn that is more than one draw it gives `false`,
   * with the combat ready for the machine to give that place, and the enemy picked.
   */
  finishRound(combat: Combat, random: Random): boolean {
    const battlefield = this.#battlefield;
    const { turnOrder, marks } = combat;
    let { from } = combat;
    while (battlefield.sidesStanding > 1 || isAnyoneReady(marks, from)) {
      const position = nextTurn(turnOrder, marks, from, battlefield, PASSED);
      if (position < 0) break;
      const attacker = battlefield.participants[turnOrder.order[position] as number] as Participant;
      const target = battlefield.targetOf(attacker, random);
      if (target !== undefined && !this.#strike(attacker, target, random)) {
        marks[position] = READY;
        combat.from = position;
        combat.stage = "between";
        battlefield.picked = target.index;
        return false;
      }
      from = position + 1;
    }
    return true;
  }

  #strike(attacker: Participant, target: Participant, random: Random): boolean {
    const battlefield = this.#battlefield;
    const blows = this.#blows;
    const ally = this.#usesAlly ? this.#allyOf(attacker) : undefined;
    const page = blows.onlyPage ?? blows.pageFor(ally?.look);
    const blow = blows.peek(page, attacker.look, target.look) ?? this.#findBlow(page, attacker, target);
    if (blow === null) return false;
    const impact = blow.draw(random);
    this.#playbook.attempts++;
    // A miss is a shift like any other: to test for it would be a branch that no processor can predict.
    battlefield.shift(target, impact.target);
    if (impact.attacker !== UNCHANGED) battlefield.shift(attacker, impact.attacker);
    if (impact.ally !== UNCHANGED) battlefield.shift(ally as Participant, impact.ally);
    return true;
  }

  #allyOf({ index, side, look }: Participant): Participant | undefined {
    const battlefield = this.#battlefield;
    const isAlone = battlefield.strengthOf(side) === (look.isStanding ? 1 : 0);
    return isAlone ? undefined : battlefield.participant(nearestAllyOn(battlefield, index, NONE));
  }

  #findBlow(page: Page<Draw>, attacker: Participant, target: Participant): Draw {
    return this.#blows.find(page, attacker.look, target.look, () => this.#blowOf(attacker.index, target.index));
  }

  /** It leaves the run's generator alone, so that a run goes the same way whether or not it was asked before. */
  #blowOf(attacker: number, target: number): Draw {
    const battlefield = this.#battlefield;
    const { cache, work, taken } = this.#playbook;
    const { allowance, actions } = cache.inPlay.analysis;
    const { random } = battlefield;
    const left = battlefield.ask(allowance, attacker, NOBODY);
    [battlefield.picked, battlefield.random] = [target, random?.stream(0)];
    const move = left && this.#tactician.move(newCombat(NONE), attacker, left);
    [battlefield.picked, battlefield.random] = [NOBODY, random];
    if (!move || work[move.action] === 0) return null;
    const { action, reach } = actions[move.action] as AnalysedAction;
    const activity = newActivity(move, false);
    const isOneAttempt =
      !action.times && !action.attempts && battlefield.ask(reach, attacker, activity.target, activity)?.targets === 1;
    taken[move.action] = true;
    return isOneAttempt ? battlefield.weighing(activity) : null;
  }
}
