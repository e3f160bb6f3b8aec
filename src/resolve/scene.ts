import { floor } from "../chance/number.js";
import type { Frame, Seen, Sheet } from "../formula/frame.js";
import type { Plain, Value, Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { labelsOf } from "../rulebook/phrases.js";
import {
  type Action,
  ATTACKER,
  type Outcome,
  type Requirement,
  ROLES,
  type Rulebook,
  type Slot,
  TARGET,
} from "../rulebook/rulebook.js";
import { hasFallen, sayingOf } from "../rulebook/sheet.js";

/** Who acts on whom, and under what conditions. */
export interface Scene {
  readonly rulebook: Rulebook;
  /** The attacker, the target if the action has one, and the attacker's nearest ally if one stands. */
  readonly sheets: readonly (Sheet | undefined)[];
  readonly situation: Values;
  readonly rulings: Values;
}

export function findAction(rulebook: Rulebook, name: string | undefined): Action {
  const action = name === undefined ? rulebook.attack : rulebook.actions.get(name);
  if (action) return action;
  throw new Refusal([
    unknownName("unknown-action", name ?? "", rulebook.actions.keys(), { labels: labelsOf(rulebook.actions.values()) }),
  ]);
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
  return ally && !hasFallen(rulebook, ally, rulings) ? ally : undefined;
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
  searchWork = 0;
  /** By slot: a step's value, or what a roll showed. */
  readonly known: (Value | Seen | undefined)[];
  #present: boolean[] | undefined;

  constructor(action: Action, scene: Omit<Scene, "rulebook">, known: (Value | Seen | undefined)[] = []) {
    this.action = action;
    this.sheets = scene.sheets;
    this.situation = scene.situation;
    this.rulings = scene.rulings;
    this.known = known;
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

  /** The first outcome that holds. */
  outcome(): Outcome {
    return this.action.outcomes.find(({ when }) => when?.expression.run(this) ?? true) as Outcome;
  }
}

/** The first requirement of an action that doesn't hold, if any. */
export function unmetRequirement(action: Action, scene: Scene): Requirement | undefined {
  const frame = new ActionFrame(action, scene);
  return action.requires.find(({ expression }) => !expression.run(frame));
}

/** Refuses an action that can't be taken now, in the rulebook's words. */
export function checkAble(action: Action, scene: Scene): void {
  if (action.hasTarget && !scene.sheets[TARGET]) refuse("missing-combatant", { role: "target" });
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

/** How many different targets a turn of this action may take, and how many attempts it makes at each. */
export function reachOf(action: Action, scene: Scene): { targets: number; times: number } {
  const frame = new ActionFrame(action, scene);
  const [targets = 1, times = 1] = [action.targets, action.times].map((formula) => {
    const count = formula && Math.max(1, floor(formula.expression.run(frame)));
    const isTooMany = count !== undefined && count > LIMITS.attempts;
    return isTooMany
      ? refuse("too-many-attempts", { count, limit: LIMITS.attempts }, { place: formula?.place })
      : count;
  });
  return { targets, times };
}
