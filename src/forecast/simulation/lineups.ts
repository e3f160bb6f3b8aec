import type { Distribution } from "../../chance/distribution.js";
import { toFloat } from "../../chance/number.js";
import { canExplode } from "../../chance/pool.js";
import type { Random } from "../../chance/random.js";
import { weighDice } from "../../chance/weigh-dice.js";
import {
  initiativeGroups,
  isSimultaneous,
  rollerOf,
  rollInitiative,
  type Standings,
  type TurnOrder,
  turnOrderOf,
} from "../../combat/order.js";
import { shapesIn } from "../../formula/expression.js";
import type { Sheet } from "../../formula/frame.js";
import type { Values } from "../../formula/value.js";
import { Budget } from "../../problem/budget.js";
import { unlessRefused } from "../../problem/problem.js";
import { statsRead } from "../../rulebook/reads.js";
import { ATTACKER, type Rulebook } from "../../rulebook/rulebook.js";
import { frameOf } from "../../rulebook/scope.js";
import { changingFields } from "../../rulebook/sheet.js";
import { keyOf, remembered } from "../keys.js";
import type { Battlefield, Fighter } from "./battlefield.js";
import type { SimulationPlan } from "./plan.js";
import { Sampler } from "./sampler.js";

type Group = readonly number[];
type Scores = Distribution<number>;

const WEIGHING_WORK = 5_000_000;
/** Every lineup is made beforehand, unless there are more than this, or they have more places in all. */
const MOST_LINEUPS = 2_000;
const MOST_PLACES = 200_000;

/** By group: the odds of its score, if they are the same all through a fight, whoever of it rolls. */
function steadyScores(rulebook: Rulebook, plan: SimulationPlan, groups: readonly Group[]): (Scores | undefined)[] {
  const initiative = rulebook.turns.initiative?.expression;
  const stats = [...statsRead(rulebook.stats, initiative ? shapesIn(initiative) : [], ATTACKER)];
  if (changingFields(rulebook).some(({ index }) => stats.includes(index))) return groups.map(() => undefined);
  const budget = new Budget(WEIGHING_WORK);
  const weighFor = (sheet: Sheet): Scores | undefined => {
    const dice = initiative?.run(frameOf(sheet, plan.rulings));
    const totals = dice && !canExplode(dice) ? weighDice(dice, budget) : undefined;
    return totals && { ...totals, values: totals.values.map(toFloat) };
  };
  const known = new Map<string, Scores | undefined>();
  return groups.map((group) => {
    const sheets = group.map((combatant) => plan.entrants[combatant]?.sheet as Sheet);
    const [key = "", ...others] = new Set(sheets.map(({ values }) => keyOf(values, stats)));
    return others.length > 0
      ? undefined
      : remembered(known, key, () => unlessRefused(() => weighFor(sheets[0] as Sheet)));
  });
}

/** The odds of everyone's scores together, unless there are more than `most` ways. */
function jointScores(byGroup: readonly (Scores | undefined)[], most: number): Distribution<number[]> | undefined {
  const steady = byGroup.filter((scores) => scores !== undefined);
  if (steady.length < byGroup.length || steady.reduce((ways, { values }) => ways * values.length, 1) > most) {
    return undefined;
  }
  return steady.reduce(
    (joint: Distribution<number[]>, { values, weights, total }) => ({
      values: joint.values.flatMap((earlier) => values.map((score) => earlier.concat(score))),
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
  readonly #field: Battlefield;
  readonly #standings: Omit<Standings, "scores">;
  readonly #groups: readonly Group[];
  /** By group. */
  readonly #scores: readonly (Sampler<number> | undefined)[];
  readonly #lineups: Sampler<TurnOrder> | undefined;

  constructor(rulebook: Rulebook, plan: SimulationPlan, field: Battlefield) {
    const { turns } = rulebook;
    const sides = plan.entrants.map(({ side }) => side);
    this.#rulebook = rulebook;
    this.#rulings = plan.rulings;
    this.#field = field;
    this.#standings = { turns, sides, isSimultaneous: isSimultaneous(rulebook, plan.rulings) };
    this.#groups = turns.initiative ? initiativeGroups(turns, sides) : [];
    const scores = steadyScores(rulebook, plan, this.#groups);
    const samplers = new Map([...new Set(scores)].map((each) => [each, each && new Sampler(each)]));
    this.#scores = scores.map((each) => samplers.get(each));
    const joint = jointScores(scores, Math.min(MOST_LINEUPS, MOST_PLACES / sides.length));
    this.#lineups = joint && new Sampler({ ...joint, values: joint.values.map((each) => this.#lineupFor(each)) });
  }

  roll(random: Random): TurnOrder {
    return this.#lineups ? this.#lineups.draw(random) : this.#rollEach(random);
  }

  #rollEach(random: Random): TurnOrder {
    const { fighters, isStanding } = this.#field;
    const rollFor = (group: Group): number | undefined => {
      const { state } = fighters[rollerOf(group, isStanding)] as Fighter;
      return rollInitiative(this.#rulebook, state.sheet, this.#rulings, random);
    };
    return this.#lineupFor(this.#groups.map((group, index) => this.#scores[index]?.draw(random) ?? rollFor(group)));
  }

  #lineupFor(byGroup: Standings["scores"]): TurnOrder {
    const { turns, sides, isSimultaneous } = this.#standings;
    const scores = sides.map((): number | undefined => undefined);
    this.#groups.forEach((group, index) => {
      for (const combatant of group) scores[combatant] = byGroup[index];
    });
    return turnOrderOf({ turns, sides, isSimultaneous, scores });
  }
}
