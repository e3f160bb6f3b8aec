import { floor, type Num } from "../chance/number.js";
import { type Facts, type Frame, type GroupName, type Seen, type Sheet, USUAL_FACTS } from "../formula/frame.js";
import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { affording } from "../rulebook/effects.js";
import { labelOf, labelsOf } from "../rulebook/phrases.js";
import { everyAction } from "../rulebook/reads.js";
import {
  type Action,
  ATTACKER,
  type Effect,
  type Outcome,
  type Requirement,
  ROLES,
  type Rulebook,
  type Slot,
  TARGET,
} from "../rulebook/rulebook.js";
import { sayingOf, stands } from "../rulebook/sheet.js";

/** Who acts on whom, and under what conditions. */
export interface Scene {
  readonly rulebook: Rulebook;
  /** The attacker, the target if the action has one, and the attacker's nearest ally if one stands. */
  readonly sheets: readonly (Sheet | undefined)[];
  readonly situation: Values;
  readonly rulings: Values;
  /** Without it, those in the scene are all that there are. */
  readonly group?: Frame["group"];
  readonly facts?: Facts;
  readonly carried?: Carried;
}

/** The totals of the rolls that are made once for a whole action, by name, as far as they have been made. */
export type Carried = Readonly<Record<string, Num>>;

/** A roll of which only so much is known: its total, and what some of its views see. */
export class Glimpse implements Seen {
  readonly total: Num;
  readonly #views: readonly number[];
  readonly #seen: readonly number[];

  constructor(total: Num, views: readonly number[] = [], seen: readonly number[] = []) {
    this.total = total;
    this.#views = views;
    this.#seen = seen;
  }

  view(index: number): number {
    return this.#seen[this.#views.indexOf(index)] as number;
  }

  toString(): string {
    return `${toPlain(this.total)}:${this.#seen}`;
  }
}

function groupOfThree([attacker, target, ally]: Scene["sheets"], name: GroupName): Sheet[] {
  const members: Record<GroupName, Scene["sheets"]> = {
    side: [attacker, ally],
    enemies: [target],
    targets: [target],
    earlier: [],
    attackers: [attacker],
  };
  return members[name].filter((sheet) => sheet !== undefined);
}

export function findAction(rulebook: Rulebook, name: string | undefined): Action {
  const action = name === undefined ? rulebook.attack : rulebook.actions.get(name);
  if (action) return action;
  throw new Refusal([
    unknownName("unknown-action", name ?? "", rulebook.actions.keys(), { labels: labelsOf(rulebook.actions.values()) }),
  ]);
}

/** Any action that a trace can name: a trigger's too. */
export function actionNamed(rulebook: Rulebook, name: string): Action | undefined {
  return rulebook.actions.get(name) ?? everyAction(rulebook).find((action) => action.name === name);
}

export function findOutcome(action: Action, name: string): Outcome {
  const outcome = action.outcomes.find((each) => each.name === name);
  if (outcome) return outcome;
  throw new Refusal([
    unknownName(
      "unknown-outcome",
      name,
      action.outcomes.map((each) => each.name),
      { labels: labelsOf(action.outcomes) },
    ),
  ]);
}

/** An ally counts only while standing. */
export function standingAlly(rulebook: Rulebook, ally: Sheet | undefined, rulings: Values): Sheet | undefined {
  return ally && stands(rulebook, ally, rulings) ? ally : undefined;
}

export function namesIn({ sheets }: Pick<Frame, "sheets">): [string, Plain][] {
  return ROLES.flatMap((role, index): [string, Plain][] => (sheets[index] ? [[role, sheets[index].name]] : []));
}

/** Thrown by a frame that is asked for a roll which it can't make. It is no `Error`, which would cost a stack trace. */
export class Unrolled {
  readonly slot: number;

  constructor(slot: number) {
    this.slot = slot;
  }
}

/** One evaluation of an action: each step is computed at most once, and only when needed. It makes no rolls. */
export class ActionFrame implements Frame {
  readonly action: Action;
  readonly sheets: Scene["sheets"];
  readonly situation: Values;
  readonly rulings: Values;
  readonly facts: Facts;
  searchWork = 0;
  /** By slot: a step's value, or what a roll showed. */
  readonly known: (Value | Seen | undefined)[];
  readonly #group: Scene["group"];
  #present: boolean[] | undefined;

