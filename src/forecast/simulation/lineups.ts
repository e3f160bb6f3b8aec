import { certain, type Distribution } from "../../chance/distribution.js";
import { toFloat } from "../../chance/number.js";
import { canExplode } from "../../chance/pool.js";
import type { Random } from "../../chance/random.js";
import { weighDice } from "../../chance/weigh-dice.js";
import type { Battlefield } from "../../combat/battlefield.js";
import { fieldsReadBy, type InPlay } from "../../combat/in-play.js";
import {
  initiativeGroups,
  isSimultaneous,
  rollerOf,
  rollInitiative,
  type Standings,
  type TurnOrder,
  turnOrderOf,
} from "../../combat/order.js";
import type { Sheet } from "../../formula/frame.js";
import type { Values } from "../../formula/value.js";
import { Budget } from "../../problem/budget.js";
import { unlessRefused } from "../../problem/problem.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";
import { frameOf } from "../../rulebook/scope.js";
import { keyOf, remembered } from "../keys.js";
import { Sampler } from "./sampler.js";
import type { Simulation } from "./simulation.js";

type Group = readonly number[];
type Scores = Distribution<number | undefined>;

interface Entrance {
  readonly inPlay: InPlay;
  readonly rulings: Values;
  /** Everyone's, at the start. */
  readonly sheets: readonly Sheet[];
}

const WEIGHING_WORK = 5_000_000;
/** Every lineup is made beforehand, unless there are more than this, or they have more places in all. */
const MOST_LINEUPS = 2_000;
const MOST_PLACES = 200_000;

/** By group: the odds of its score, if they are the same all through a fight, whoever of it rolls. */
function steadyScores({ inPlay, rulings, sheets }: Entrance, groups: readonly Group[]): (Scores | undefined)[] {
  const { rulebook } = inPlay.analysis;
  const initiative = rulebook.turns.initiative?.expression;
  const stats = [...fieldsReadBy(rulebook, rulebook.turns.initiative)];
  const canChange = ({ index, rolled }: Field): boolean =>
    inPlay.changing.has(index) ||
    inPlay.choosesWeapons ||
    !!rolled ||
    [rulebook.hp.index, rulebook.fullHp.index].includes(index);
  if (stats.some((stat) => canChange(rulebook.fields[stat] as Field))) return groups.map(() => undefined);
  const budget = new Budget(WEIGHING_WORK);
  const weighFor = (sheet: Sheet): Scores | undefined => {
    const dice = initiative?.run(frameOf(sheet, rulings));
    const totals = dice && !canExplode(dice) ? weighDice(dice, budget) : undefined;
    return totals && { ...totals, values: totals.values.map(toFloat) };
  };
  const known = new Map<string, Scores | undefined>();
  return groups.map((group) => {
    const own = group.map((combatant) => sheets[combatant] as Sheet);
    const [key = "", ...others] = new Set(own.map(({ values }) => keyOf(values, stats)));
    return others.length > 0 ? undefined : remembered(known, key, () => unlessRefused(() => weighFor(own[0] as Sheet)));
  });
}

/** The odds of everyone's scores together, unless there are more than `most` ways. */
function jointScores(
  byGroup: readonly (Scores | undefined)[],
  most: number,
): Distribution<(number | undefined)[]> | undefined {
  const steady = byGroup.filter((scores) => scores !== undefined);
  if (steady.length < byGroup.length || steady.reduce((ways, { values }) => ways * values.length, 1) > most) {
    return undefined;
  }
  return steady.reduce(
    (joint: Distribution<(number | undefined)[]>, { values, weights, total }) => ({
      values: joint.values.flatMap((earlier) => values.map((score) => [...earlier, score])),
      weights: joint.weights.flatMap((earlier) => weights.map((weight) => earlier * weight)),
      total: joint.total * total,
    }),
    { values: [[]], weights: [1n], total: 1n },
  );
}

/** Rolls initiative. Where it can fall in only a few ways, one draw gives the whole lineup. */
export class Lineups {
  readonly #rulebook: Rulebook;
  readonly #rulings: Values;
  readonly #battlefield: Battlefield;
  readonly #standings: Omit<Standings, "scores">;
  readonly #groups: readonly Group[];
  /** By group. */
  readonly #scores: readonly (Sampler<number | undefined> | undefined)[];
  readonly #lineups: Sampler<TurnOrder> | undefined;

  constructor({ entrants, rulings, party, underWay }: Simulation, inPlay: InPlay, battlefield: Battlefield) {
    const { rulebook } = inPlay.analysis;
    const { turns } = rulebook;
    const sides = entrants.map(({ side }) => side);
    this.#rulebook = rulebook;
    this.#rulings = rulings;
    this.#battlefield = battlefield;
    this.#standings = { turns, sides, party, isSimultaneous: isSimultaneous(rulebook, rulings) };
    this.#groups = initiativeGroups(turns, sides);
    const kept = this.#groups.map((group) =>
      group.map((who) => underWay?.keptInitiatives?.[who]).find((score) => score !== undefined),
    );
    const sheets = battlefield.listed.map((who) => battlefield.sheet(who));
    const scores = steadyScores({ inPlay, rulings, sheets }, this.#groups).map((steady, group) =>
      kept[group] === undefined && turns.initiative ? steady : certain(kept[group]),
    );
    const samplers = new Map([...new Set(scores)].map((each) => [each, each && new Sampler(each)]));
    this.#scores = scores.map((each) => samplers.get(each));
    const joint = jointScores(scores, Math.min(MOST_LINEUPS, MOST_PLACES / sides.length));
    this.#lineups = joint && new Sampler({ ...joint, values: joint.values.map((each) => this.#lineupFor(each)) });
  }

  roll(random: Random): TurnOrder {
    return this.#lineups ? this.#lineups.draw(random) : this.#rollEach(random);
  }

  #rollEach(random: Random): TurnOrder {
    const battlefield = this.#battlefield;
    const rollFor = (group: Group): number | undefined => {
      const roller = rollerOf(group, (who) => battlefield.isStanding(who));
      return rollInitiative(this.#rulebook, battlefield.sheet(roller), this.#rulings, random);
    };
    return this.#lineupFor(this.#groups.map((group, index) => this.#scores[index]?.draw(random) ?? rollFor(group)));
  }

  #lineupFor(byGroup: Standings["scores"]): TurnOrder {
    const { turns, sides, party, isSimultaneous } = this.#standings;
    const scores = sides.map((): number | undefined => undefined);
    this.#groups.forEach((group, index) => {
      for (const combatant of group) scores[combatant] = byGroup[index];
    });
    return turnOrderOf({ turns, sides, party, isSimultaneous, scores });
  }
}
