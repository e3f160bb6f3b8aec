import { productCost, STATE_COST, wordsOf } from "../chance/cost.js";
import type { Dice } from "../chance/dice.js";
import { certain, type Distribution, Mixture } from "../chance/distribution.js";
import { add, type Num } from "../chance/number.js";
import { type AnalysedAction, analysisOf } from "../combat/analysis.js";
import { castOf } from "../combat/battlefield.js";
import { type Activity, type Combat, copyOf, NOBODY, NONE, newCombat } from "../combat/combat.js";
import { inPlayOf } from "../combat/in-play.js";
import { Machine } from "../combat/machine.js";
import { Tactician } from "../combat/tactic.js";
import { enlisted } from "../encounter/changes.js";
import type { Combatant } from "../encounter/encounter.js";
import { Budget } from "../problem/budget.js";
import { lossOf, type Result } from "../resolve/change.js";
import { type Odds, oddsFrom } from "../resolve/odds.js";
import { checkAble, type Scene } from "../resolve/scene.js";
import { weigh } from "../resolve/weigh.js";
import { type Action, ALLY, ATTACKER, type Outcome, ROLES, TARGET } from "../rulebook/parts/action.js";
import { CachedBattlefield } from "./battlefield.js";
import { activityOf, checkChain } from "./branching.js";
import { Cache } from "./cache/cache.js";
import { Footprint } from "./cache/footprint.js";
import type { Impact, State } from "./cache/states.js";
import { remembered } from "./keys.js";

type Weighing = Distribution<Result & { readonly impact: Impact }>;

/** One way in which the action may have gone so far. Its agenda is empty once it is over. */
interface Path {
  readonly combat: Combat;
  /** By role. */
  readonly states: readonly State[];
  readonly outcomes: readonly Outcome[];
  readonly damage: Num;
}

const PATH_COST = 5 * STATE_COST;

/** Drives the machine in every way over one action. Each combatant's id is its role. */
class Paths {
  readonly exploding: Dice[] = [];
  readonly #action: AnalysedAction;
  readonly #budget: Budget;
  readonly #battlefield: CachedBattlefield<Weighing>;
  readonly #machine: Machine;
  readonly #tactician: Tactician;
  readonly #numbers = new Map<State, number>();

  constructor(action: Action, scene: Scene, cast: readonly Combatant[], budget: Budget) {
    const { rulebook } = scene;
    const analysis = analysisOf(rulebook);
    this.#action = analysis.actions.find((each) => each.action === action) as AnalysedAction;
    this.#budget = budget;
    const cache: Cache<Weighing> = new Cache({
      setting: scene,
      inPlay: inPlayOf(analysis, [this.#action.index]),
      footprint: new Footprint((words) => budget.spend(words)),
      alsoRead: rulebook.fields.keys(),
      weigh: (each, now) => {
        const weighed = weigh(each.action, now, budget);
        this.exploding.push(...weighed.exploding);
        return {
          ...weighed,
          values: weighed.values.map((result) => ({ ...result, impact: cache.states.impactOf(result) })),
        };
      },
    });
    const isForFriends = action.aim?.at === "allies" || action.aim?.at === "self";
    const entries = cast.map((combatant, role) => ({
      name: ROLES[role] as string,
      side: role === TARGET && !isForFriends ? 1 : 0,
      start: cache.states.stateOf(enlisted(scene, combatant)),
    }));
    this.#battlefield = new CachedBattlefield(cache, entries, "order");
    this.#machine = new Machine(rulebook, this.#battlefield, newCombat(this.#battlefield.listed), {
      stopsWhenDecided: false,
    });
    this.#tactician = new Tactician(scene, this.#battlefield);
  }

