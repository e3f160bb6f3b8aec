import { Random } from "../../chance/random.js";
import { type AnalysedAction, analysisOf } from "../../combat/analysis.js";
import { castOf, type Setting } from "../../combat/battlefield.js";
import { type Activity, type Combat, copyOf, NOBODY, newCombat } from "../../combat/combat.js";
import { type InPlay, inPlayOf } from "../../combat/in-play.js";
import { Machine } from "../../combat/machine.js";
import { Tactician } from "../../combat/tactic.js";
import type { Combatant } from "../../encounter/encounter.js";
import { handsInUse } from "../../resolve/piles.js";
import { play } from "../../resolve/play.js";
import { loadRulebook } from "../../rulebook/load.js";
import { CachedBattlefield } from "../battlefield.js";
import type { Impact, State } from "../cache/states.js";
import { remembered } from "../keys.js";
import { Habits } from "./habits.js";
import { SimulatedHands } from "./hands.js";
import { type Joining, joiningsOf } from "./joining.js";
import { Lineups } from "./lineups.js";
import { PlainTurns } from "./plain-turns.js";
import { Playbook } from "./playbook.js";
import { type PostedCombatant, received } from "./posted.js";
import type { Simulation } from "./simulation.js";
import { amountOn, type Supply } from "./supplies.js";
import { countOne, emptyTally, type Tally } from "./tally.js";
import type { Draw } from "./weighings.js";

