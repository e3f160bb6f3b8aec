import { Random } from "../../chance/random.js";
import { type AnalysedAction, analysisOf } from "../../combat/analysis.js";
import { castOf, type Setting } from "../../combat/battlefield.js";
import { type Activity, type Combat, copyOf, NOBODY, NONE, newActivity, newCombat } from "../../combat/combat.js";
import { type InPlay, inPlayOf } from "../../combat/in-play.js";
import { Machine } from "../../combat/machine.js";
import { Tactician } from "../../combat/tactic.js";
import { nearestAllyOn } from "../../combat/targets.js";
import type { Combatant } from "../../encounter/encounter.js";
import { handsInUse } from "../../resolve/piles.js";
import { play } from "../../resolve/play.js";
import { loadRulebook } from "../../rulebook/load.js";
import { CachedBattlefield, type Seat } from "../battlefield.js";
import { type Impact, type State, UNCHANGED } from "../cache/states.js";
import { SimulatedHands } from "./hands.js";
import { type Joining, joiningsOf } from "./joining.js";
import { Lineups } from "./lineups.js";
import { Playbook } from "./playbook.js";
import { received } from "./posted.js";
import type { Simulation } from "./simulation.js";
import { countOne, emptyTally, type Tally } from "./tally.js";
import type { Draw } from "./weighings.js";

/** Runs the fights of a simulation. Keep one for all of a thread's slices: it gets faster as it learns the rules. */
export class Simulator {
  readonly #simulation: Simulation;
  readonly #setting: Setting;
  readonly #inPlay: InPlay;
  readonly #combatants: readonly Combatant[];
  readonly #streams: Random;
  readonly #field: CachedBattlefield<Draw>;
  readonly #machine: Machine;
  readonly #tactician: Tactician;
  readonly #lineups: Lineups;
  readonly #hands: SimulatedHands | undefined;
  readonly #start: Combat;
  /** The rounds that are over at the start. */
  readonly #roundsBefore: number;
  /** Whole turns can be drawn without the machine. */
  readonly #isPlain: boolean;
  readonly #usesAlly: boolean;
  /** By side: the last run in which it lost someone. */
  readonly #lastLosses: number[];
  /** By action: 1 once it has been taken. */
  readonly #taken: number[];
  #playbook: Playbook;
  #joinings: readonly Joining[];
  #random: Random;
  #attempts = 0;

  /**
   * `rulebook` saves compiling the rules again, and `teacher` learning them again. It must have the same rulebook,
   * rulings, situation and choice of targets.
   */
  constructor(simulation: Simulation, rulebook = loadRulebook(simulation.rules), teacher?: Simulator) {
    const { entrants, rulings, situation, underWay } = simulation;
    const start = underWay?.combat ?? newCombat([...entrants.keys()]);
    const begun = start.agenda.flatMap((task) => (task.kind === "activity" ? task.action : []));
    this.#simulation = simulation;
    this.#setting = { rulebook, rulings, situation };
    const known = teacher ? teacher.#inPlay.actions.map(({ index }) => index) : [];
    const taught = teacher && begun.every((action) => known.includes(action)) ? teacher.#playbook : undefined;
    this.#inPlay = taught?.cache.inPlay ?? inPlayOf(analysisOf(rulebook), begun);
    this.#combatants = entrants.map(({ combatant }) => received(rulebook, combatant));
    this.#streams = Random.fromSeed(simulation.seed);
    this.#random = this.#streams;
    this.#playbook = taught ?? this.#newPlaybook();
    const { cache } = this.#playbook;
    const starts = this.#playbook.startsOf(this.#combatants);
    const entries = entrants.map(({ combatant: { name }, side }, index) => ({
      name,
      side,
      start: starts[index] as State,
    }));
    this.#joinings = joiningsOf(cache, this.#combatants);
    this.#field = new CachedBattlefield(cache, entries, simulation.targets);
    this.#machine = new Machine(rulebook, this.#field, start);
    this.#tactician = new Tactician(this.#setting, this.#field);
    this.#lineups = new Lineups(simulation, this.#inPlay, this.#field);
    this.#hands = handsInUse(rulebook, rulings).length > 0 ? new SimulatedHands(simulation, rulebook) : undefined;
    this.#start = start;
    this.#roundsBefore = start.stage === "round" ? start.round : Math.max(0, start.round - 1);
    this.#isPlain =
      this.#inPlay.isPlain && start.joined.length === 0 && starts.every(({ guise }) => !guise.hasConditions);
    this.#usesAlly = this.#inPlay.actions.some(({ usesAlly }) => usesAlly);
    this.#lastLosses = simulation.sides.map(() => 0);
    this.#taken = this.#inPlay.analysis.actions.map(() => 0);
  }

