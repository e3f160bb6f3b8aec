import type { AnalysedAction } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import { fieldsReadBy, type InPlay } from "../../combat/in-play.js";
import { enlisted } from "../../encounter/changes.js";
import type { Combatant } from "../../encounter/encounter.js";
import { handsInUse } from "../../resolve/piles.js";
import { Cache } from "../cache/cache.js";
import { Footprint } from "../cache/footprint.js";
import type { Memory } from "../cache/memory.js";
import type { State } from "../cache/states.js";
import { remembered } from "../keys.js";
import { Gists } from "./gists.js";
import { type Draw, drawFor, workFor } from "./weighings.js";

/** What a simulator has learnt of its rules. It may be dropped at any moment between two rounds. */
export class Playbook {
  readonly cache: Cache<Draw>;
  /** For plain turns: the one draw that is the whole turn, or `null` where there is more to it. */
  readonly blows: Memory<Draw>;
  #gists: Gists | undefined;
  /** By action: see `workFor`. With 0, it is always played. */
  readonly work: readonly number[];
  /** By action: someone has taken it. */
  taken: boolean[];
  /** Those made since it was. */
  attempts = 0;

  constructor(setting: Setting, inPlay: InPlay, combatants: readonly Combatant[], readsHp: boolean) {
    const { rulebook } = setting;
    const cache: Cache<Draw> = new Cache({
      ...{ setting, inPlay, footprint: new Footprint() },
      alsoRead: [...fieldsReadBy(rulebook, rulebook.turns.initiative), ...(readsHp ? [rulebook.hp.index] : [])],
      weigh: ({ action, index }, scene, which) => drawFor(cache, action, scene, which, this.work[index] as number),
    });
    this.cache = cache;
    const looks = [...new Set(this.startsOf(combatants).map(({ look }) => look))];
    const isWeighed = (action: AnalysedAction): boolean =>
      inPlay.actions.includes(action) &&
      handsInUse(rulebook, setting.rulings).every(({ deck }) =>
        action.action.slots.every((slot) => slot.deck !== deck),
      );
    this.work = inPlay.analysis.actions.map((action) => (isWeighed(action) ? workFor(cache, action, looks) : 0));
    const results = inPlay.actions.flatMap(({ index, result }) => (this.work[index] ? result : []));
    this.blows = cache.newMemory(
      [...inPlay.queries, ...results],
      inPlay.actions.some(({ usesAlly }) => usesAlly),
    );
    this.taken = this.work.map(() => false);
  }

  get gists(): Gists {
    this.#gists ??= new Gists(this.cache);
    return this.#gists;
  }

  /** With the average for whatever they roll on joining. */
  startsOf(combatants: readonly Combatant[]): State[] {
    const { states, setting } = this.cache;
    const known = new Map<Combatant, State>();
    return combatants.map((combatant) =>
      remembered(known, combatant, () => states.stateOf(enlisted(setting, combatant))),
    );
  }
}
