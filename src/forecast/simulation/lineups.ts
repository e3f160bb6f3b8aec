import {
  initiativeGroups,
  isSimultaneous,
  type Lineup,
  lineupOf,
  rollerOf,
  type Standings,
} from "../../encounter/turns.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import type { SimulationPlan } from "./plan.js";

type Score = number | undefined;

/** What is known once some groups have rolled: where each score of the next one leads, or after the last, the lineup. */
interface Branch {
  readonly next: Map<Score, Branch>;
  lineup: Lineup | undefined;
}

/** Enough for every roll of a few sides, or for fixed initiative with any number of combatants. */
const MOST_BRANCHES = 10_000;
const MOST_PLACES = 200_000;

/** Rolls initiative, and sorts only for scores that it hasn't seen before. */
export class Lineups {
  readonly #standings: Omit<Standings, "scores">;
  readonly #groups: readonly (readonly number[])[];
  readonly #isStanding: (combatant: number) => boolean;
  readonly #roll: (combatant: number) => Score;
  /** By group. */
  readonly #scores: Score[];
  readonly #root: Branch = { next: new Map(), lineup: undefined };
  #branches = 0;
  #places = 0;

  constructor(
    rulebook: Rulebook,
    { rulings, entrants }: SimulationPlan,
    isStanding: (combatant: number) => boolean,
    roll: (combatant: number) => Score,
  ) {
    const { turns } = rulebook;
    const sides = entrants.map(({ side }) => side);
    this.#standings = { turns, sides, isSimultaneous: isSimultaneous(rulebook, rulings) };
    this.#groups = turns.initiative ? initiativeGroups(turns, sides) : [];
    this.#scores = this.#groups.map(() => undefined);
    this.#isStanding = isStanding;
    this.#roll = roll;
  }

  roll(): Lineup {
    const groups = this.#groups;
    let branch: Branch | undefined = this.#root;
    for (let index = 0; index < groups.length; index++) {
      const score = this.#roll(rollerOf(groups[index] as number[], this.#isStanding));
      this.#scores[index] = score;
      branch &&= branch.next.get(score) ?? this.#grow(branch, score);
    }
    return branch?.lineup ?? this.#sort(branch);
  }

  #grow(from: Branch, score: Score): Branch | undefined {
    if (this.#branches >= MOST_BRANCHES || this.#places >= MOST_PLACES) return undefined;
    const branch = { next: new Map(), lineup: undefined };
    from.next.set(score, branch);
    this.#branches++;
    return branch;
  }

  #sort(branch: Branch | undefined): Lineup {
    const { turns, sides, isSimultaneous } = this.#standings;
    const scores = sides.map((): Score => undefined);
    this.#groups.forEach((group, index) => {
      for (const combatant of group) scores[combatant] = this.#scores[index];
    });
    const lineup = lineupOf({ turns, sides, isSimultaneous, scores });
    if (branch) {
      branch.lineup = lineup;
      this.#places += scores.length;
    }
    return lineup;
  }
}
