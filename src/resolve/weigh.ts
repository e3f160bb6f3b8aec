import { LOOKUP_COST, productCost, STATE_COST, wordsOf } from "../chance/cost.js";
import { weighDeal } from "../chance/deal.js";
import { type Card, type Deck, Pile } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import { certain, type Distribution, mapDistribution } from "../chance/distribution.js";
import { lcm } from "../chance/fraction.js";
import { canExplode } from "../chance/pool.js";
import type { View } from "../chance/view.js";
import { weighDice } from "../chance/weigh-dice.js";
import { weighViews } from "../chance/weigh-views.js";
import type { Inspection } from "../formula/expression.js";
import { toPlain, type Value } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { inContext, unlessRefused } from "../problem/problem.js";
import type { Action, Slot } from "../rulebook/parts/action.js";
import { type Result, resultOf } from "./change.js";
import type { Answers } from "./choices.js";
import { layoutOf } from "./layout.js";
import { type MadeRoll, seenBy, viewOf } from "./play.js";
import { ActionFrame, checkAble, Glimpse, type Scene, Unrolled } from "./scene.js";
import { ASKED, type Branch, World } from "./world.js";

export interface Weighed<End = Result> extends Distribution<End> {
  /** Some dice could explode, and were followed only to the depth in `LIMITS`. */
  readonly isCutOff: boolean;
  /** Those dice. */
  readonly exploding: readonly Dice[];
}

export interface WeighOptions {
  /** Choices that have none take their usual answers. */
  readonly answers?: Answers;
  /** Rolls that have been made already. */
  readonly rolls?: readonly MadeRoll[];
  /** How many explosions of one die are followed. */
  readonly explosionDepth?: number;
}

/** What is being weighed: a whole action, or one self-contained step. */
export interface Goal<T> {
  run(world: World): T;
  key(value: T): string;
  /** The slots that it may yet read. */
  reads(world: World): readonly number[];
}

interface Weighted<T> {
  readonly item: T;
  weight: bigint;
}

function merge<T>(into: Map<string, Weighted<T>>, key: string, item: T, weight: bigint): void {
  const found = into.get(key);
  if (found) found.weight += weight;
  else into.set(key, { item, weight });
}

function branchesOf<T>(
  { values, weights, total }: Distribution<T>,
  branch: (value: T) => Branch,
): Distribution<Branch> {
  return { values: values.map(branch), weights, total };
}

/**
 * Runs the same closures as playing does. Where they need a roll, each world splits into one for every way that the roll
 * can fall; then worlds that differ only in what can no longer be read are merged.
 */
export class Weigher {
  readonly exploding: Dice[] = [];
  readonly #budget: Budget;
  readonly #explosionDepth: number | undefined;
  readonly #drawn: ReadonlyMap<Slot, readonly Card[]>;
  readonly #branches = new Map<string, Distribution<Branch>>();

  constructor(budget: Budget, { explosionDepth, rolls = [] }: WeighOptions) {
    this.#explosionDepth = explosionDepth;
    this.#drawn = new Map(rolls.flatMap((made) => ("cards" in made ? [[made.slot, made.cards]] : [])));
    this.#budget = budget;
  }

  weigh<T>(start: World, goal: Goal<T>): Distribution<T> {
    const finished = new Map<string, Weighted<T>>();
    let waiting = new Map<string, Weighted<readonly [World, number]>>();
    const advance = (world: World, weight: bigint): void => {
      try {
        const value = goal.run(world);
        merge(finished, goal.key(value), value, weight);
      } catch (stop) {
        if (!(stop instanceof Unrolled)) throw stop;
        this.#budget.spend(4 * STATE_COST);
        merge(
          waiting,
          `${stop.slot} ${world.chosen?.name} ${world.keyFor(goal.reads(world))}`,
          [world, stop.slot],
          weight,
        );
      }
      this.#budget.spend(world.searchWork);
    };
    // All weights are over this one denominator.
    let total = 1n;
    for (advance(start, 1n); waiting.size > 0; ) {
      const splits = [...waiting.values()].map(({ item: [world, slot], weight }) => ({
        world,
        weight,
        ...this.#split(world, slot),
      }));
      const scale = [...new Set(splits.map((split) => split.total))].reduce(lcm, 1n);
      const cost = STATE_COST + start.layout.size + productCost(wordsOf(total), wordsOf(scale));
      this.#budget.spend(cost * splits.reduce((count, { values }) => count + values.length, 0));
      waiting = new Map();
      total *= scale;
      for (const each of finished.values()) each.weight *= scale;
      for (const split of splits) {
        const weight = split.weight * (scale / split.total);
        split.values.forEach((branch, index) => {
          advance(split.world.after(branch), weight * (split.weights[index] as bigint));
        });
      }
    }
    const results = [...finished.values()];
    return { values: results.map(({ item }) => item), weights: results.map(({ weight }) => weight), total };
  }