  constructor(action: Action, scene: Omit<Scene, "rulebook">, known: (Value | Seen | undefined)[] = []) {
    this.action = action;
    this.sheets = scene.sheets;
    this.situation = scene.situation;
    this.rulings = scene.rulings;
    this.facts = scene.facts ?? USUAL_FACTS;
    this.#group = scene.group?.bind(scene);
    this.known = known;
    for (const { isShared, name, index } of scene.carried ? action.slots : []) {
      if (isShared && Object.hasOwn(scene.carried as Carried, name))
        known[index] = new Glimpse(scene.carried?.[name] as Num);
    }
  }

  group(name: GroupName): readonly Sheet[] {
    return this.#group?.(name) ?? groupOfThree(this.sheets, name);
  }

  slotAt(index: number): Slot {
    return this.action.slots[index] as Slot;
  }

  step(slot: number): Value {
    this.known[slot] ??= this.slotAt(slot).expression.run(this);
    return this.known[slot] as Value;
  }

  hasStep(slot: number): boolean {
    this.#present ??= [];
    this.#present[slot] ??= this.known[slot] !== undefined || (this.slotAt(slot).expression.exists?.(this) ?? true);
    return this.#present[slot];
  }

  roll(slot: number): Seen {
    const seen = this.known[slot];
    if (seen === undefined) throw new Unrolled(slot);
    return seen as Seen;
  }

  /** The first outcome that holds, once what is rolled for the whole action is known, and every choice has been put. */
  outcome(): Outcome {
    for (const { isShared, index } of this.action.slots) if (isShared) this.roll(index);
    for (const { index } of this.action.choices) this.step(index);
    return this.action.outcomes.find(({ when }) => when?.expression.run(this) ?? true) as Outcome;
  }
}

/** The first requirement of an action that doesn't hold, if any. */
export function unmetRequirement(action: Action, scene: Scene): Requirement | undefined {
  const frame = new ActionFrame(action, scene);
  return action.requires.find(({ expression }) => !expression.run(frame));
}

/** The first part of an action's cost that there isn't enough for, if any. */
export function unpaidCost(action: Action, scene: Scene): Effect | undefined {
  const frame = new ActionFrame(action, scene);
  return action.cost.find((effect) => affording(effect)?.run(frame) === false);
}

/** Refuses an action that can't be taken now, in the rulebook's words. */
export function checkAble(action: Action, scene: Scene): void {
  if (action.hasTarget && !scene.sheets[TARGET]) refuse("missing-combatant", { role: "target" });
  const unpaid = (scene.facts?.attempt ?? 1) === 1 ? unpaidCost(action, scene) : undefined;
  if (unpaid) {
    const [what, who] = [{ phrase: labelOf(scene.rulebook, unpaid.field.key) }, scene.sheets[unpaid.sheet]?.name ?? ""];
    refuse("cannot-pay", { who, what });
  }
  const unmet = unmetRequirement(action, scene);
  if (unmet?.say)
    refuse("rule-says", { text: sayingOf(scene.rulebook, unmet.say, new ActionFrame(action, scene), namesIn(scene)) });
  if (unmet)
    refuse(
      "requirement-fails",
      { who: scene.sheets[ATTACKER]?.name ?? "", action: action.name, formula: unmet.text },
      { labels: labelsOf([action]) },
    );
}

/** How many different targets an action may take and how many attempts it makes at each; or how many it makes in all. */
export interface Reach {
  readonly targets: number;
  readonly times: number;
  readonly attempts: number;
}

export function reachOf(action: Action, scene: Scene): Reach {
  const frame = new ActionFrame(action, scene);
  const [targets = 1, times = 1, attempts = 1] = [action.targets, action.times, action.attempts].map((formula) => {
    const count = formula && Math.max(1, floor(formula.expression.run(frame)));
    const isTooMany = count !== undefined && count > LIMITS.attempts;
    return isTooMany
      ? refuse("too-many-attempts", { count, limit: LIMITS.attempts }, { place: formula?.place })
      : count;
  });
  return { targets: action.takesAll ? LIMITS.combatants : targets, times, attempts };
}