  /** The runs from `from` up to, but without, `to`. Each goes the same way whoever runs it, and after whatever others. */
  run(from: number, to: number): Tally {
    const tally = emptyTally(this.#simulation);
    this.#lastLosses.fill(0);
    for (let run = from; run < to; run++) {
      this.#begin(this.#streams.stream(run));
      this.#fight();
      this.#record(tally);
    }
    return tally;
  }

  #newPlaybook(): Playbook {
    return new Playbook(this.#setting, this.#inPlay, this.#combatants, this.#simulation.targets === "weakest");
  }

  #begin(random: Random): void {
    const field = this.#field;
    this.#random = field.random = random;
    this.#attempts = 0;
    field.reset();
    for (const joining of this.#joinings) field.put(field.seat(joining.who), joining.roll(random));
    this.#hands?.deal(random);
    this.#machine.load(copyOf(this.#start));
  }

  #fight(): void {
    const machine = this.#machine;
    const field = this.#field;
    for (;;) {
      const need = machine.need();
      switch (need.kind) {
        case "attempt":
          this.#attempt(need.activity);
          break;
        case "move":
          if (!this.#move() && this.#isPlain && !this.#plainTurns()) return;
          break;
        case "target":
          machine.aim(need.activity, this.#tactician.target(need.activity));
          break;
        case "adjustment":
          field.adjust(need);
          machine.adjusted();
          break;
        case "round":
          if (!this.#nextRound() || (this.#isPlain && !this.#plainTurns())) return;
          break;
        case "initiative":
          this.#setOrder();
          break;
        case "over":
          return;
      }
    }
  }

  /** Gives `false` at the cap on rounds. */
  #nextRound(): boolean {
    const machine = this.#machine;
    if (machine.combat.round - this.#roundsBefore >= this.#simulation.maxRounds) return false;
    if (this.#playbook.cache.footprint.isTooLarge) this.#forget();
    machine.beginRound();
    if (machine.rollsInitiative) this.#setOrder();
    return true;
  }

  #setOrder(): void {
    this.#machine.setOrder(this.#simulation.underWay?.isOrderByHand ? undefined : this.#lineups.roll(this.#random));
  }

  #forget(): void {
    this.#playbook = this.#newPlaybook();
    this.#joinings = joiningsOf(this.#playbook.cache, this.#combatants);
    this.#field.moveTo(this.#playbook.cache);
  }

  /** Gives `false` if the turn is over. */
  #move(): boolean {
    const move = this.#tactician.move(this.#machine.combat);
    this.#field.picked = NOBODY;
    if (move) this.#machine.begin(move);
    else this.#machine.endTurn();
    return move !== undefined;
  }

  #attempt(activity: Activity): void {
    const field = this.#field;
    const draw = this.#playbook.work[activity.action] === 0 ? null : field.weighing(activity);
    const impact = draw === null ? this.#play(activity) : draw.draw(this.#random);
    this.#attempts++;
    this.#taken[activity.action] = 1;
    field.land(activity, impact);
    this.#machine.settle(activity, impact);
  }

