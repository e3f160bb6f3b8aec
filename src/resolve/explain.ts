import { BINARY, compare, type Num, subtract } from "../chance/number.js";
import { printDice } from "../chance/print-dice.js";
import type { Die, Rolled } from "../chance/roll.js";
import type { Expression } from "../formula/expression.js";
import type { Sheet } from "../formula/frame.js";
import { type Plain, toPlain } from "../formula/value.js";
import { type Action, ALLY, ROLES, type Role, type Say, type Shown, type Slot } from "../rulebook/parts/action.js";
import { reachableShapes } from "../rulebook/reads.js";
import { unlessAbsent } from "../rulebook/scope.js";
import { hasFallen, hitPoints } from "../rulebook/sheet.js";
import type { Items, KeptRolls } from "./chance-source.js";
import { applyChanges, type Change, lossOf } from "./change.js";
import { decidingComparisons } from "./deciding.js";
import { layoutOf } from "./layout.js";
import { mustShowLine, sumOfFaces } from "./must-show.js";
import { type MadeChoice, type MadeRoll, type Played, type Progress, seenBy } from "./play.js";
import { ActionFrame, namesIn, type Scene, Unrolled } from "./scene.js";
import { TermFinder } from "./terms.js";
import type {
  CardsLine,
  ChangeLine,
  ChoiceLine,
  DiceLine,
  Said,
  Term,
  TestLine,
  Trace,
  TraceLine,
  ValueLine,
} from "./trace.js";

interface ShownValue {
  readonly slot: Slot;
  readonly line: ValueLine;
}

/** Showing never causes a roll, and never stops an attack for a stat that only it would read. */
function ifAtHand<T>(work: () => T): T | undefined {
  try {
    return unlessAbsent(work);
  } catch (stop) {
    if (stop instanceof Unrolled) return undefined;
    throw stop;
  }
}

/** One bare number explains nothing. */
function ifTelling(terms: readonly Term[]): readonly Term[] | undefined {
  return terms.some(({ key, factors }) => key ?? factors) ? terms : undefined;
}

/** A roll or a shown step alone has its own line, and a table's cell alone is explained by a sentence that names other values. */
function isAlreadyTold({ name, say }: Slot, [only, other]: readonly Term[], shown: readonly ShownValue[]): boolean {
  if (!only || other) return false;
  if (!only.from) return only.key?.includes(".rolls.") === true || shown.some(({ slot }) => slot.key === only.key);
  return [...(say?.placeholders.keys() ?? [])].some((formula) => formula !== name);
}

/** The dice of a roll as a trace holds them. */
export function facesOf({ dice }: Rolled): Pick<DiceLine, "faces" | "ignored" | "exploded"> {
  const positionsOf = (holds: (die: Die) => boolean | undefined): number[] | undefined => {
    const positions = dice.flatMap((die, position) => (holds(die) ? [position] : []));
    return positions.length > 0 ? positions : undefined;
  };
  return {
    faces: dice.map(({ face }) => face),
    ignored: positionsOf(({ counted }) => !counted),
    exploded: positionsOf(({ exploded }) => exploded),
  };
}

class Explainer {
  readonly #frame: ActionFrame;
  readonly #finder: TermFinder;
  readonly #shown: readonly Shown[];

