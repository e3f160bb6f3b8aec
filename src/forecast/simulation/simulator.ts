import { Random } from "../../chance/random.js";
import { isAnyoneReady, type Lineup, nextTurn, WAITING } from "../../encounter/turns.js";
import { loadRulebook } from "../../rulebook/load.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { Battlefield } from "./battlefield.js";
import { Lineups } from "./lineups.js";
import type { Entrant, SimulationPlan } from "./plan.js";
import { type Move, Playbook } from "./playbook.js";
import { involvesAlly } from "./reads.js";
import type { State } from "./states.js";
import { countOne, emptyTally, type Tally } from "./tally.js";
import { NOBODY } from "./targets.js";

/** Runs the fights of a plan. Keep one for all of a thread's slices: it gets faster as it learns the rules. */
export class Simulator {
  readonly #plan: SimulationPlan;
  readonly #rulebook: Rulebook;
  readonly #streams: Random;
  readonly #field: Battlefield;
  readonly #lineups: Lineups;
  readonly #needsAlly: boolean;
  /** By position in the lineup. */
  readonly #marks: Uint8Array;
  /** By side: the last run in which it lost someone. */
  readonly #lastLosses: number[];
  #playbook: Playbook;
  #random: Random;
  #attempts = 0;

  /** `rulebook` saves compiling the plan's rules again. */
  constructor(plan: SimulationPlan, rulebook = loadRulebook(plan.rules)) {
    this.#plan = plan;
    this.#rulebook = rulebook;
    this.#streams = Random.fromSeed(plan.seed);
    this.#random = this.#streams;
    this.#playbook = new Playbook(rulebook, plan);
    this.#field = new Battlefield(plan, this.#playbook.states);
    this.#lineups = new Lineups(rulebook, plan, this.#field.isStanding, (combatant) =>
      this.#playbook.initiative(this.#field.stateOf(combatant), this.#random),
    );
    this.#needsAlly = rulebook.tactic.some(({ action }) => involvesAlly(action));
    this.#marks = new Uint8Array(plan.entrants.length);
    this.#lastLosses = plan.sides.map(() => 0);
  }

  /** The runs from `from` up to, but without, `to`. Each goes the same way whoever runs it, and after whatever others. */
  run(from: number, to: number): Tally {
    const tally = emptyTally(this.#plan);
    this.#lastLosses.fill(0);
    for (let run = from; run < to; run++) {
      this.#random = this.#streams.stream(run);
      this.#attempts = 0;
      this.#record(tally, this.#fight());
    }
    return tally;
  }

  /** Gives the number of rounds begun. */
  #fight(): number {
    const field = this.#field;
    field.reset();
    let lineup = this.#lineups.roll();
    for (let round = 1; ; round++) {
      if (this.#playbook.footprint.isTooLarge) this.#forget();
      this.#round(lineup);
      if (field.sidesStanding < 2 || round >= this.#plan.maxRounds) return round;
      if (this.#rulebook.turns.each === "round") lineup = this.#lineups.roll();
    }
  }

  #forget(): void {
    this.#playbook = new Playbook(this.#rulebook, this.#plan);
    this.#field.moveTo(this.#playbook.states);
  }

  #round(lineup: Lineup): void {
    const field = this.#field;
    const marks = this.#marks;
    // On a short list, a loop is several times faster than `fill`.
    for (let position = 0; position < marks.length; position++) marks[position] = WAITING;
    let from = 0;
    do {
      const position = nextTurn(lineup, marks, from, field.isStanding);
      if (position < 0) return;
      this.#turn(lineup.order[position] as number);
      from = position + 1;
    } while (field.sidesStanding > 1 || isAnyoneReady(lineup, marks, from));
  }

  #turn(attacker: number): void {
    const field = this.#field;
    const first = field.targets.pick(field.sides[attacker] as number, this.#random);
    if (first === NOBODY) return;
    const ally = this.#needsAlly ? field.allyOf(attacker) : NOBODY;
    const { move, targets } = this.#playbook.intents.get(
      field.stateOf(attacker),
      field.stateOf(first),
      this.#standingState(ally),
    );
    if (!move) return;
    if (targets > 1) this.#burst(move, attacker, this.#targetsFrom(first, attacker, targets), ally);
    else if (move.action.times) this.#burst(move, attacker, [targets > 0 ? first : NOBODY], ally);
    else this.#attempt(move, attacker, targets > 0 ? first : NOBODY, ally);
  }

  /** All of a turn's targets are chosen before its first attempt. */
  #targetsFrom(first: number, attacker: number, most: number): number[] {
    const field = this.#field;
    const chosen = [first];
    while (chosen.length < most) {
      field.targets.withdraw(chosen.at(-1) as number);
      const next = field.targets.pick(field.sides[attacker] as number, this.#random);
      if (next === NOBODY) break;
      chosen.push(next);
    }
    for (const target of chosen) field.targets.offer(target, field.stateOf(target).hp);
    return chosen;
  }

  /** Goes through the attempts as `playTurn` does. */
  #burst(move: Move, attacker: number, targets: readonly number[], ally: number): void {
    const field = this.#field;
    const isDying = !field.isStanding(attacker);
    const goesOn = (target: number, position: number, time: number): boolean => {
      const cast = {
        attacker: field.stateOf(attacker),
        target: this.#stateOf(target),
        ally: this.#standingState(ally),
      };
      return this.#playbook.goesOn(move, cast, position, time, isDying);
    };
    for (const [position, target] of targets.entries()) {
      if (position > 0 && !goesOn(target, position, 0)) return;
      for (let time = 0; time === 0 || goesOn(target, position, time); time++)
        this.#attempt(move, attacker, target, ally);
    }
  }

  #attempt(move: Move, attacker: number, target: number, ally: number): void {
    const field = this.#field;
    const impact = this.#playbook.attempt(
      move,
      field.stateOf(attacker),
      this.#stateOf(target),
      this.#standingState(ally),
      this.#random,
    );
    this.#attempts++;
    if (impact.target) field.shift(target, impact.target);
    if (impact.attacker) field.shift(attacker, impact.attacker);
    if (impact.ally) field.shift(ally, impact.ally);
  }

  #stateOf(combatant: number): State | undefined {
    return combatant === NOBODY ? undefined : this.#field.stateOf(combatant);
  }

  /** An ally counts only while standing. */
  #standingState(ally: number): State | undefined {
    const state = this.#stateOf(ally);
    return state?.isStanding ? state : undefined;
  }

  #record(tally: Tally, rounds: number): void {
    const field = this.#field;
    const { entrants } = this.#plan;
    tally.runs++;
    tally.attempts += this.#attempts;
    if (field.sidesStanding > 1) tally.capped++;
    else countOne(tally.endings, rounds);
    if (field.sidesStanding === 1) countOne(tally.wins, field.standingSide());
    for (let combatant = 0; combatant < entrants.length; combatant++) {
      if (field.isStanding(combatant)) continue;
      countOne(tally.falls, combatant);
      const { side, startsDown } = entrants[combatant] as Entrant;
      if (startsDown || this.#lastLosses[side] === tally.runs) continue;
      this.#lastLosses[side] = tally.runs;
      countOne(tally.losses, side);
    }
  }
}
