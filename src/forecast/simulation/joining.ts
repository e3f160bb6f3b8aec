import { numberKey } from "../../chance/distribution.js";
import type { Random } from "../../chance/random.js";
import { randomFaces, rollDice } from "../../chance/roll.js";
import { type DueRoll, dueRoll, enlisted } from "../../encounter/changes.js";
import type { Combatant } from "../../encounter/encounter.js";
import type { Cache } from "../cache/cache.js";
import type { State } from "../cache/states.js";
import { remembered } from "../keys.js";

/** A combatant with some of its rolls made: the next of them, or with none left, its state. */
type Stage = { readonly state: State } | { readonly due: DueRoll; readonly next: Map<string | number, Stage> };

/** One who rolls some stats on joining a fight, and so starts each run differently. */
export class Joining {
  readonly who: number;
  readonly #cache: Cache<unknown>;
  readonly #first: Stage;

  constructor(cache: Cache<unknown>, who: number, combatant: Combatant) {
    this.who = who;
    this.#cache = cache;
    this.#first = this.#stageOf(combatant);
  }

  roll(random: Random): State {
    let stage = this.#first;
    while ("due" in stage) {
      const { due, next } = stage;
      const { total } = rollDice(due.dice, randomFaces(random));
      stage = remembered(next, numberKey(total), () => this.#stageOf(due.after(total)));
    }
    return stage.state;
  }

  #stageOf(combatant: Combatant): Stage {
    const { setting, states, footprint } = this.#cache;
    const due = dueRoll(setting, combatant);
    footprint.add(4 * combatant.stats.size);
    return due ? { due, next: new Map() } : { state: states.stateOf(enlisted(setting, combatant)) };
  }
}

export function joiningsOf(cache: Cache<unknown>, combatants: readonly Combatant[]): Joining[] {
  return combatants.flatMap((combatant, who) =>
    dueRoll(cache.setting, combatant) ? new Joining(cache, who, combatant) : [],
  );
}