/** Runs the fights of a simulation. Keep one for all of a thread's slices: it gets faster as it learns the rules. */
export class Simulator {
  readonly #simulation: Simulation;
  readonly #setting: Setting;
  readonly #inPlay: InPlay;
  readonly #combatants: readonly Combatant[];
  readonly #streams: Random;
  readonly #openings: Random;
  readonly #battlefield: CachedBattlefield<Draw>;
  readonly #machine: Machine;
  readonly #tactician: Tactician;
  readonly #lineups: Lineups;
  readonly #hands: SimulatedHands | undefined;
  readonly #start: Combat;
  /** The rounds that are over at the start. */
  readonly #roundsBefore: number;
  /** By side: the last run in which it lost someone. */
  readonly #lastLosses: number[];
  #playbook: Playbook;
  #joinings: readonly Joining[];
  #plainTurns: PlainTurns | undefined;
  #habits: Habits | undefined;
  #random: Random;
  #isCombatWorn = true;
  /** Those made under earlier playbooks. */
  #forgottenAttempts = 0;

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
    const read = new Map<PostedCombatant, Combatant>();
    this.#combatants = entrants.map(({ combatant }) =>
      remembered(read, combatant, () => received(rulebook, combatant)),
    );
    this.#streams = Random.fromSeed(simulation.seed);
    this.#openings = Random.fromSeed(`${simulation.seed} begun`);
    this.#random = this.#streams;
    this.#playbook = taught ?? this.#newPlaybook();
    const { cache } = this.#playbook;
    const starts = this.#playbook.startsOf(this.#combatants);
    const entries = entrants.map(({ name, side }, index) => ({
      name,
      side,
      start: starts[index] as State,
    }));
    this.#joinings = joiningsOf(cache, this.#combatants);
    this.#battlefield = new CachedBattlefield(cache, entries, simulation.targets);
    this.#machine = new Machine(rulebook, this.#battlefield, start);
    this.#tactician = new Tactician(this.#setting, this.#battlefield);
    this.#lineups = new Lineups(simulation, this.#inPlay, this.#battlefield);
    this.#hands = handsInUse(rulebook, rulings).length > 0 ? new SimulatedHands(simulation, rulebook) : undefined;
    this.#start = start;
    this.#roundsBefore = start.stage === "round" ? start.round : Math.max(0, start.round - 1);
    const isPlain =
      this.#inPlay.isPlain &&
      start.joined.length === 0 &&
      start.chosen === NOBODY &&
      starts.every(({ guise }) => guise.conditions === "");
    this.#plainTurns = isPlain ? new PlainTurns(this.#playbook, this.#battlefield) : undefined;
    this.#habits = !isPlain && Habits.suit(this.#inPlay, this.#battlefield) ? this.#newHabits() : undefined;
    this.#lastLosses = simulation.sides.map(() => 0);
  }

  /** The runs from `from` up to, but without, `to`. Each goes the same way whoever runs it, and after whatever others. */
  run(from: number, to: number): Tally {
    const tally = emptyTally(this.#simulation);
    const attemptsBefore = this.#attempts;
    this.#lastLosses.fill(0);
    for (let run = from; run < to; run++) {
      this.#begin(this.#streams.stream(run));
      if (this.#start.agenda.length > 0) this.#finishBegun(run);
      const isOver = this.#plainTurns && this.#start.stage === "round" && this.#playOn();
      if (!isOver) this.#fight();
      this.#record(tally);
    }
    tally.attempts = this.#attempts - attemptsBefore;
    tally.taken = this.#inPlay.actions
      .flatMap(({ index, action }) => (this.#playbook.taken[index] ? action.name : []))
      .sort();
    return tally;
  }

  get #attempts(): number {
    return this.#forgottenAttempts + this.#playbook.attempts;
  }

  #newPlaybook(): Playbook {
    return new Playbook(this.#setting, this.#inPlay, this.#combatants, this.#simulation.targets === "weakest");
  }

  #newHabits(): Habits {
    return new Habits(this.#playbook, this.#battlefield, (activity) => this.#attempt(activity));
  }

  #begin(random: Random): void {
    const battlefield = this.#battlefield;
    this.#random = battlefield.random = random;
    battlefield.reset();
    for (const joining of this.#joinings) battlefield.put(battlefield.participant(joining.who), joining.roll(random));
    this.#hands?.deal(random);
    // A combat that only the shortcut has touched is as good as new, but for its round.
    if (this.#isCombatWorn) this.#machine.load(copyOf(this.#start));
    else this.#machine.combat.round = this.#start.round;
    this.#isCombatWorn = false;
  }

  /** What was begun has dice of its own, so that the rest meets the same ones however many it takes. */
  #finishBegun(run: number): void {
    const main = this.#random;
    this.#random = this.#battlefield.random = this.#openings.stream(run);
    this.#fight(true);
    this.#random = this.#battlefield.random = main;
  }

  #fight(stopsAtTurn = false): void {
    const machine = this.#machine;
    const battlefield = this.#battlefield;
    this.#isCombatWorn = true;
    for (;;) {
      const need = machine.step();
      if (need === undefined) {
        if (!stopsAtTurn) this.#habits?.takeTurn(machine.combat);
        continue;
      }
      if (stopsAtTurn && (need.kind === "move" || need.kind === "round")) return;
      switch (need.kind) {
        case "attempt":
          machine.settle(need.activity, this.#attempt(need.activity));
          break;
        case "move":
          if (!this.#move() && this.#hurry()) return;
          break;
        case "target":
          machine.aim(need.activity, this.#tactician.target(need.activity));
          break;
        case "adjustment":
          battlefield.adjust(need);
          machine.adjusted();
          break;
        case "round":
          if (this.#playOn()) return;
          break;
        case "initiative":
          this.#setOrder();
          break;
        case "over":
          return;
      }
    }
  }

  /** Goes on from between two rounds. Gives `true` if the run is over. */
  #playOn(): boolean {
    return !this.#nextRound() || this.#hurry();
  }

  /** Gives `false` at the cap on rounds. */
  #nextRound(): boolean {
    const machine = this.#machine;
    if (machine.combat.round - this.#roundsBefore >= this.#simulation.maxRounds) return false;
    if (this.#playbook.cache.footprint.isTooLargeFor(this.#playbook.attempts)) this.#forget();
    machine.beginRound();
    if (machine.rollsInitiative) this.#setOrder();
    return true;
  }

  #setOrder(): void {
    this.#machine.setOrder(this.#simulation.underWay?.isOrderByHand ? undefined : this.#lineups.roll(this.#random));
  }

  #forget(): void {
    const { attempts, taken } = this.#playbook;
    this.#forgottenAttempts += attempts;
    this.#playbook = this.#newPlaybook();
    this.#playbook.taken = taken;
    this.#joinings = joiningsOf(this.#playbook.cache, this.#combatants);
    this.#plainTurns &&= new PlainTurns(this.#playbook, this.#battlefield);
    this.#habits &&= this.#newHabits();
    this.#battlefield.moveTo(this.#playbook.cache);
  }

  /** Gives `false` if the turn is over. */
  #move(): boolean {
    const move = this.#tactician.move(this.#machine.combat);
    this.#battlefield.picked = NOBODY;
    if (move) this.#machine.begin(move);
    else this.#machine.endTurn();
    return move !== undefined;
  }

  /** Makes its changes. */
  #attempt(activity: Activity): Impact {
    const battlefield = this.#battlefield;
    const draw = this.#playbook.work[activity.action] === 0 ? null : battlefield.weighing(activity);
    const impact = draw === null ? this.#play(activity) : draw.draw(this.#random);
    this.#playbook.attempts++;
    this.#playbook.taken[activity.action] = true;
    battlefield.land(activity, impact);
    return impact;
  }

  #play(activity: Activity): Impact {
    const { action } = this.#machine.analysis.actions[activity.action] as AnalysedAction;
    const random = this.#random;
    const holdings = this.#hands?.holdingsFor(castOf(this.#battlefield, activity));
    const played = play(action, this.#battlefield.sceneOf(activity), { random, holdings });
    if (holdings) this.#hands?.refill(holdings, random);
    return this.#playbook.cache.states.impactOf(played);
  }

  /** Takes turns by the shortcut, where there is one, for as long as it can. Gives `true` if the run is over. */
  #hurry(): boolean {
    const { combat } = this.#machine;
    while (this.#plainTurns?.finishRound(combat, this.#random)) {
      if (this.#battlefield.sidesStanding < 2 || !this.#nextRound()) return true;
    }
    return false;
  }

  #record(tally: Tally): void {
    const battlefield = this.#battlefield;
    tally.runs++;
    if (battlefield.sidesStanding > 1) tally.capped++;
    else countOne(tally.endings, Math.max(1, this.#machine.combat.round - this.#roundsBefore));
    let winner = NOBODY;
    for (const { index, side, start, look } of battlefield.participants) {
      if (look.isStanding) {
        winner = side;
        continue;
      }
      countOne(tally.falls, index);
      if (!start.look.isStanding || this.#lastLosses[side] === tally.runs) continue;
      this.#lastLosses[side] = tally.runs;
      countOne(tally.losses, side);
    }
    if (battlefield.sidesStanding !== 1) return;
    countOne(tally.wins, winner);
    if (winner === this.#simulation.party) this.#recordLeft(tally.left);
  }

  #recordLeft(left: number[]): void {
    const { supplies } = this.#simulation;
    for (let at = 0; at < supplies.length; at++) {
      const { who, index } = supplies[at] as Supply;
      left[at] = (left[at] as number) + amountOn(this.#battlefield.sheet(who), index);
    }
  }
}