  /** The ways in which a slot can fall. If its own formula needs another roll first, the ways of that one. */
  #split(world: World, index: number): Distribution<Branch> {
    const key = `${index} ${world.keyFor(world.layoutOf(index).reads)}`;
    try {
      const branches = this.#branches.get(key) ?? this.#weighSlot(world, world.slotAt(index));
      this.#branches.set(key, branches);
      return branches;
    } catch (stop) {
      if (stop instanceof Unrolled) return this.#split(world, stop.slot);
      throw stop;
    }
  }

  #weighSlot(world: World, slot: Slot): Distribution<Branch> {
    const { index } = slot;
    if (slot.choice) return certain([[index, ASKED]]);
    if (slot.kind === "roll")
      return inContext({ place: slot.place }, () =>
        slot.deck ? this.#deal(world, slot) : this.#tested(world, slot, this.#roll(world, slot)),
      );
    const goal: Goal<Value> = {
      run: (inner) => inner.step(index),
      key: (value) => String(toPlain(value)),
      reads: () => [index],
    };
    return branchesOf(this.weigh(new World(world, world.layout, index, world.answers), goal), (value) => [
      [index, value],
    ]);
  }

  #viewsOf(world: World, slot: Slot): View<Value>[] {
    return world.layoutOf(slot.index).views.map((view) => viewOf(slot.looks[view] as Inspection, world));
  }

  #roll(world: World, slot: Slot): Distribution<Branch> {
    const dice = slot.expression.run(world) as Dice;
    const { views, isTotalRead } = world.layoutOf(slot.index);
    if (canExplode(dice)) this.exploding.push(dice);
    if (views.length === 0)
      return branchesOf(weighDice(dice, this.#budget, this.#explosionDepth), (total) => [
        [slot.index, new Glimpse(total)],
      ]);
    const joint = weighViews(dice, this.#viewsOf(world, slot), isTotalRead, this.#budget, this.#explosionDepth);
    return branchesOf(joint, ({ total, seen }) => [[slot.index, new Glimpse(total, views, seen)]]);
  }

  /** One total stands for all that pass and fail the same tests, so a saving throw splits a world in two, not twenty. */
  #tested(world: World, { index }: Slot, branches: Distribution<Branch>): Distribution<Branch> {
    const { tests } = world.layoutOf(index);
    if (!tests) return branches;
    this.#budget.spend(branches.values.length * tests.reduce((cost, { size }) => cost + size, LOOKUP_COST));
    const before = world.known.map((known, slot) => (world.layout.slots.get(slot)?.rolls === 0 ? known : undefined));
    const marksOf = ([first]: Branch): string => {
      const known = before.slice();
      known[index] = first?.[1];
      const frame = new ActionFrame(world.action, world, known);
      // A test that fails here may never be needed, so its problem waits until it is.
      const marks = unlessRefused(() => tests.map(({ run, exists }) => (exists?.(frame) === false ? "" : +run(frame))));
      this.#budget.spend(frame.searchWork);
      return marks?.join() ?? `=${first?.[1]}`;
    };
    return mapDistribution(branches, (branch) => branch, marksOf);
  }

  /** A draw that play would never reach is dealt too. Cards are exchangeable, so that changes no odds. */
  #deal(world: World, { deck }: Slot): Distribution<Branch> {
    const draws = world.action.slots.filter(
      (slot) => slot.deck === deck && !this.#drawn.has(slot) && world.layout.slots.has(slot.index),
    );
    const hands = draws.map((slot) => ({
      count: slot.expression.run(world) as number,
      views: this.#viewsOf(world, slot),
    }));
    const left = new Pile(deck as Deck);
    for (const [slot, cards] of this.#drawn) for (const { name } of slot.deck === deck ? cards : []) left.take(name);
    const stock = this.#drawn.size > 0 ? { ...(deck as Deck), cards: left.left } : (deck as Deck);
    return branchesOf(weighDeal(stock, hands, this.#budget), (seen) =>
      draws.map(({ index }, hand) => [index, new Glimpse(0, world.layoutOf(index).views, seen[hand])]),
    );
  }
}

export const WHOLE_ACTION: Goal<Result> = {
  run: (world) => {
    world.chosen ??= world.outcome();
    return resultOf(world.chosen, world);
  },
  key: ({ outcome, changes, carried }) =>
    changes.reduce(
      (key, { effect, amount }) => `${key} ${outcome.effects.indexOf(effect)}=${toPlain(amount)}`,
      carried ? outcome.name + JSON.stringify(carried) : outcome.name,
    ),
  reads: ({ chosen, layout }) => (chosen && layout.effectReads.get(chosen)) ?? layout.reads,
};

/** An attempt before any roll but those that `options` gives. */
export function firstWorld(action: Action, scene: Scene, options: WeighOptions): World {
  checkAble(action, scene);
  const layout = layoutOf(action);
  const start = new World(new ActionFrame(action, scene), layout, undefined, options.answers);
  const made = (options.rolls ?? []).flatMap((roll): Branch => {
    const views = layout.slots.get(roll.slot.index)?.views;
    const seen = seenBy(start, roll);
    return views ? [[roll.slot.index, new Glimpse(seen.total, views, views.map(seen.view))]] : [];
  });
  return start.after(made);
}

/** The exact distribution of what one attempt comes to. */
export function weigh(action: Action, scene: Scene, budget = new Budget(), options: WeighOptions = {}): Weighed {
  const weigher = new Weigher(budget, options);
  const results = weigher.weigh(firstWorld(action, scene, options), WHOLE_ACTION);
  return { ...results, isCutOff: weigher.exploding.length > 0, exploding: weigher.exploding };
}