  /** `steps` is what an action shows if it doesn't say. */
  constructor(scene: Scene, frame: ActionFrame, steps: readonly Slot[]) {
    this.#frame = frame;
    this.#shown =
      frame.action.show ??
      steps.filter(({ expression, choice }) => expression.type.kind !== "dice" && !choice).map((slot) => ({ slot }));
    const shown = new Set(this.#shown.map(({ slot }) => slot));
    this.#finder = new TermFinder(scene.rulebook, frame, (slot) => slot.isLabelled || shown.has(slot));
  }

  said(say: Say | undefined): Said | undefined {
    const values = [...(say?.placeholders ?? [])].flatMap(([text, { run, exists }]): [string, Plain][] => {
      const value = ifAtHand(() => (exists?.(this.#frame) === false ? undefined : run(this.#frame)));
      return value === undefined ? [] : [[text, toPlain(value)]];
    });
    return values.length > 0 ? Object.fromEntries(values) : undefined;
  }

  values(): ShownValue[] {
    const frame = this.#frame;
    const show = ({ slot, when }: Shown): ShownValue | undefined => {
      if (when?.expression.run(frame) === false || (slot.kind === "step" && !frame.hasStep(slot.index)))
        return undefined;
      const value = toPlain(slot.kind === "step" ? frame.step(slot.index) : frame.roll(slot.index).total);
      const terms = slot.expression.type.kind === "number" ? this.terms(slot.expression) : undefined;
      return { slot, line: { kind: "value", key: slot.key, value, terms, said: this.said(slot.say) } };
    };
    const values = this.#shown.flatMap((shown) => ifAtHand(() => show(shown)) ?? []);
    return values.map(({ slot, line }) => ({
      slot,
      line: isAlreadyTold(slot, line.terms ?? [], values) ? { ...line, terms: undefined } : line,
    }));
  }

  terms(expression: Expression): readonly Term[] | undefined {
    return ifTelling(this.#finder.termsOf(expression));
  }

  roll(made: MadeRoll): TraceLine[] {
    const { slot, origin } = made;
    const common = { name: slot.name, key: slot.key, origin };
    if ("cards" in made)
      return made.cards.length > 0 || (slot.fromHand && origin === "typed")
        ? [{ kind: "cards", ...common, cards: made.cards.map(({ name }) => name) }]
        : [];
    const { dice, total } = made.rolled;
    const layout = layoutOf(this.#frame.action).slots.get(slot.index);
    const line: TraceLine = {
      kind: "dice",
      ...common,
      notation: printDice(made.dice),
      ...facesOf(made.rolled),
      total: layout?.isTotalRead ? toPlain(total) : undefined,
      terms: dice.length > 0 ? this.terms(slot.expression) : undefined,
    };
    return [line];
  }

  choice({ slot: { name, key, by, say }, answer, isUsual }: MadeChoice): ChoiceLine {
    return { kind: "choice", name, key, role: ROLES[by] as Role, answer, isUsual, said: this.said(say) };
  }

  test(comparison: Expression): TestLine {
    const [a, b] = comparison.parts as [Expression<Num>, Expression<Num>];
    const side = (part: Expression): TestLine["left"] => ({
      value: toPlain(part.run(this.#frame)),
      terms: this.#finder.sideOf(part),
    });
    const order = compare(a.run(this.#frame), b.run(this.#frame));
    return { kind: "test", left: side(a), right: side(b), order: order < 0 ? "below" : order > 0 ? "above" : "equal" };
  }
}

/** Adds what the dice must show, unless a sentence has already given that number. */
function withMustShow(action: Action, scene: Scene, lines: ValueLine[], known?: Played["known"]): ValueLine[] {
  const line = mustShowLine(action, scene, known);
  const hasSay = (key: string): boolean => action.slots.some((slot) => slot.key === key && slot.say);
  return !line || lines.some(({ key, value }) => value === line.value && hasSay(key)) ? lines : [...lines, line];
}

/** "Roll 9 is less than Defence 12" already tells what a roll without a bonus must show. */
function isJudgedBare(made: MadeRoll | undefined, tests: readonly TestLine[]): boolean {
  if (!made || "cards" in made || made.rolled.total !== sumOfFaces(made.rolled)) return false;
  const sides = tests.flatMap(({ left, right }) => [left.terms, right.terms]);
  return sides.some(([only, other]) => only?.key === made.slot.key && !other);
}

/** Each value stands right after the last roll that it needed, so the lines read in the order of play. */
function inOrderOfPlay(
  played: Progress,
  explainer: Explainer,
  values: readonly ShownValue[],
  tests: readonly TestLine[],
): TraceLine[] {
  const { action, scene, rolls, choices } = played;
  const rollsBefore = ({ slot }: ShownValue): number => {
    const needed = new Set(rollsReadBy(action, [slot.expression]));
    return rolls.findLastIndex((made) => needed.has(made.slot.index)) + 1;
  };
  const placed = values
    .filter(({ slot, line }) => slot.kind === "step" && line.value !== false)
    .map((each) => [rollsBefore(each), each.line] as const);
  const after = (count: number): ValueLine[] =>
    placed.filter(([position]) => position === count).map(([, line]) => line);
  const opening = isJudgedBare(rolls[0], tests) ? after(0) : withMustShow(action, scene, after(0), played.known);
  const chosen = (count: number): TraceLine[] =>
    choices.filter((made) => made.after === count).map((made) => explainer.choice(made));
  const later = rolls.flatMap((made, index) => [...explainer.roll(made), ...after(index + 1), ...chosen(index + 1)]);
  return [...opening, ...chosen(0), ...later];
}

function changeLines(changes: readonly Change[], start: Scene["sheets"], explainer: Explainer): ChangeLine[] {
  let sheets = start;
  return changes.flatMap((change): ChangeLine[] => {
    const { sheet, field, expression, operator } = change.effect;
    // What comes with a condition has no line of its own.
    if (change.effect.text === "") return [];
    const unset = field.group === "conditions" ? false : undefined;
    const was = sheets[sheet]?.values[field.index] ?? unset;
    sheets = applyChanges(sheets, [change]);
    const [before, after] = [
      was === undefined ? undefined : toPlain(was),
      toPlain(sheets[sheet]?.values[field.index] ?? unset ?? ""),
    ];
    const terms = field.type.kind === "number" ? explainer.terms(expression) : undefined;
    // A blow that armour stops whole changes nothing, but still tells who was struck, and why it did no harm.
    const isNews =
      before !== after ||
      (field.group === "conditions" && after === true) ||
      (operator !== "=" && (terms !== undefined || sheet === ALLY));
    return isNews ? [{ kind: "change", role: ROLES[sheet] as Role, key: field.key, before, after, terms }] : [];
  });
}

const rollsBehind = new WeakMap<Expression, readonly number[]>();

function rollsReadBy({ slots }: Action, expressions: readonly Expression[]): number[] {
  return expressions.flatMap((expression) => {
    const rolls =
      rollsBehind.get(expression) ??
      reachableShapes(slots, [expression]).flatMap((shape) => (shape.kind === "roll" ? [shape.slot] : []));
    rollsBehind.set(expression, rolls);
    return rolls;
  });
}

/**
 * The comparisons of the outcome that was taken, or for the last outcome, of the one just before it. An outcome passed
 * over earlier adds its own if they judge another roll, as the roll to hit is judged before a dodge.
 */
function decidingTests({ action, outcome, overruled }: Played, frame: ActionFrame): Expression[] {
  if (action.show) return [];
  const tried = action.outcomes.slice(0, action.outcomes.indexOf(overruled ?? outcome) + 1);
  const told: Expression[] = [];
  const judged = new Set<number>();
  for (const [stepsBack, when] of tried
    .flatMap(({ when }) => when ?? [])
    .reverse()
    .entries()) {
    const tests = decidingComparisons(when.expression, frame);
    const rolls = rollsReadBy(action, tests);
    if (stepsBack > 0 && rolls.every((roll) => judged.has(roll))) continue;
    told.unshift(...tests);
    for (const roll of rolls) judged.add(roll);
  }
  return [...new Set(told)];
}

/** "1 equals Turns to reload 1": a side that was worked out from nothing but zeros and plain numbers can't be told. */
function isTellable({ parts }: Expression, { left, right }: TestLine): boolean {
  const isNamed = [left, right].map(({ terms }) => ifTelling(terms) !== undefined);
  return isNamed.includes(true) && parts.every(({ shape }, side) => isNamed[side] || shape.kind === "constant");
}

/** "Total 13" needs no line of its own above "Total 13 is more than 11". */
function isRepeated({ slot, line }: ShownValue, tests: readonly TestLine[]): boolean {
  const terms = tests.flatMap(({ left, right }) => [...left.terms, ...right.terms]);
  return !line.terms && !slot.say && terms.some(({ key }) => key === slot.key);
}

function explainerOf({ action, scene, known, rolls }: Progress): [Explainer, ActionFrame] {
  const frame = new ActionFrame(action, scene, known.slice());
  for (const made of rolls) frame.known[made.slot.index] = seenBy(frame, made);
  const steps = action.slots.filter(({ kind, index }) => kind === "step" && known[index] !== undefined);
  return [new Explainer(scene, frame, steps), frame];
}

/** What has been rolled and worked out in an attempt that waits for someone. */
export function linesSoFar(progress: Progress): TraceLine[] {
  const [explainer] = explainerOf(progress);
  const isSettled = ({ slot }: ShownValue): boolean => progress.known[slot.index] !== undefined;
  return inOrderOfPlay(progress, explainer, explainer.values().filter(isSettled), []);
}

/** The hit points that each regained, for a sentence that names them. */
function gainsIn({ outcome, scene }: Played, before: Scene["sheets"], after: Scene["sheets"]): Said | undefined {
  if (!outcome.say?.phrase.text.includes("gained")) return undefined;
  const [attacker = 0, target = 0, ally = 0] = before.map((sheet, role) => {
    const [was = 0, is = 0] = [sheet, after[role]].map((each) => each && hitPoints(scene.rulebook, each));
    return toPlain(BINARY.max(0, subtract(is, was)));
  });
  return {
    gained: target,
    "self.gained": attacker,
    "attacker.gained": attacker,
    "target.gained": target,
    "ally.gained": ally,
  };
}

/** `sheets` are those that the changes land on, where the attempt was played with some stats changed just this once. */
export function traceOf(played: Played, sheets = played.scene.sheets): Trace {
  const { action, scene, outcome, changes } = played;
  const { rulebook, rulings } = scene;
  const [explainer, frame] = explainerOf(played);
  const values = explainer.values();
  const tests = decidingTests(played, frame).flatMap((comparison) => {
    const line = explainer.test(comparison);
    return rollsReadBy(action, [comparison]).length > 0 || isTellable(comparison, line) ? [line] : [];
  });
  const untold = values.filter((value) => !isRepeated(value, tests));
  const after = applyChanges(sheets, changes);
  const isDown = (sheet: Sheet | undefined): boolean => sheet !== undefined && hasFallen(rulebook, sheet, rulings);
  const lost = (role: Role): Plain => toPlain(lossOf({ sheets }, changes, ROLES.indexOf(role), rulebook.hp));
  const gains = gainsIn(played, sheets, after);
  return {
    action: action.name,
    outcome: outcome.name,
    overruled: played.overruled?.name,
    names: Object.fromEntries(namesIn(scene)),
    lost: { target: lost("target"), attacker: lost("attacker"), ally: lost("ally") },
    fallen: ROLES.filter(
      (_, index) => isDown(after[index]) && !isDown(sheets[index]) && sheets.indexOf(sheets[index]) === index,
    ),
    said: gains ? { ...gains, ...explainer.said(outcome.say) } : explainer.said(outcome.say),
    values: Object.fromEntries(values.map(({ slot, line }) => [slot.name, line.value])),
    lines: [...inOrderOfPlay(played, explainer, untold, tests), ...tests, ...changeLines(changes, sheets, explainer)],
  };
}

/** What the action shows before any roll, such as the number needed. */
export function previewOf(action: Action, scene: Scene): { values: Record<string, Plain>; lines: ValueLine[] } {
  const { slots } = layoutOf(action);
  const steps = action.slots.filter(
    ({ kind, index, expression }) => kind === "step" && slots.has(index) && expression.type.kind === "number",
  );
  const values = new Explainer(scene, new ActionFrame(action, scene), steps).values();
  const lines = values.map(({ line }) => line).filter(({ value }) => value !== false);
  return {
    values: Object.fromEntries(values.map(({ slot, line }) => [slot.name, line.value])),
    lines: withMustShow(action, scene, lines),
  };
}

/** The dice and cards of a trace, to try the same action again with them. */
export function rollsOf({ lines }: Pick<Trace, "lines">): KeptRolls {
  const itemsIn = (line: DiceLine | CardsLine): Items => {
    if (line.kind === "cards") return line.cards;
    return line.faces.length === 0 && line.origin === "typed" && /d/.test(line.notation)
      ? [`=${line.total}`]
      : line.faces;
  };
  const made = lines.filter((line) => line.kind === "dice" || line.kind === "cards");
  return new Map(made.map((line) => [line.name, { items: itemsIn(line), origin: line.origin }]));
}
