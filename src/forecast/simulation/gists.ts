import type { Query } from "../../combat/analysis.js";
import type { Battlefield } from "../../combat/battlefield.js";
import { newActivity, type Task } from "../../combat/combat.js";
import { Reactions } from "../../combat/reactions.js";
import { ALLY, ATTACKER, ROLES, TARGET } from "../../rulebook/parts/action.js";
import type { Cache } from "../cache/cache.js";
import type { Memory } from "../cache/memory.js";
import type { Impact, State } from "../cache/states.js";
import { remembered } from "../keys.js";
import type { Draw } from "./weighings.js";

/** An attempt in which each role has a combatant of its own. */
const ANY_ATTEMPT = newActivity({ action: 0, attacker: ATTACKER, targets: [TARGET], ally: ALLY }, false);

/** Numbers states and impacts from 1, so that those which the machine can't tell apart have the same number. */
export class Gists {
  readonly #covered: ReadonlySet<Query<unknown>>;
  readonly #asked: Memory<never>;
  readonly #cache: Cache<Draw>;
  readonly #ofStates = new Map<string, number>();
  readonly #ofImpacts = new Map<string, number>();

  constructor(cache: Cache<Draw>) {
    const { analysis, actions, queries } = cache.inPlay;
    // A rank is seldom asked, and would tell every number of hit points apart.
    const ranks = new Set<Query<unknown> | undefined>(
      [...analysis.tactic.map(({ at }) => at), ...actions.map(({ aim }) => aim)].map(({ rank }) => rank),
    );
    const covered = queries.filter((query) => cache.answers[query.index] && !ranks.has(query));
    this.#cache = cache;
    this.#asked = cache.newMemory(covered);
    this.#covered = new Set([...covered, analysis.hasFallen]);
  }

  /** The gists of those whom it is about decide its answer. */
  covers(query: Query<unknown>): boolean {
    return this.#covered.has(query);
  }

  /** How a state looks to one query that is covered. */
  viewOf({ look }: State, query: Query<unknown>, role: number): number | undefined {
    return this.#cache.answers[query.index]?.viewOf(look, role);
  }

  ofState(state: State): number {
    const { look, guise } = state;
    const views = ROLES.map((_, role) => this.#asked.viewOf(look, role));
    state.gist = numberIn(this.#ofStates, `${look.isStanding} ${look.hasFallen} ${views} ${guise.conditions}`);
    return state.gist;
  }

  ofImpact(impact: Impact, battlefield: Battlefield): number {
    const noted: Task[] = [];
    new Reactions(this.#cache.inPlay.analysis, battlefield).follow(noted, ANY_ATTEMPT, impact.changes);
    impact.gist = numberIn(this.#ofImpacts, JSON.stringify([noted, impact.carried]));
    return impact.gist;
  }
}

/** The keys are numbered from 1, as they are met. */
export function numberIn<Key>(numbers: Map<Key, number>, key: Key): number {
  return remembered(numbers, key, () => numbers.size + 1);
}
