import type { Random } from "../../chance/random.js";
import { goesOn } from "../../encounter/attempts.js";
import { chooseAction } from "../../encounter/tactic.js";
import { LIMITS } from "../../problem/limits.js";
import { play } from "../../resolve/play.js";
import { reachOf, type Scene } from "../../resolve/scene.js";
import type { Action, Rulebook } from "../../rulebook/rulebook.js";
import { type Cast, CastTable } from "./cast-table.js";
import { Footprint } from "./footprint.js";
import type { SimulationPlan } from "./plan.js";
import { readsIn, tacticShapes, unionOf } from "./reads.js";
import type { Sampler } from "./sampler.js";
import { type Impact, States } from "./states.js";
import { Weighings } from "./weighings.js";

/** One attempt at an action. Without a sampler, it is played. */
export interface Attempt {
  readonly action: Action;
  readonly sampler: Sampler<Impact> | undefined;
}

/** The first attempt of a turn, and how many targets the turn may take. */
interface Opening extends Attempt {
  readonly targets: number;
}

/** How far a turn has got. See `goesOn`. */
export interface Progress {
  readonly action: Action;
  readonly position: number;
  readonly time: number;
  readonly isDying: boolean;
}

/**
 * The rules of one simulation, remembered: each question is put to the rulebook once. Every answer depends on the
 * states alone, never on what was asked before, so a new playbook can take over at any moment and change no result.
 */
export class Playbook {
  readonly footprint = new Footprint();
  /** A short cut to the openings met so far that are a whole turn in one draw, as most are. */
  readonly blows = new CastTable<Sampler<Impact>>(this.footprint);
  readonly states: States;
  readonly #rulebook: Rulebook;
  readonly #plan: SimulationPlan;
  readonly #results: ReadonlyMap<Action, Weighings>;
  readonly #openings = new CastTable<Opening | null>(this.footprint);
  readonly #sequels = new CastTable<Map<number, Attempt | undefined>>(this.footprint);

  constructor(rulebook: Rulebook, plan: SimulationPlan) {
    this.#rulebook = rulebook;
    this.#plan = plan;
    const sheets = plan.entrants.map(({ sheet }) => sheet);
    const weighingsOf = (action: Action): Weighings => new Weighings(rulebook, action, sheets, this.footprint);
    this.#results = new Map(rulebook.tactic.map(({ action }) => [action, weighingsOf(action)]));
    const weighed = [...this.#results.values()].map(({ reads }) => reads);
    const reads = unionOf([readsIn(rulebook, tacticShapes(rulebook)), ...weighed]);
    this.states = new States(rulebook, plan.rulings, reads, this.footprint);
  }

  /** What the tactic has a combatant do. With `null`, it waits. */
  opening(cast: Cast): Opening | null {
    const [attacker, target, ally] = cast;
    const known = this.#openings.get(attacker.look, target?.look, ally?.look);
    return known === undefined ? this.#openings.set(cast, this.#decide(cast)) : known;
  }

  /** The next attempt of a turn, if it goes on. */
  sequel(cast: Cast, progress: Progress): Attempt | undefined {
    const [attacker, target, ally] = cast;
    const sequels = this.#sequels.get(attacker.look, target?.look, ally?.look) ?? this.#sequels.set(cast, new Map());
    const key = this.#sequelKey(cast, progress);
    if (!sequels.has(key)) {
      const { action, position, time, isDying } = progress;
      const isOn = goesOn(action, this.#sceneOf(cast), position, time, isDying);
      sequels.set(key, isOn ? { action, sampler: this.#samplerFor(action, cast) } : undefined);
      this.footprint.add(0);
    }
    return sequels.get(key);
  }

  play(action: Action, cast: Cast, random: Random): Impact {
    return this.states.impactOf(play(action, this.#sceneOf(cast), { random }).changes);
  }

  #decide(cast: Cast): Opening | null {
    const [attacker, target, ally] = cast;
    const scene = this.#sceneOf(cast);
    const action = chooseAction(scene);
    if (!action) return null;
    const { targets } = reachOf(action, scene);
    const sampler = this.#samplerFor(action, [attacker, action.hasTarget ? target : undefined, ally]);
    if (sampler && targets === 1 && !action.times) this.blows.set(cast, sampler);
    return { action, sampler, targets };
  }

  /** Packs into one number all that `goesOn` asks besides the looks of the cast. */
  #sequelKey([attacker, target]: Cast, { action, position, time, isDying }: Progress): number {
    const counts = LIMITS.attempts + 1;
    const line = this.#rulebook.tactic.findIndex((each) => each.action === action);
    const flags = 4 * Number(isDying) + 2 * Number(attacker.look.isStanding) + Number(target?.look.isStanding ?? false);
    return 8 * ((line * counts + position) * counts + time) + flags;
  }

  #samplerFor(action: Action, cast: Cast): Sampler<Impact> | undefined {
    return this.#results.get(action)?.samplerFor(this.#sceneOf(cast), this.states);
  }

  #sceneOf(cast: Cast): Scene {
    const { situation, rulings } = this.#plan;
    return { rulebook: this.#rulebook, situation, rulings, sheets: cast.map((state) => state?.sheet) };
  }
}
