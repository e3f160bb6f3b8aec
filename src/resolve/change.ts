import { add, BINARY, compare, type Num, negate, printNumber, subtract } from "../chance/number.js";
import type { Frame, Sheet } from "../formula/frame.js";
import type { Value } from "../formula/value.js";
import { refuse } from "../problem/problem.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Effect, Field, Outcome } from "../rulebook/rulebook.js";
import type { ActionFrame, Carried, Scene } from "./scene.js";

/** An effect with its amount worked out. */
export interface Change {
  readonly effect: Effect;
  readonly amount: Value;
}

/** What an action comes to. It says what to add or take away, so it holds for any hit points that the rules didn't read. */
export interface Result {
  readonly outcome: Outcome;
  readonly changes: readonly Change[];
  /** For an action with rolls that are made once for all its attempts. */
  readonly carried?: Carried;
}

/** `-=` never adds and `+=` never takes away: armour that outweighs a blow heals nobody. */
function amountOf(effect: Effect, frame: Frame): Value {
  const value = effect.expression.run(frame);
  const { field, operator, place } = effect;
  if (field.type.kind !== "number") return value;
  const amount = operator === "=" ? (value as Num) : BINARY.max(value as Num, 0);
  if (typeof amount === "number" || field.allowsFractions) return amount;
  return refuse(
    "fractional-effect",
    { name: field.name, value: printNumber(amount) },
    { place, labels: labelsOf([field]) },
  );
}

/** All effects read the state from before the action. One on an ally who isn't there does nothing. */
export function resultOf(outcome: Outcome, frame: ActionFrame): Result {
  const changes: Change[] = [];
  for (const effect of outcome.effects) {
    const applies = frame.sheets[effect.sheet] && (effect.when?.expression.run(frame) ?? true);
    if (applies) changes.push({ effect, amount: amountOf(effect, frame) });
  }
  const shared = frame.action.slots.filter(({ isShared, index }) => isShared && frame.known[index] !== undefined);
  if (shared.length === 0) return { outcome, changes };
  return {
    outcome,
    changes,
    carried: Object.fromEntries(shared.map(({ name, index }) => [name, frame.roll(index).total])),
  };
}

function unbounded(before: Value | undefined, { effect, amount }: Change, owner: Sheet): Value {
  if (effect.operator === "=") return amount;
  if (before === undefined)
    refuse(
      "missing-stat",
      { name: effect.field.name, who: owner.name },
      { place: owner.place, labels: labelsOf([effect.field]) },
    );
  return add(before as Num, effect.operator === "+=" ? (amount as Num) : negate(amount as Num));
}

/** A number that has been moved stays within its stat's range. */
export function withinRange({ range }: Field, value: Value): Value {
  if (range?.from !== undefined && compare(value as Num, range.from) < 0) return range.from;
  return range?.to !== undefined && compare(value as Num, range.to) > 0 ? range.to : value;
}

function valueAfter(owner: Sheet, change: Change): Value {
  const { field } = change.effect;
  const before = owner.values[field.index];
  const after = withinRange(field, unbounded(before, change, owner));
  return field.stopsAtFull
    ? BINARY.min(after as Num, BINARY.max(before as Num, owner.values[field.stopsAtFull.index] as Num))
    : after;
}

export function changedSheet(owner: Sheet, change: Change): Sheet {
  const { field } = change.effect;
  const value = valueAfter(owner, change);
  // A condition that is lost may still follow from the stats.
  const stored = field.group === "conditions" && field.computed && !value ? undefined : value;
  return { ...owner, values: owner.values.with(field.index, stored) };
}

/** The sheets after some changes. One that no change touches is the same object as before, and one in two roles stays one. */
export function applyChanges(sheets: Scene["sheets"], changes: readonly Change[]): Scene["sheets"] {
  return changes.reduce((before, change) => {
    const owner = before[change.effect.sheet] as Sheet;
    const changed = changedSheet(owner, change);
    return before.map((sheet) => (sheet === owner ? changed : sheet));
  }, sheets);
}

/** How much of a stat one combatant loses. It is reported whole, not cut to what was left. */
export function lossOf(
  { sheets }: Pick<Scene, "sheets">,
  changes: readonly Change[],
  sheet: number,
  field: Field,
): Num {
  const owner = sheets[sheet];
  const before = owner?.values[field.index];
  if (!owner || before === undefined) return 0;
  const own = changes.filter(({ effect }) => effect.sheet === sheet && effect.field === field);
  const loss = subtract(
    before as Num,
    own.reduce((value: Value, change) => unbounded(value, change, owner), before) as Num,
  );
  return compare(loss, 0) > 0 ? loss : 0;
}
