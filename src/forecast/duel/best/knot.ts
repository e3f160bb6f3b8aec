import type { Budget } from "../../../problem/budget.js";
import { Elimination, PRODUCT_COST } from "../eliminate.js";
import type { DuelGame } from "./game.js";

/** Values have settled when a sweep moves none of them further than this. */
const SETTLED = 1e-14;
/** Options whose values differ by no more than this are equally good. */
export const TIE = 1e-11;
/** The largest knot that elimination takes on. Its matrix has 72 MB. */
const MOST_ELIMINATED = 3000;
const SWEEP_COST = 0.25;

/**
 * One strongly connected component of a game, whose ways out all lead to nodes of known value. A node's value is the
 * first duellist's chance to win, less the second's. One instance serves every component in turn without allocating.
 */
export class Knot {
  readonly game: DuelGame;
  /** By node. */
  readonly values: Float64Array;
  /** By node: the edge that a decision takes. */
  readonly taken: Int32Array;
  members: Int32Array = new Int32Array();
  readonly #budget: Budget;
  readonly #elimination = new Elimination();
  /** By node: its position among the members, or −1. */
  readonly #positions: Int32Array;
  /** By position, for chance: what its ways out are worth, how likely they are, and where its other edges start. */
  readonly #gains: Float64Array;
  readonly #leaks: Float64Array;
  readonly #firstInner: Int32Array;
  /** By position: 1 where play goes on for ever, as things are decided now. */
  readonly #isEndless: Uint8Array;
  #innerTargets = new Int32Array(64);
  #innerChances = new Float64Array(64);
  #sweepCost = 0;

  constructor(game: DuelGame, budget: Budget) {
    const { size } = game;
    this.game = game;
    this.values = new Float64Array(size);
    this.taken = game.firstEdge.slice(0, size);
    this.#budget = budget;
    this.#positions = new Int32Array(size).fill(-1);
    this.#gains = new Float64Array(size);
    this.#leaks = new Float64Array(size);
    this.#firstInner = new Int32Array(size + 1);
    this.#isEndless = new Uint8Array(size);
  }

