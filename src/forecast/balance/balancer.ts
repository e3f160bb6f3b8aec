import { newSeed } from "../../chance/random.js";
import { type Encounter, partyOf } from "../../encounter/encounter.js";
import { inContext } from "../../problem/problem.js";
import { planSimulation, type Simulation, type SimulationOptions } from "../simulation/simulation.js";
import { Simulator } from "../simulation/simulator.js";
import type { Tally } from "../simulation/tally.js";
import type { TargetChoice } from "../targets.js";
import { areNumbers, COUNT, type Dial, type DialSetting } from "./dial.js";
import { type Attainment, Search, type Trial, type Wish } from "./search.js";

/** What the players' side is to have a chance of. */
export const AIMS = ["wins", "losesNobody"] as const;
export type BalanceAim = (typeof AIMS)[number];

/** Runs times combatants, in one step. */
const STEP = 10_000;
/** They share a cache until it is full, and then each has its own. */
const SIMULATORS_KEPT = 5;
/** About how many values a search runs in full. It only scales the progress. */
const USUALLY_IN_FULL = 3;

export interface BalanceOptions extends Omit<SimulationOptions, "underWay"> {
  readonly aim: BalanceAim;
  readonly goal: number;
  /** The answer gets this many, and no value gets more. */
  readonly runs: number;
}

export type Tried = Trial & Omit<DialSetting, "combatants">;

/** It is plain data, so a worker can post it. */
export interface Balance extends Pick<BalanceOptions, "aim" | "goal"> {
  readonly entry: string;
  /** The name of a stat, or `count`. */
  readonly varied: string;
  readonly side: string;
  readonly nearest: Tried;
  /** The nearest among its neighbours. */
  readonly neighbourhood: readonly Tried[];
  readonly tried: readonly Tried[];
  readonly verdict: Attainment;
  readonly isSteady: boolean;
  /** In all. */
  readonly runs: number;
  readonly seed: string;
  readonly targets: TargetChoice;
}

interface Bout {
  readonly plan: Simulation;
  readonly simulator: Simulator;
}

/**
 * Finds the value of a dial that gives the players' side the wanted chance. Every value has the same seed, so luck
 * falls alike on neighbours. It works in short steps, so that a shell can stop it.
 */
export class Balancer {
  readonly #encounter: Encounter;
  readonly #dial: Dial;
  readonly #options: BalanceOptions & { readonly seed: string };
  readonly #search: Search;
  /** By position, the latest last. */
  readonly #bouts = new Map<number, Bout>();
  #wishes: Wish[];
  #runs = 0;

  constructor(encounter: Encounter, dial: Dial, options: BalanceOptions) {
    const { settings } = dial;
    const { goal, runs, seed = newSeed() } = options;
    this.#encounter = { ...encounter, party: partyOf(encounter) };
    this.#dial = dial;
    this.#options = { ...options, seed };
    this.#search = new Search({ length: settings.length, isOrdered: areNumbers(settings), goal, mostRuns: runs });
    this.#wishes = this.#search.wishes();
  }

  get isDone(): boolean {
    return this.#wishes.length === 0;
  }

  /** From 0 to 1. It is a guess, since what is found decides how much is left. */
  get progress(): number {
    return this.isDone ? 1 : 1 - Math.exp(-this.#runs / (USUALLY_IN_FULL * this.#options.runs));
  }

  step(): void {
    const { position, runs } = this.#wishes[0] as Wish;
    const value = this.#dial.settings[position]?.value;
    const from = this.#search.trialAt(position)?.runs ?? 0;
    inContext({ within: `${this.#dial.entry}.${this.#dial.field?.name ?? COUNT}=${value}` }, () => {
      const { plan, simulator } = this.#boutAt(position);
      const tally = simulator.run(from, Math.min(runs, from + Math.ceil(STEP / plan.entrants.length)));
      this.#search.record(position, tally.runs, this.#successesIn(tally, plan));
      this.#runs += tally.runs;
      if (from + tally.runs === runs) this.#wishes.shift();
    });
    if (this.isDone) this.#wishes = this.#search.wishes();
  }

  /** What has been found so far. A step must have been taken. */
  get balance(): Balance {
    const { entry, field, settings } = this.#dial;
    const { aim, goal, seed, targets = "order" } = this.#options;
    const { nearest, neighbourhood, trials, verdict, isSteady } = this.#search;
    const valued = (trial: Trial): Tried => {
      const { value, stats } = settings[trial.position] as DialSetting;
      return { ...trial, value, stats };
    };
    return {
      ...{ entry, aim, goal, verdict, isSteady, seed, targets },
      varied: field?.name ?? COUNT,
      side: this.#encounter.party as string,
      nearest: valued(nearest),
      neighbourhood: (areNumbers(settings) ? neighbourhood : trials).map(valued),
      tried: trials.map(valued),
      runs: this.#runs,
    };
  }

  finish(onProgress?: (share: number) => void): Balance {
    while (!this.isDone) {
      this.step();
      onProgress?.(this.progress);
    }
    return this.balance;
  }

  #successesIn({ runs, wins, losses }: Tally, { party }: Simulation): number {
    return this.#options.aim === "wins" ? (wins[party] ?? 0) : runs - (losses[party] ?? 0);
  }

  #boutAt(position: number): Bout {
    const bouts = this.#bouts;
    const bout = bouts.get(position) ?? this.#newBout(position);
    bouts.delete(position);
    bouts.set(position, bout);
    if (bouts.size > SIMULATORS_KEPT) bouts.delete(bouts.keys().next().value as number);
    return bout;
  }

  #newBout(position: number): Bout {
    const combatants = this.#dial.settings[position]?.combatants() ?? [];
    const plan = planSimulation({ ...this.#encounter, combatants }, this.#options);
    const teacher = [...this.#bouts.values()].at(-1)?.simulator;
    return { plan, simulator: new Simulator(plan, this.#encounter.rulebook, teacher) };
  }
}