  all(): Distribution<Path> {
    const { index, usesAlly, action } = this.#action;
    const targets = action.hasTarget ? [TARGET] : NONE;
    const ally = usesAlly && this.#battlefield.participants.length > ALLY ? ALLY : NOBODY;
    this.#machine.begin({ action: index, attacker: ATTACKER, targets, ally }, !this.#battlefield.isStanding(ATTACKER));
    let paths = certain(this.#goOn([], 0));
    while (paths.values.some(({ combat }) => combat.agenda.length > 0)) {
      const next = new Mixture<Path>();
      for (const [at, path] of paths.values.entries()) {
        const { values, weights, total } = path.combat.agenda.length > 0 ? this.#after(path) : certain(path);
        this.#budget.spend(values.length * (PATH_COST + productCost(wordsOf(paths.total), wordsOf(total))));
        const [weight, whole] = [paths.weights[at] as bigint, paths.total * total];
        for (const [way, each] of values.entries())
          next.add(this.#keyOf(each), each, weight * (weights[way] as bigint), whole);
      }
      paths = next.finish();
    }
    return paths;
  }

  #open({ combat, states }: Path): Activity {
    for (const participant of this.#battlefield.participants)
      this.#battlefield.put(participant, states[participant.index] as State);
    this.#machine.load(copyOf(combat));
    return activityOf(this.#machine.combat);
  }

  #after(path: Path): Distribution<Path> {
    const battlefield = this.#battlefield;
    const weighing = battlefield.weighing(this.#open(path));
    const values = weighing.values.map(({ outcome, changes, impact }) => {
      const activity = this.#open(path);
      const scene = battlefield.sceneOf(activity);
      const losses = castOf(battlefield, activity).map((who, role) =>
        who === TARGET ? lossOf(scene, changes, role, scene.rulebook.hp) : 0,
      );
      const outcomes = this.#action.action.outcomes.filter((each) => each === outcome || path.outcomes.includes(each));
      battlefield.land(activity, impact);
      this.#machine.settle(activity, impact);
      return this.#goOn(outcomes, losses.reduce(add, path.damage));
    });
    return { ...weighing, values };
  }

  #goOn(outcomes: readonly Outcome[], damage: Num): Path {
    const [battlefield, machine] = [this.#battlefield, this.#machine];
    for (;;) {
      const need = machine.need();
      if (need.kind === "adjustment") {
        battlefield.adjust(need);
        machine.adjusted();
      } else if (need.kind === "target") machine.aim(need.activity, this.#targetOf(need.activity));
      else {
        checkChain(machine.analysis, machine.combat);
        return { combat: machine.combat, states: battlefield.participants.map(({ state }) => state), outcomes, damage };
      }
    }
  }

  /** The attempts that are left when the target goes down would go to someone else. */
  #targetOf(activity: Activity): number {
    if (activity.action !== this.#action.index) return this.#tactician.target(activity);
    const { start, look } = this.#battlefield.participant(TARGET);
    return start.look.isStanding && !look.isStanding ? NOBODY : TARGET;
  }

  #keyOf({ combat, states, outcomes, damage }: Path): string {
    const numbers = states.map((state) => remembered(this.#numbers, state, () => this.#numbers.size));
    return JSON.stringify([combat.agenda, numbers, outcomes.map(({ name }) => name), damage]);
  }
}

/**
 * The exact odds of all that an action does at one target, with whatever it sets off. `cast` has the combatants of the
 * scene's sheets.
 */
export function wholeOddsOf(
  action: Action,
  scene: Scene,
  cast: readonly (Combatant | undefined)[],
  budget = new Budget(),
): Odds {
  checkAble(action, scene);
  // Without a target, the attacker's stand-in keeps the roles in their places.
  const [attacker, target = attacker, ally] = cast;
  const paths = new Paths(
    action,
    scene,
    [attacker, target, ally].filter((each) => each !== undefined),
    budget,
  );
  const all = paths.all();
  const values = all.values.map(({ states, outcomes, damage }) => ({
    ...{ outcomes, damage },
    sheets: scene.sheets.map((sheet, role) => sheet && states[role]?.sheet),
  }));
  return { ...oddsFrom(action, scene, { ...all, values }, paths.exploding), isWhole: true };
}