  #play(activity: Activity): Impact {
    const { action } = this.#machine.analysis.actions[activity.action] as AnalysedAction;
    const random = this.#random;
    const holdings = this.#hands?.holdingsFor(castOf(this.#field, activity));
    const played = play(action, this.#field.sceneOf(activity), { random, holdings });
    if (holdings) this.#hands?.refill(holdings, random);
    return this.#playbook.cache.states.impactOf(played);
  }

  /**
   * The shortcut: it takes turn after turn in one draw each, and leaves the first that needs more to the machine.
   * Gives `false` if the run is over.
   */
  #plainTurns(): boolean {
    const machine = this.#machine;
    const field = this.#field;
    const { combat } = machine;
    while (!machine.isDecided) {
      if (!machine.nextPlace()) {
        if (!this.#nextRound()) return false;
        continue;
      }
      const attacker = field.seat(combat.current);
      const enemy = field.enemy(combat.current);
      if (enemy !== NOBODY && !this.#strike(attacker, field.seat(enemy))) {
        field.picked = enemy;
        combat.stage = "ready";
        return true;
      }
      combat.isDying = false;
    }
    return false;
  }

  #strike(attacker: Seat, target: Seat): boolean {
    const field = this.#field;
    const { blows } = this.#playbook;
    const ally = this.#usesAlly ? this.#allyOf(attacker) : undefined;
    const page = blows.pageFor(ally?.look);
    let blow = blows.get(page, attacker.look, target.look);
    if (blow === undefined) blow = blows.set(page, attacker.look, target.look, this.#blowAt(target));
    if (blow === null) return false;
    const impact = blow.draw(this.#random);
    this.#attempts++;
    // A miss is a shift like any other: to test for it would be a branch that no processor can predict.
    field.shift(target, impact.target);
    if (impact.attacker !== UNCHANGED) field.shift(attacker, impact.attacker);
    if (impact.ally !== UNCHANGED) field.shift(ally as Seat, impact.ally);
    return true;
  }

  #allyOf({ index, side, look }: Seat): Seat | undefined {
    const field = this.#field;
    return field.strengthOf(side) > (look.isStanding ? 1 : 0)
      ? field.seat(nearestAllyOn(field, index, NONE))
      : undefined;
  }

  /** It leaves the run's generator alone, so that a run goes the same way whether or not it was asked before. */
  #blowAt(target: Seat): Draw {
    const field = this.#field;
    const { combat, analysis } = this.#machine;
    const left = field.ask(analysis.allowance, combat.current, NOBODY);
    [field.picked, field.random] = [target.index, this.#streams];
    const move = left && this.#tactician.move(combat, combat.current, left);
    [field.picked, field.random] = [NOBODY, this.#random];
    if (!move || this.#playbook.work[move.action] === 0) return null;
    const { action, reach } = analysis.actions[move.action] as AnalysedAction;
    const activity = newActivity(move, combat.isDying);
    const isOneAttempt =
      !action.times && !action.attempts && field.ask(reach, move.attacker, activity.target, activity)?.targets === 1;
    this.#taken[move.action] = 1;
    return isOneAttempt ? field.weighing(activity) : null;
  }

  #record(tally: Tally): void {
    const field = this.#field;
    tally.runs++;
    tally.attempts += this.#attempts;
    if (field.sidesStanding > 1) tally.capped++;
    else countOne(tally.endings, Math.max(1, this.#machine.combat.round - this.#roundsBefore));
    let winner = NOBODY;
    for (const { index, side, start, look } of field.seats) {
      if (look.isStanding) {
        winner = side;
        continue;
      }
      countOne(tally.falls, index);
      if (!start.look.isStanding || this.#lastLosses[side] === tally.runs) continue;
      this.#lastLosses[side] = tally.runs;
      countOne(tally.losses, side);
    }
    if (field.sidesStanding === 1) countOne(tally.wins, winner);
  }
}
