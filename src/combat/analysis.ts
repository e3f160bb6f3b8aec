// Every query that a fight can put to a rulebook, each with what it reads. Forecasts remember the answers by that.

import { floor, toFloat } from "../chance/number.js";
import { BOOLEAN, constant, type Expression, expression } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import { logic, not } from "../formula/operators.js";
import type { Value } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { ActionFrame, type Reach, reachOf, type Scene, unmetRequirement } from "../resolve/scene.js";
import { affording } from "../rulebook/effects.js";
import { type Action, ATTACKER, type Preference } from "../rulebook/parts/action.js";
import type { Field } from "../rulebook/parts/field.js";
import {
  type Condition,
  MISHAPS,
  OCCASIONS,
  type Occasion,
  type Tactic,
  type Trigger,
} from "../rulebook/parts/fight.js";
import {
  decidingExpressions,
  everyAction,
  involvesAlly,
  reachableShapes,
  reachExpressions,
} from "../rulebook/reads.js";
import type { Rulebook } from "../rulebook/rulebook.js";

/** Something that depends on nothing but these formulas, and the steps and rolls of the action behind them. */
export interface Reading {
  readonly reads: readonly Expression[];
  readonly action: Action;
}

export interface Query<T> extends Reading {
  /** Its position among the rulebook's queries. */
  readonly index: number;
  answer(scene: Scene): T;
}

export interface Preferring {
  readonly when?: Query<boolean>;
  /** Lowest first. */
  readonly rank?: Query<number>;
}

export interface AnalysedAction {
  readonly index: number;
  readonly action: Action;
  readonly trigger?: Trigger;
  /** It isn't chosen, and goes on whatever becomes of the one whom it is about. */
  readonly isAutomatic: boolean;
  readonly usesAlly: boolean;
  /** `null` where its requirements don't hold. */
  readonly reach: Query<Reach | null>;
  /** What one attempt comes to. */
  readonly result: Reading;
  readonly canPay?: Query<boolean>;
  readonly aim: Preferring;
  readonly together?: Query<boolean>;
  /** A trigger's. */
  readonly when?: Query<boolean>;
  readonly afterwards?: number;
}

export interface TacticLine {
  readonly index: number;
  readonly action: AnalysedAction;
  readonly when?: Query<boolean>;
  /** `action.canPay`, where that needs no target and can be asked first. */
  readonly canPay?: Query<boolean>;
  readonly at: Preferring;
  readonly most: number;
  readonly with?: Preferring;
}

export interface Analysis {
  readonly rulebook: Rulebook;
  readonly queries: readonly Query<unknown>[];
  /** Every action, those of triggers included. */
  readonly actions: readonly AnalysedAction[];
  readonly triggers: Readonly<Record<Occasion, readonly AnalysedAction[]>>;
  readonly tactic: readonly TacticLine[];
  readonly hasFallen: Query<boolean>;
  /** By kind: how many actions a turn has. `null` for one who can't act. */
  readonly allowance: Query<readonly number[] | null>;
  /** It has neither fled nor died. Absent where nobody can. */
  readonly isInReach?: Query<boolean>;
  /** Something can happen at the place of one who is down. */
  readonly visitsFallen: boolean;
  /** Something can follow from what is done to a combatant. */
  readonly hasAftermath: boolean;
  /** A trigger reads how many hit points were lost or regained. */
  readonly readsAmount: boolean;
}

function readOf({ index, type }: Field): Expression {
  const run = (frame: Frame): Value => frame.sheets[ATTACKER]?.values[index] ?? false;
  return expression({ type, shape: { kind: "stat", sheet: ATTACKER, index }, run });
}

/** Whether a sheet has any of some conditions. */
function anyOf(conditions: readonly Condition[]): Expression<boolean> {
  const has = ({ field }: Condition): Expression<boolean> => {
    const held = readOf(field) as Expression<boolean>;
    return field.computed ? logic("or", held, field.computed.expression as Expression<boolean>) : held;
  };
  return conditions.map(has).reduce((a, b) => logic("or", a, b), constant(BOOLEAN, false));
}

class Analyser {
  readonly queries: Query<unknown>[] = [];
  readonly #rulebook: Rulebook;

  constructor(rulebook: Rulebook) {
    this.#rulebook = rulebook;
  }

  query<T>(
    reads: readonly Expression[],
    answer: (frame: ActionFrame, scene: Scene) => T,
    action = this.#rulebook.attack,
  ): Query<T> {
    const query: Query<T> = {
      index: this.queries.length,
      reads,
      action,
      answer: (scene) => answer(new ActionFrame(action, scene), scene),
    };
    this.queries.push(query);
    return query;
  }

