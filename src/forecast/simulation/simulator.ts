import { Random } from "../../chance/random.js";
import { isAnyoneReady, nextTurn, PASSED, type TurnOrder, WAITING } from "../../combat/order.js";
import { loadRulebook } from "../../rulebook/load.js";
import { involvesAlly } from "../../rulebook/reads.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { Battlefield, type Fighter } from "./battlefield.js";
import type { Cast } from "./cast-table.js";
import { Lineups } from "./lineups.js";
import type { SimulationPlan } from "./plan.js";
import { type Attempt, Playbook } from "./playbook.js";
import { type Impact, UNCHANGED } from "./states.js";
import { countOne, emptyTally, type Tally } from "./tally.js";

/** An ally counts only while standing. */
function castOf(attacker: Fighter, target: Fighter | undefined, ally: Fighter | undefined): Cast {
  return [attacker.state, target?.state, ally?.look.isStanding ? ally.state : undefined];
}

/** Runs the fights of a plan. Keep one for all of a thread's slices: it gets faster as it learns the rules. */
export class Simulator {
  readonly #plan: SimulationPlan;
  readonly #rulebook: Rulebook;
  readonly #streams: Random;
  readonly #field: Battlefield;
  readonly #lineups: Lineups;
  readonly #needsAlly: boolean;
  /** By position in the lineup. */
  readonly #marks: number[];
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
    this.#lineups = new Lineups(rulebook, plan, this.#field);
    this.#needsAlly = rulebook.tactic.some(({ action }) => involvesAlly(action));
    this.#marks = plan.entrants.map(() => WAITING);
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
    let lineup = this.#lineups.roll(this.#random);
    for (let round = 1; ; round++) {
      if (this.#playbook.footprint.isTooLarge) this.#forget();
      this.#round(lineup);
      if (field.sidesStanding < 2 || round >= this.#plan.maxRounds) return round;
      if (this.#rulebook.turns.each === "round") lineup = this.#lineups.roll(this.#random);
    }
  }

  #forget(): void {
    this.#playbook = new Playbook(this.#rulebook, this.#plan);
    this.#field.moveTo(this.#playbook.states);
  }

  #round(lineup: TurnOrder): void {
    const field = this.#field;
    const marks = this.#marks;
    // On a short list, a loop is several times faster than `fill`.
    for (let position = 0; position < marks.length; position++) marks[position] = WAITING;
    let from = 0;
    do {
      const position = nextTurn(lineup, marks, from, field, PASSED);
      if (position < 0) return;
      this.#turn(field.fighters[lineup.order[position] as number] as Fighter);
      from = position + 1;
    } while (field.sidesStanding > 1 || isAnyoneReady(lineup, marks, from));
  }

  #turn(attacker: Fighter): void {
    const field = this.#field;
    const target = field.targetOf(attacker, this.#random);
    if (target === undefined) return;
    const ally = this.#needsAlly ? field.allyOf(attacker) : undefined;
    const blow = this.#playbook.blows.get(attacker.look, target.look, ally?.look);
    if (blow === undefined) this.#anyTurn(attacker, target, ally);
    else this.#land(blow.draw(this.#random), attacker, target, ally);
  }

  /** Goes through the attempts as `playTurn` does. All the targets are chosen before the first. */
  #anyTurn(attacker: Fighter, first: Fighter, ally: Fighter | undefined): void {
    const opening = this.#playbook.opening(castOf(attacker, first, ally));
    if (!opening) return;
    const { action } = opening;
    const targets = action.hasTarget
      ? this.#field.targetsOf(attacker, first, opening.targets, this.#random)
      : [undefined];
    const isDying = !attacker.look.isStanding;
    for (const [position, target] of targets.entries()) {
      const sequel = (time: number): Attempt | undefined =>
        this.#playbook.sequel(castOf(attacker, target, ally), { action, position, time, isDying });
      let attempt = position === 0 ? opening : sequel(0);
      if (!attempt) return;
      for (let time = 1; attempt; attempt = sequel(time++)) {
        const impact =
          attempt.sampler?.draw(this.#random) ??
          this.#playbook.play(action, castOf(attacker, target, ally), this.#random);
        this.#land(impact, attacker, target, ally);
      }
    }
  }

  #land(impact: Impact, attacker: Fighter, target: Fighter | undefined, ally: Fighter | undefined): void {
    const field = this.#field;
    this.#attempts++;
    // A miss is a shift like any other: to test for it would be a branch that no processor can predict.
    if (target !== undefined) field.shift(target, impact.target);
    if (impact.attacker !== UNCHANGED) field.shift(attacker, impact.attacker);
    if (impact.ally !== UNCHANGED) field.shift(ally as Fighter, impact.ally);
  }

  #record(tally: Tally, rounds: number): void {
    const field = this.#field;
    tally.runs++;
    tally.attempts += this.#attempts;
    if (field.sidesStanding > 1) tally.capped++;
    else countOne(tally.endings, rounds);
    if (field.sidesStanding === 1) countOne(tally.wins, field.standingSide());
    for (const { index, side, start, look } of field.fighters) {
      if (look.isStanding) continue;
      countOne(tally.falls, index);
      if (!start.look.isStanding || this.#lastLosses[side] === tally.runs) continue;
      this.#lastLosses[side] = tally.runs;
      countOne(tally.losses, side);
    }
  }
}
