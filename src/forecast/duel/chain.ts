import { LIMITS } from "../../problem/limits.js";
import { type Control, type Course, FIRST } from "./course.js";
import type { Stance } from "./duellist.js";
import { IntegerList, TripleIndex } from "./integers.js";
import type { Meter } from "./meter.js";
import { ENDINGS, endingOf } from "./verdict.js";

/** A duel as a Markov chain. The endings are its first nodes, and every other is a moment at which an attempt is made. */
export interface Chain {
  readonly size: number;
  /** The nodes from this one on were reached, but the work ran out before they were followed. They have no edges. */
  readonly explored: number;
  /** The edges of a node run from its entry here up to the next node's. */
  readonly firstEdge: Int32Array;
  /** By edge. */
  readonly targets: Int32Array;
  /** By node, then by its edges in order. Nodes that make the same attempt share one list. */
  readonly chances: readonly Float64Array[];
  /** By node: 1 where a round begins. */
  readonly beginsRound: Uint8Array;
}

export const START = ENDINGS.length;

const NO_EDGES = new Float64Array();
const NODE_COST = 40;
const EDGE_COST = 7;
/** The rest of the work is kept for solving. */
const EXPLORING_WORK = 0.55 * LIMITS.duelWork;
const CERTAIN = Float64Array.of(1);
const NO_CONTROL = -2;

/**
 * A node is the first duellist's stance, the second's, and a control with one more bit, which says that a round has
 * begun since the last node. A round in which no attempt is made has a node of its own, where it begins.
 */
class Explorer {
  readonly nodes = new TripleIndex();
  readonly targets = new IntegerList();
  readonly #course: Course;

  constructor(course: Course) {
    this.#course = course;
    for (const ending of ENDINGS) this.nodes.indexOf(ending, 0, NO_CONTROL);
    this.#nodeAfter(course.start, course.first.start, course.second.start);
  }

  /** Adds the node's edges to `targets`, and gives their chances. */
  follow(node: number): Float64Array {
    const course = this.#course;
    const control = course.controls[this.nodes.part(node, 2) >> 1] as Control;
    const first = course.first.stances[this.nodes.part(node, 0)] as Stance;
    const second = course.second.stances[this.nodes.part(node, 1)] as Stance;
    if (control.combat.agenda.length === 0) {
      this.targets.push(this.#nodeAfter(control, first, second));
      return CERTAIN;
    }
    const { weighing, controls, toFirst, toSecond } = course.sequel(control, first, second);
    const firsts = course.first.after(first, toFirst);
    const seconds = course.second.after(second, toSecond);
    for (let result = 0; result < controls.length; result++) {
      this.targets.push(
        this.#nodeAfter(controls[result] as Control, firsts[result] as Stance, seconds[result] as Stance),
      );
    }
    return weighing.chances;
  }

  #nodeAfter(from: Control, firstBefore: Stance, secondBefore: Stance): number {
    const course = this.#course;
    let control = from;
    let first = firstBefore;
    let second = secondBefore;
    // The round that has begun on the way, if any.
    let round = NO_CONTROL;
    let firstThen = 0;
    let secondThen = 0;
    for (;;) {
      const step = course.step(control, first, second);
      control = step.control;
      if (step.kind === "attempt") return this.nodes.indexOf(first.id, second.id, 2 * control.id + (round < 0 ? 0 : 1));
      if (step.kind === "adjustment") {
        if (step.who === FIRST) first = course.first.after(first, step.shifts)[0] as Stance;
        else second = course.second.after(second, step.shifts)[0] as Stance;
      } else if (round >= 0) return this.nodes.indexOf(firstThen, secondThen, 2 * round + 1);
      else if (step.kind === "over") return endingOf(!first.state.look.isStanding, !second.state.look.isStanding);
      else {
        round = control.id;
        firstThen = first.id;
        secondThen = second.id;
      }
    }
  }
}

/** Breadth first, so that what is left out of too large a duel is what takes longest to reach. Both must stand. */
export function exploreChain(course: Course, meter: Meter): Chain {
  course.arena.budget = meter;
  const explorer = new Explorer(course);
  const { nodes, targets } = explorer;
  const chances: Float64Array[] = ENDINGS.map(() => NO_EDGES);
  while (chances.length < nodes.size && nodes.size < LIMITS.duelStates && meter.spent < EXPLORING_WORK) {
    const own = explorer.follow(chances.length);
    meter.spend(NODE_COST + EDGE_COST * own.length);
    chances.push(own);
  }
  const firstEdge = new Int32Array(nodes.size + 1);
  const beginsRound = new Uint8Array(nodes.size);
  for (let node = 0; node < nodes.size; node++) {
    firstEdge[node + 1] = (firstEdge[node] as number) + (chances[node] ?? NO_EDGES).length;
    beginsRound[node] = nodes.part(node, 2) & 1;
  }
  return { size: nodes.size, explored: chances.length, firstEdge, targets: targets.view(), chances, beginsRound };
}