  /** Takes up the next component. */
  tie(members: Int32Array): void {
    const { firstEdge, targets, chances, signs } = this.game;
    const [positions, values] = [this.#positions, this.values];
    for (let at = 0; at < this.members.length; at++) positions[this.members[at] as number] = -1;
    for (let at = 0; at < members.length; at++) positions[members[at] as number] = at;
    this.members = members;
    let inner = 0;
    for (let at = 0; at < members.length; at++) {
      const node = members[at] as number;
      const own = chances[node] as Float64Array;
      const first = firstEdge[node] as number;
      const count = signs[node] === 0 ? own.length : 0;
      if (inner + count > this.#innerTargets.length) this.#makeRoom(2 * (inner + count));
      let gain = 0;
      let leak = 0;
      for (let result = 0; result < count; result++) {
        const target = targets[first + result] as number;
        const chance = own[result] as number;
        if ((positions[target] as number) < 0) {
          gain += chance * (values[target] as number);
          leak += chance;
        } else {
          this.#innerTargets[inner] = target;
          this.#innerChances[inner++] = chance;
        }
      }
      this.#gains[at] = gain;
      this.#leaks[at] = leak;
      this.#firstInner[at + 1] = inner;
      this.#isEndless[at] = 0;
    }
    this.#sweepCost = SWEEP_COST * (inner + 4 * members.length);
  }

  /** What an edge is worth to the one who decides at its node. */
  worth(node: number, edge: number): number {
    return (this.game.signs[node] as number) * (this.values[this.game.targets[edge] as number] as number);
  }

  /** Has a decision take its best edge, unless that is no better. Says whether it changed. */
  improve(node: number): boolean {
    const { firstEdge } = this.game;
    const before = this.taken[node] as number;
    let most = this.worth(node, before) + TIE;
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
      const worth = this.worth(node, edge);
      if (worth <= most) continue;
      most = worth;
      this.taken[node] = edge;
    }
    return this.taken[node] !== before;
  }

  /** One Gauss–Seidel sweep. Says whether the values have settled. */
  sweep(improves: boolean): boolean {
    const { members, values, taken } = this;
    const { targets, signs } = this.game;
    const [innerTargets, innerChances, firstInner] = [this.#innerTargets, this.#innerChances, this.#firstInner];
    this.#budget.spend(this.#sweepCost);
    let isSettled = true;
    for (let at = 0; at < members.length; at++) {
      const node = members[at] as number;
      let value = this.#gains[at] as number;
      if (signs[node] === 0) {
        const end = firstInner[at + 1] as number;
        for (let edge = firstInner[at] as number; edge < end; edge++)
          value += (innerChances[edge] as number) * (values[innerTargets[edge] as number] as number);
      } else {
        if (improves) this.improve(node);
        value = values[targets[taken[node] as number] as number] as number;
      }
      if (Math.abs(value - (values[node] as number)) > SETTLED) isSettled = false;
      values[node] = value;
    }
    return isSettled;
  }

  /** Finds the values of the decisions as they are. Play that never ends is worth 0. */
  evaluate(): void {
    this.#findEndless();
    const size = this.members.length;
    const allowance = size > MOST_ELIMINATED ? Infinity : PRODUCT_COST * size ** 2 * Math.min(size / 3, 20);
    // A sweep that moves nothing proves little where play very seldom leaves, so a small knot never relies on one.
    for (let spent = 40 * this.#sweepCost; spent < allowance; spent += this.#sweepCost) if (this.sweep(false)) return;
    this.#eliminate();
  }

  #findEndless(): void {
    const { members, taken } = this;
    const { targets, signs } = this.game;
    const isEndless = this.#isEndless.fill(1, 0, members.length);
    const ends = (node: number): boolean => {
      const at = this.#positions[node] as number;
      return at < 0 || isEndless[at] === 0;
    };
    for (let isChanged = true; isChanged; ) {
      isChanged = false;
      this.#budget.spend(members.length);
      for (let at = 0; at < members.length; at++) {
        if (isEndless[at] === 0) continue;
        const node = members[at] as number;
        let canEnd = signs[node] === 0 ? this.#leaks[at] !== 0 : ends(targets[taken[node] as number] as number);
        for (let edge = this.#firstInner[at] as number; !canEnd && edge < (this.#firstInner[at + 1] as number); edge++)
          canEnd = ends(this.#innerTargets[edge] as number);
        if (!canEnd) continue;
        isEndless[at] = 0;
        isChanged = true;
      }
    }
    for (let at = 0; at < members.length; at++) if (isEndless[at]) this.values[members[at] as number] = 0;
  }

  #eliminate(): void {
    const { members, values, taken } = this;
    const { targets, signs } = this.game;
    const system = this.#elimination;
    const outside = members.length;
    const gains = this.#gains.slice(0, outside);
    system.begin(outside);
    for (let at = 0; at < outside; at++) {
      const node = members[at] as number;
      if (this.#isEndless[at]) system.connect(at, outside, 1);
      else if (signs[node] === 0) {
        system.connect(at, outside, this.#leaks[at] as number);
        for (let edge = this.#firstInner[at] as number; edge < (this.#firstInner[at + 1] as number); edge++)
          system.connect(
            at,
            this.#positions[this.#innerTargets[edge] as number] as number,
            this.#innerChances[edge] as number,
          );
      } else {
        const target = targets[taken[node] as number] as number;
        const to = this.#positions[target] as number;
        system.connect(at, to < 0 ? outside : to, 1);
        if (to < 0) gains[at] = values[target] as number;
      }
    }
    system.solve(this.#budget);
    system.expect(gains);
    for (let at = 0; at < outside; at++) values[members[at] as number] = gains[at] as number;
  }

  #makeRoom(edges: number): void {
    const [targets, chances] = [new Int32Array(edges), new Float64Array(edges)];
    targets.set(this.#innerTargets);
    chances.set(this.#innerChances);
    this.#innerTargets = targets;
    this.#innerChances = chances;
  }
}
