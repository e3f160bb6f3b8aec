import { STATE_COST } from "../../chance/cost.js";
import type { AnalysedAction } from "../../combat/analysis.js";
import { type Combat, copyOf, type Move, NOBODY, newCombat } from "../../combat/combat.js";
import { Machine } from "../../combat/machine.js";
import { movesOpenTo } from "../../combat/moves.js";
import { isSimultaneous } from "../../combat/order.js";
import { Tactician } from "../../combat/tactic.js";
import { LIMITS } from "../../problem/limits.js";
import { refuse } from "../../problem/problem.js";
import { ATTACKER, TARGET } from "../../rulebook/parts/action.js";
import { CachedBattlefield } from "../battlefield.js";
import { activityOf, checkChain } from "../branching.js";
import type { Shift } from "../cache/states.js";
import { remembered } from "../keys.js";
import type { Arena, Upshot, Weighing } from "./arena.js";
import type { Duellist, Stance } from "./duellist.js";

export const [FIRST, SECOND] = [0, 1];

/** Where a duel stands, apart from its duellists and the number of its round. There is one object for each. */
export interface Control {
  readonly id: number;
  readonly combat: Combat;
  /** How many moves the present turn has had. */
  readonly moves: number;
  /** By the first duellist's gist, then the second's. */
  readonly steps: Step[][];
  /** Where it waits for an attempt. */
  readonly sequels: Map<Weighing, Sequel>;
  readonly settled: Map<Upshot, Control>;
}

/** What the machine comes to next, once the tactic has made its decisions on the way. */
export interface Step {
  readonly kind: "attempt" | "adjustment" | "round" | "over" | "move";
  /** It waits for the attempt; or it follows the adjustment, or the beginning of the round. */
  readonly control: Control;
  /** For an adjustment: to whom, and its one shift. */
  readonly who: number;
  readonly shifts: readonly Shift[];
  /** For a move that is left open, which is `who`'s. */
  readonly options?: readonly OpenMove[];
}

/** A move, or the end of the turn, with the control that follows it. */
export interface OpenMove {
  readonly move: Move | undefined;
  readonly control: Control;
}

/** Each list has an item for each way that an attempt can go. */
export interface Sequel {
  readonly weighing: Weighing;
  readonly controls: readonly Control[];
  readonly toFirst: readonly Shift[];
  readonly toSecond: readonly Shift[];
}

const MACHINE_COST = 6 * STATE_COST;

/** Drives the machine through a duel in every way. It is run once for each control and each pair of gists. */
export class Course {
  readonly arena: Arena;
  readonly first: Duellist;
  readonly second: Duellist;
  /** The second takes its turn even if the first has just felled it, as long as the first still stands. */
  readonly isSimultaneous: boolean;
  readonly controls: Control[] = [];
  /** Before the first round. */
  readonly start: Control;
  readonly #byKey = new Map<string, Control>();
  readonly #battlefield: CachedBattlefield<Weighing>;
  readonly #machine: Machine;
  readonly #tactician: Tactician;
  /** Those whose moves are left open. */
  readonly open: readonly number[];

  constructor(arena: Arena, first: Duellist, second: Duellist, open: readonly number[] = []) {
    const { setting } = arena.cache;
    const entries = [first, second].map(({ name, start }, side) => ({ name, side, start: start.state }));
    this.arena = arena;
    this.first = first;
    this.second = second;
    this.open = open;
    this.isSimultaneous = isSimultaneous(setting.rulebook, setting.rulings);
    const order = [FIRST, SECOND];
    const combat = { ...newCombat(order), turnOrder: { order, joins: [false, this.isSimultaneous] } };
    this.#battlefield = new CachedBattlefield(arena.cache, entries, "order");
    this.#machine = new Machine(setting.rulebook, this.#battlefield, combat);
    this.#tactician = new Tactician(setting, this.#battlefield);
    this.start = this.#controlOf(combat, 0);
  }

  /** For a duel that is under way. */
  controlOf(combat: Combat): Control {
    return this.#controlOf(copyOf(combat), 0);
  }

  step(control: Control, first: Stance, second: Stance): Step {
    return control.steps[first.gist]?.[second.gist] ?? this.#newStep(control, first, second);
  }

