import { LIMITS } from "../../../problem/limits.js";
import { refuse } from "../../../problem/problem.js";
import type { Fork } from "../../../resolve/forks.js";
import { type Choice, TARGET } from "../../../rulebook/parts/action.js";
import { activityOf } from "../../branching.js";
import { remembered } from "../../keys.js";
import type { Chain } from "../chain.js";
import { type Control, type Course, FIRST, type OpenMove, type Sequel, type Step } from "../course.js";
import type { Stance } from "../duellist.js";
import { IntegerList, TripleIndex } from "../integers.js";
import type { Meter } from "../meter.js";
import { ENDINGS, endingOf } from "../verdict.js";

/** What a node is, apart from its duellists' stances. */
export type Juncture = { readonly id: number; readonly control: Control } & (
  | { readonly kind: "round" }
  | { readonly kind: "attempt"; readonly sequel: Sequel }
  | { readonly kind: "move"; readonly who: number; readonly options: readonly OpenMove[] }
  | { readonly kind: "choice"; readonly who: number; readonly fork: Fork }
);

/** One node, in the duel's own terms. */
export interface DuelMoment {
  readonly juncture: Juncture;
  /** By duellist. */
  readonly stances: readonly [Stance, Stance];
}

/** A duel's chain with its decisions left open. A decision has an edge for each option, the tactic's first. */
export interface DuelGame extends Chain {
  /** By node: 1 where the first duellist decides, −1 where the second does, and 0 where chance does. */
  readonly signs: Int8Array;
  momentAt(node: number): DuelMoment;
}

/** The chances of a node with one edge. A decision has them too, for the edge that it takes. */
const CERTAIN = Float64Array.of(1);

/** In nodes. Most of those that have been met are followed long before the end, so a power of that share is shown. */
const PROGRESS_STEP = 4096;
const NODE_COST = 40;
const EDGE_COST = 5;
/** The rest of the work is kept for solving. */
const EXPLORING_WORK = 0.6 * LIMITS.bestPlayWork;

export function signOf(who: number): number {
  return who === FIRST ? 1 : -1;
}

/** A node is the first duellist's stance, the second's, and a juncture. */
export class GameExplorer {
  readonly #course: Course;
  readonly #nodes = new TripleIndex();
  readonly #targets = new IntegerList();
  readonly #junctures: Juncture[] = [];
  readonly #byCause = new Map<Step | Sequel | Control, Juncture>();
  /** By control. */
  readonly #byFork: Map<Fork, Juncture>[] = [];
  /** Stances with a control, and the node that the machine takes each of those to. */
  readonly #arrivals = new TripleIndex();
  readonly #arrivedAt = new IntegerList();

  constructor(course: Course) {
    this.#course = course;
    for (const ending of ENDINGS) this.#nodes.indexOf(ending, 0, -1);
  }

