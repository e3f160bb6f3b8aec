// An attempt weighed with its choices left open: chance as far as the next choice, and then each answer in turn.

import type { Value } from "../formula/value.js";
import type { Budget } from "../problem/budget.js";
import { refuse } from "../problem/problem.js";
import { labelOf } from "../rulebook/phrases.js";
import { reachableShapes } from "../rulebook/reads.js";
import type { Action, Answer, Choice, Slot } from "../rulebook/rulebook.js";
import type { Result } from "./change.js";
import { type ActionFrame, Glimpse, type Scene } from "./scene.js";
import { firstWorld, type Goal, type Weighed, Weigher, type WeighOptions, WHOLE_ACTION } from "./weigh.js";
import { ASKED, type World } from "./world.js";

/** A part of an attempt in which nothing is chosen. */
export interface Leg {
  readonly id: number;
  readonly scene: Scene;
  /** One of the ways in which it can begin. */
  readonly start: ActionFrame;
  weigh(budget: Budget): Weighed<Result | Fork>;
}

/** A choice that is put. All the ways of coming to it that have the same future are one fork. */
export interface Fork {
  readonly key: string;
  readonly slot: Slot;
  /** The usual answer first, and then "no" if that is another. */
  readonly answers: readonly Answer[];
  /** By answer. */
  readonly legs: readonly Leg[];
  /** By slot: the steps and the totals that are the same in all those ways. */
  readonly known: Map<number, Value>;
}

export function isFork(end: object): end is Fork {
  return "legs" in end;
}

class Forks {
  readonly #scene: Scene;
  readonly #options: WeighOptions;
  readonly #legs = new Map<string, Leg>();
  readonly #forks = new Map<string, Fork>();
  readonly #goal: Goal<Result | Fork> = {
    run: (world) => {
      const asked = world.action.choices.find(({ index }) => world.known[index] === ASKED);
      return asked ? this.#forkAt(world, asked) : WHOLE_ACTION.run(world);
    },
    key: (end) => (isFork(end) ? end.key : WHOLE_ACTION.key(end)),
    reads: WHOLE_ACTION.reads,
  };

  constructor(scene: Scene, options: WeighOptions) {
    this.#scene = scene;
    this.#options = options;
  }

  legFrom(world: World): Leg {
    const key = `${world.action.choices.map(({ index }) => world.known[index])} ${world.keyFor(world.layout.reads)}`;
    const leg = this.#legs.get(key) ?? {
      id: this.#legs.size,
      scene: this.#scene,
      start: world,
      weigh: (budget) => this.#weigh(world, budget),
    };
    this.#legs.set(key, leg);
    return leg;
  }

  #weigh(world: World, budget: Budget): Weighed<Result | Fork> {
    const weigher = new Weigher(budget, this.#options);
    const ends = weigher.weigh(world, this.#goal);
    return { ...ends, isCutOff: weigher.exploding.length > 0, exploding: weigher.exploding };
  }

  #forkAt(world: World, slot: Slot): Fork {
    world.known[slot.index] = undefined;
    this.#checkNoneHidden(world, slot);
    const open = (slot.choice as Choice).options(world);
    const usual = slot.expression.run(world) as Answer;
    const answers = [...new Set([usual, ...open.filter((answer) => answer === false), ...open])];
    const legs = answers.map((answer) => this.legFrom(world.after([[slot.index, answer]])));
    const key = `?${slot.index} ${answers} ${legs.map(({ id }) => id)}`;
    const kept = new Map<number, Value | Glimpse>();
    world.keyFor(world.layout.reads, kept);
    const known = new Map([...kept].map(([index, seen]) => [index, seen instanceof Glimpse ? seen.total : seen]));
    const fork = this.#forks.get(key) ?? { key, slot, answers, legs, known };
    for (const [index, value] of fork.known) if (known.get(index) !== value) fork.known.delete(index);
    this.#forks.set(key, fork);
    return fork;
  }

  /** All the draws from one deck are weighed together, so a choice between two of them would see the second. */
  #checkNoneHidden({ action, known }: World, slot: Slot): void {
    const drawn = action.slots.filter(({ deck, index }) => deck && known[index] !== undefined);
    if (drawn.length < 2) return;
    const put = action.choices.filter((each) => each === slot || known[each.index] !== undefined);
    const shapes = reachableShapes(
      action.slots,
      put.map(({ expression }) => expression),
    );
    if (!drawn.every(({ index }) => shapes.some((shape) => shape.kind === "roll" && shape.slot === index)))
      refuse("choice-between-draws", { choice: { phrase: labelOf(this.#scene.rulebook, slot.key) } });
  }
}

/** The first leg of an attempt, after the rolls and the answers that `options` gives. */
export function legOf(action: Action, scene: Scene, options: WeighOptions = {}): Leg {
  const world = firstWorld(action, scene, options);
  world.waitsForChoices = true;
  return new Forks(scene, options).legFrom(world);
}