  /** The control must wait for an attempt. */
  sequel(control: Control, first: Stance, second: Stance): Sequel {
    this.#participant(first, second);
    return this.sequelOf(control, this.#battlefield.weighing(activityOf(control.combat)));
  }

  sequelOf(control: Control, weighing: Weighing): Sequel {
    return control.sequels.get(weighing) ?? this.#newSequel(control, weighing);
  }

  #participant(first: Stance, second: Stance): void {
    const battlefield = this.#battlefield;
    battlefield.put(battlefield.participant(FIRST), first.state);
    battlefield.put(battlefield.participant(SECOND), second.state);
  }

  #newStep(control: Control, first: Stance, second: Stance): Step {
    const { footprint } = this.arena.cache;
    this.#participant(first, second);
    const row = control.steps[first.gist] ?? footprint.store(control.steps, first.gist, []);
    return footprint.store(row, second.gist, this.#run(control));
  }

  #run(from: Control): Step {
    const machine = this.#machine;
    let [moves, mover] = [from.moves, from.combat.current];
    const stepTo = (kind: Step["kind"], who = NOBODY, shifts: Shift[] = []): Step => {
      const { stage, current, round } = machine.combat;
      // Once the first round has begun, all rounds are alike.
      if (kind !== "round" || round > 1) machine.combat.round = 2;
      return {
        kind,
        who,
        shifts,
        control: this.#controlOf(machine.combat, stage === "acting" && current === mover ? moves : 0),
      };
    };
    for (machine.load(copyOf(from.combat)); ; ) {
      const need = machine.need();
      switch (need.kind) {
        case "initiative":
          machine.setOrder();
          break;
        case "move":
          moves = need.who === mover ? moves + 1 : 1;
          mover = need.who;
          if (this.open.includes(mover)) return this.#openStep(stepTo(need.kind, mover), moves);
          this.#move(this.#tactician.move(machine.combat), moves);
          break;
        case "target":
          machine.aim(need.activity, this.#tactician.target(need.activity));
          break;
        case "adjustment":
          machine.adjusted();
          return stepTo(need.kind, need.who, [this.arena.cache.states.shiftOfAdjustment(need)]);
        case "round":
          machine.beginRound();
          return stepTo(need.kind);
        default:
          return stepTo(need.kind);
      }
    }
  }

  #openStep(step: Step, moves: number): Step {
    const machine = this.#machine;
    const { combat } = step.control;
    const usual = this.#tactician.move(combat);
    const all =
      moves > LIMITS.actionsInTurn
        ? [undefined]
        : movesOpenTo(this.arena.cache.setting, this.#battlefield, combat, usual);
    const options = all.map((move) => {
      machine.load(copyOf(combat));
      this.#move(move, moves);
      return { move, control: this.#controlOf(machine.combat, move ? moves : 0) };
    });
    return { ...step, options };
  }

  /** The machine counts moves only between two loads, so a duel bounds them itself. */
  #move(move: Move | undefined, moves: number): void {
    if (move && moves > LIMITS.actionsInTurn)
      refuse("endless-turn", { action: this.#actionAt(move.action).action.name, limit: LIMITS.actionsInTurn });
    if (move) this.#machine.begin(move);
    else this.#machine.endTurn();
  }

  #actionAt(index: number): AnalysedAction {
    return this.#machine.analysis.actions[index] as AnalysedAction;
  }

  #newSequel(control: Control, weighing: Weighing): Sequel {
    const { attacker, target } = activityOf(control.combat);
    const shiftsOf = (who: number): readonly Shift[] =>
      this.arena.shiftsOf(weighing, (attacker === who ? 1 << ATTACKER : 0) | (target === who ? 1 << TARGET : 0));
    this.arena.cache.footprint.add(2 * weighing.upshots.length);
    const controls = weighing.upshots.map((upshot) => this.#settled(control, upshot));
    const sequel = { weighing, controls, toFirst: shiftsOf(FIRST), toSecond: shiftsOf(SECOND) };
    control.sequels.set(weighing, sequel);
    return sequel;
  }

  #settled(control: Control, upshot: Upshot): Control {
    return remembered(control.settled, upshot, () => {
      const combat = copyOf(control.combat);
      this.#machine.load(combat);
      this.#machine.settle(activityOf(combat), upshot);
      return this.#controlOf(combat, control.moves);
    });
  }

  #controlOf(combat: Combat, moves: number): Control {
    const key = JSON.stringify([combat, moves]);
    this.arena.budget.spend(MACHINE_COST + key.length / 4);
    return remembered(this.#byKey, key, () => {
      checkChain(this.#machine.analysis, combat);
      const control = { id: this.controls.length, combat, moves, steps: [], sequels: new Map(), settled: new Map() };
      this.controls.push(control);
      return control;
    });
  }
}