  /** The first node that the machine comes to. */
  nodeAfter(control: Control, first: Stance, second: Stance): number {
    const arrival = this.#arrivals.indexOf(first.id, second.id, control.id);
    if (arrival === this.#arrivedAt.length) this.#arrivedAt.push(this.#runOn(control, first, second));
    return this.#arrivedAt.at(arrival);
  }

  /** The node at which a choice is put, in the attempt that a control waits for. */
  nodeOfFork(control: Control, fork: Fork, first: Stance, second: Stance): number {
    this.#byFork[control.id] ??= new Map();
    const { id } = remembered(this.#byFork[control.id] as Map<Fork, Juncture>, fork, () => {
      const { attacker, target } = activityOf(control.combat);
      const who = (fork.slot.choice as Choice).by === TARGET ? target : attacker;
      const juncture = { id: this.#junctures.length, control, kind: "choice", who, fork } as const;
      return this.#course.open.includes(who) ? this.#added(juncture) : this.#afterAnswer(control, fork, 0);
    });
    return this.#nodes.indexOf(first.id, second.id, id);
  }

  /** Follows every node that has been asked for, and all that they lead to. */
  explore(meter: Meter): DuelGame {
    const [nodes, targets] = [this.#nodes, this.#targets];
    const chances: Float64Array[] = ENDINGS.map(() => new Float64Array());
    const firstEdge = new IntegerList();
    for (const _ of ENDINGS) firstEdge.push(0);
    while (chances.length < nodes.size) {
      if (nodes.size > LIMITS.duelStates || meter.spent > EXPLORING_WORK) refuse("too-much-work");
      if (chances.length % PROGRESS_STEP === 0) meter.onProgress?.((chances.length / nodes.size) ** 4);
      const before = targets.length;
      firstEdge.push(before);
      chances.push(this.#follow(this.#momentAt(chances.length)));
      meter.spend(NODE_COST + EDGE_COST * (targets.length - before));
    }
    firstEdge.push(targets.length);
    const { size } = nodes;
    const [signs, beginsRound] = [new Int8Array(size), new Uint8Array(size)];
    for (let node = ENDINGS.length; node < size; node++) {
      const juncture = this.#junctures[nodes.part(node, 2)] as Juncture;
      if (juncture.kind === "round") beginsRound[node] = 1;
      else if (juncture.kind !== "attempt") signs[node] = signOf(juncture.who);
    }
    return {
      ...{ size, explored: size, chances, signs, beginsRound },
      firstEdge: firstEdge.view(),
      targets: targets.view(),
      momentAt: (node) => this.#momentAt(node),
    };
  }

  #momentAt(node: number): DuelMoment {
    const { first, second } = this.#course;
    const nodes = this.#nodes;
    return {
      juncture: this.#junctures[nodes.part(node, 2)] as Juncture,
      stances: [first.stances[nodes.part(node, 0)] as Stance, second.stances[nodes.part(node, 1)] as Stance],
    };
  }

  /** Adds a node's edges, and gives their chances. */
  #follow({ juncture, stances }: DuelMoment): Float64Array {
    const first = stances[0];
    const second = stances[1];
    const targets = this.#targets;
    const { control } = juncture;
    switch (juncture.kind) {
      case "round":
        targets.push(this.nodeAfter(control, first, second));
        return CERTAIN;
      case "move":
        for (const option of juncture.options) targets.push(this.nodeAfter(option.control, first, second));
        return CERTAIN;
      case "choice":
        for (const option of juncture.fork.legs.keys())
          targets.push(this.#nodes.indexOf(first.id, second.id, this.#afterAnswer(control, juncture.fork, option).id));
        return CERTAIN;
      case "attempt": {
        const { weighing, controls, toFirst, toSecond } = juncture.sequel;
        const firsts = this.#course.first.after(first, toFirst);
        const seconds = this.#course.second.after(second, toSecond);
        for (let result = 0; result < controls.length; result++)
          targets.push(
            this.nodeAfter(controls[result] as Control, firsts[result] as Stance, seconds[result] as Stance),
          );
        for (const fork of weighing.forks) targets.push(this.nodeOfFork(control, fork, first, second));
        return weighing.chances;
      }
    }
  }

  #runOn(from: Control, firstBefore: Stance, secondBefore: Stance): number {
    const course = this.#course;
    let control = from;
    let first = firstBefore;
    let second = secondBefore;
    for (;;) {
      const step = course.step(control, first, second);
      control = step.control;
      if (step.kind === "over") return endingOf(!first.state.look.isStanding, !second.state.look.isStanding);
      if (step.options?.length === 1) control = (step.options[0] as OpenMove).control;
      else if (step.kind !== "adjustment")
        return this.#nodes.indexOf(first.id, second.id, this.#junctureOf(step, first, second).id);
      else if (step.who === FIRST) first = course.first.after(first, step.shifts)[0] as Stance;
      else second = course.second.after(second, step.shifts)[0] as Stance;
    }
  }

  #junctureOf(step: Step, first: Stance, second: Stance): Juncture {
    const { kind, control, who, options } = step;
    if (kind === "attempt") return this.#attempting(control, this.#course.sequel(control, first, second));
    const id = this.#junctures.length;
    return remembered(this.#byCause, options ? step : control, () =>
      this.#added(options ? { id, control, kind: "move", who, options } : { id, control, kind: "round" }),
    );
  }

  #afterAnswer(control: Control, { legs }: Fork, option: number): Juncture {
    const weighing = this.#course.arena.weighingOf(legs[option] as Fork["legs"][number]);
    return this.#attempting(control, this.#course.sequelOf(control, weighing));
  }

  #attempting(control: Control, sequel: Sequel): Juncture {
    const id = this.#junctures.length;
    return remembered(this.#byCause, sequel, () => this.#added({ id, control, kind: "attempt", sequel }));
  }

  #added(juncture: Juncture): Juncture {
    this.#junctures.push(juncture);
    return juncture;
  }
}