  holds(condition: Expression<boolean>, action?: Action): Query<boolean> {
    return this.query([condition], (frame) => condition.run(frame), action);
  }

  preferring({ when, rank }: Preference = {}): Preferring {
    const sign = rank?.first === "highest" ? -1 : 1;
    return {
      when: when && this.holds(when.expression),
      rank: rank && this.query([rank.expression], (frame) => sign * toFloat(rank.expression.run(frame))),
    };
  }

  action(action: Action, index: number, all: readonly Action[]): AnalysedAction {
    const trigger = this.#rulebook.triggers.find((each) => each.action === action);
    const [cost, ...more] = action.cost.flatMap((effect) => affording(effect) ?? []);
    const reach = (_: Frame, scene: Scene): Reach | null =>
      unmetRequirement(action, scene) ? null : reachOf(action, scene);
    return {
      index,
      action,
      trigger,
      isAutomatic: this.#rulebook.actions.get(action.name) !== action,
      usesAlly: involvesAlly(action),
      reach: this.query(reachExpressions(action), reach, action),
      result: { action, reads: decidingExpressions(action) },
      canPay:
        cost &&
        this.holds(
          more.reduce((a, b) => logic("and", a, b), cost),
          action,
        ),
      aim: this.preferring(action.aim),
      together: action.together && this.holds(action.together.expression),
      when: trigger?.when && this.holds(trigger.when.expression, action),
      afterwards: action.afterwards && all.indexOf(action.afterwards),
    };
  }

  line(line: Tactic, index: number, actions: readonly AnalysedAction[]): TacticLine {
    const action = actions.find((each) => each.action === line.action) as AnalysedAction;
    const shapes = reachableShapes(line.action.slots, action.canPay?.reads ?? []);
    const isOwn = shapes.every((shape) => !("sheet" in shape) || shape.sheet === ATTACKER);
    return {
      index,
      action,
      when: line.when && this.holds(line.when.expression),
      canPay: isOwn && !line.with ? action.canPay : undefined,
      at: this.preferring(line.at),
      most: line.most ?? LIMITS.combatants,
      with: line.with && this.preferring(line.with),
    };
  }

  allowance(): Analysis["allowance"] {
    const { conditions, turns } = this.#rulebook;
    const isHeld = anyOf(conditions.filter(({ acts }) => !acts));
    const counts = turns.allows.map(({ count }) => count.expression);
    return this.query([isHeld, ...counts], (frame) => {
      const left = isHeld.run(frame) ? [] : counts.map((count) => floor(count.run(frame)));
      return left.some((count) => count > 0) ? left : null;
    });
  }
}

function analyse(rulebook: Rulebook): Analysis {
  const { conditions, triggers, tactic, falls } = rulebook;
  const analyser = new Analyser(rulebook);
  const actions = everyAction(rulebook).map((action, index, all) => analyser.action(action, index, all));
  const on = (occasion: Occasion): AnalysedAction[] => actions.filter(({ trigger }) => trigger?.on === occasion);
  const gone = conditions.filter(({ means }) => means === "fled" || means === "dead");
  const triggerShapes = actions.flatMap(({ action, trigger, reach, result, when }) =>
    trigger ? reachableShapes(action.slots, [...reach.reads, ...result.reads, ...(when?.reads ?? [])]) : [],
  );
  return {
    rulebook,
    actions,
    triggers: Object.fromEntries(OCCASIONS.map((occasion) => [occasion, on(occasion)])) as never,
    tactic: tactic.map((line, index) => analyser.line(line, index, actions)),
    hasFallen: analyser.holds(falls.expression),
    allowance: analyser.allowance(),
    isInReach: gone.length > 0 ? analyser.holds(not(anyOf(gone))) : undefined,
    visitsFallen: [...on("turnStart"), ...on("turnEnd")].some(({ trigger }) => trigger?.for !== "standing"),
    hasAftermath: conditions.length > 0 || triggers.some((trigger) => MISHAPS.some((mishap) => mishap === trigger.on)),
    readsAmount: triggerShapes.some((shape) => shape.kind === "fact" && shape.name === "amount"),
    queries: analyser.queries,
  };
}

const analyses = new WeakMap<Rulebook, Analysis>();

export function analysisOf(rulebook: Rulebook): Analysis {
  const analysis = analyses.get(rulebook) ?? analyse(rulebook);
  analyses.set(rulebook, analysis);
  return analysis;
}
