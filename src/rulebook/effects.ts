import { compare, type Num, subtract } from "../chance/number.js";
import { asScalar, entriesOf, itemsOf } from "../document/read.js";
import type { Scalar, Tree } from "../document/tree.js";
import { asBoolean, asType, wrongType } from "../formula/coerce.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import { BOOLEAN, constant, type Expression, expression, NUMBER } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import { checkWords, logic, not } from "../formula/operators.js";
import { parseFormula } from "../formula/parse.js";
import { partOf, placeOf, type Source, type Syntax, textOf } from "../formula/syntax.js";
import { unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { casesOf, formulaText, syntaxOf } from "./cases.js";
import { type Effect, MEMBER } from "./parts/action.js";
import type { Field, Formula } from "./parts/field.js";
import { findStat } from "./scope.js";
import type { Workshop } from "./workshop.js";

type Guard = Formula<boolean> | undefined;

const ASSIGNMENT = /[+\p{Pd}−]?=/u;

export function both(a: Guard, b: Guard): Guard {
  if (!a || !b) return a ?? b;
  const bracket = ({ text }: Formula): string => (/\bor\b/.test(text) ? `(${text})` : text);
  return {
    expression: logic("and", a.expression, b.expression),
    text: `${bracket(a)} and ${bracket(b)}`,
    place: b.place,
  };
}

function opposite({ expression, text, place }: Formula<boolean>): Formula<boolean> {
  return { expression: not(expression), text: `not (${text})`, place };
}

/** A mapping that says what to `do` or `when` is one item, as a tactic's line is. Any other holds cases. */
function isItem(item: Tree): boolean {
  return (
    item.kind === "scalar" ||
    (item.kind === "mapping" && item.entries.some(({ key }) => /^(do|when|at|with)$/.test(key.text)))
  );
}

/**
 * Reads a list whose items may stand under `if`, `else if` and `else`, and gives each item with its whole condition.
 * Every `if` stands alone; only `else` joins the one before it.
 */
export function readGuarded<T>(
  workshop: Workshop,
  tree: Tree | undefined,
  scope: Scope,
  read: (item: Tree, condition: Guard) => T,
  outer?: Guard,
): T[] {
  let untaken: Guard;
  const readItem = (item: Tree): T[] => {
    if (isItem(item)) {
      untaken = undefined;
      return [read(item, outer)];
    }
    return casesOf(item).flatMap(({ key, followsElse, condition, body }) => {
      if (followsElse && !untaken) refuse("else-without-if", {}, { place: key.place });
      const before = followsElse ? untaken : undefined;
      const own = condition && {
        expression: asBoolean(compile(condition, scope), condition),
        text: textOf(condition),
        place: placeOf(condition),
      };
      untaken = own && both(before, opposite(own));
      return readGuarded(workshop, body, scope, read, both(outer, both(before, own)));
    });
  };
  const found: T[] = [];
  for (const item of itemsOf(tree)) {
    const results = workshop.problems.attempt(() => readItem(item));
    // After a broken `if`, its `else` would only be blamed for standing alone.
    if (!results && item.kind !== "scalar") break;
    found.push(...(results ?? []));
  }
  return found;
}

/** In `target.afire.size += 1`, what is remembered, which only a bearer of the condition has. */
function memoryIn(workshop: Workshop, stat: Syntax, scope: Scope): Pick<Effect, "field" | "when"> | undefined {
  if (stat.kind !== "member" || stat.owner.kind !== "member") return undefined;
  const condition = workshop.conditions.get(stat.owner.name)?.build(stat);
  const field = condition?.remembers.find(({ name }) => name === stat.name);
  const isHeld = (): Formula<boolean> => ({
    expression: asBoolean(compile(stat.owner, scope), stat.owner),
    text: textOf(stat.owner),
  });
  return field && { field, when: isHeld() };
}

function readEffect(workshop: Workshop, line: Scalar, scope: Scope): Effect {
  const sign = ASSIGNMENT.exec(line.text) ?? refuse("effect-form", {}, { place: line.place });
  if (/[*×/÷:<>]/.test(line.text.charAt(sign.index - 1))) refuse("effect-form", {}, { place: line.place });
  const operator = sign[0] === "=" || sign[0] === "+=" ? sign[0] : "-=";
  const stat = parseFormula(partOf(line, 0, sign.index));
  // Compiling it gives the best message for a stat that is misspelt or has no owner.
  const { shape } = compile(stat, scope);
  if (stat.kind !== "member" || shape.kind !== "stat") return refuse("effect-form", {}, { place: line.place });
  const memory = memoryIn(workshop, stat, scope);
  const field = memory?.field ?? findStat(workshop, stat.name, stat);
  if (field.group === "conditions") refuse("condition-assigned", { name: stat.name }, { place: line.place });
  if ((field.group === "implied" && !memory) || shape.index !== field.index || shape.sheet === MEMBER)
    refuse("effect-form", {}, { place: line.place });
  if (operator !== "=" && field.type.kind !== "number") wrongType(field.type, "number", stat);
  const amount = parseFormula(partOf(line, sign.index + sign[0].length));
  const expression = asType(compile(amount, scope), field.type, amount);
  if (field.type.kind === "word" && expression.type.kind === "word") {
    for (const word of expression.type.words) checkWords([word], field.type.words, amount);
  }
  return {
    sheet: shape.sheet,
    field,
    operator,
    expression,
    when: memory?.when,
    text: formulaText(line),
    place: line.place,
  };
}

/** `target gains poisoned`, `self loses shielded`, or `target gains dazed for 2 turns`. */
const CONDITION_CHANGE = /^(\s*)(\S+)(\s+)(gains|loses)(\s+)(\S+)(?:(\s+for\s+)(.+?)\s+(?:turn|round)s?)?\s*$/du;

/** Gaining a condition also sets what it remembers, and its time. */
function readConditionChange(workshop: Workshop, line: Scalar, match: RegExpExecArray, scope: Scope): Effect[] {
  const part = (group: number): Source => partOf(line, ...(match.indices?.[group] ?? [0, 0]));
  const [who, name] = [parseFormula(part(2)), match[6] as string];
  const bearer = compile(who, scope);
  if (bearer.shape.kind !== "combatant") return refuse("effect-form", {}, { place: placeOf(who) });
  const declared = workshop.conditions.get(name);
  if (!declared) {
    const place = part(6).placeAt(0, name.length);
    throw new Refusal([unknownName("unknown-rules-condition", name, workshop.conditions.keys(), { place })]);
  }
  const { field, remembers, ends } = declared.build(who);
  const { sheet } = bearer.shape;
  const { place } = line;
  const setting = (target: Field, value: Expression, text = ""): Effect => ({
    sheet,
    field: target,
    operator: "=",
    expression: value,
    text,
    place,
  });
  const flag = setting(field, constant(BOOLEAN, match[4] === "gains"), formulaText(line));
  if (match[4] === "loses") return match[8] === undefined ? [flag] : refuse("effect-form", {}, { place: line.place });
  workshop.given.add(name);
  // In a condition's own formulas, `self` is its bearer.
  const valued = (target: Field, syntax: Syntax, variables = new Map([["self", bearer]])): Effect =>
    setting(target, asType(compile(syntax, scope, variables), target.type, syntax));
  const memories = entriesOf(declared.keys.remembers).map(({ value }, at) =>
    inContext({ within: place && formulaText(line) }, () => valued(remembers[at] as Field, syntaxOf(value, true))),
  );
  if (match[8] !== undefined) return [flag, ...memories, valued(ends.clock, parseFormula(part(8)), new Map())];
  return [flag, ...memories, ...(declared.ends.turns ? [valued(ends.clock, syntaxOf(declared.ends.turns))] : [])];
}

/** The effects, each only where a condition holds too. */
export function under(guard: Guard, effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => ({ ...effect, when: both(guard, effect.when) }));
}

export function readEffectLine(workshop: Workshop, line: Scalar, scope: Scope): Effect[] {
  const match = ASSIGNMENT.test(line.text) ? null : CONDITION_CHANGE.exec(line.text);
  return match ? readConditionChange(workshop, line, match, scope) : [readEffect(workshop, line, scope)];
}

export function readEffects(workshop: Workshop, tree: Tree | undefined, scope: Scope): Effect[] {
  const read = (item: Tree, guard: Guard): Effect[] => under(guard, readEffectLine(workshop, asScalar(item), scope));
  return readGuarded(workshop, tree, scope, read).flat();
}

/** For a cost that takes something away: whether there is enough of it. */
export function affording({
  sheet,
  field,
  operator,
  expression: amount,
  when,
}: Effect): Expression<boolean> | undefined {
  if (operator !== "-=") return undefined;
  const shape = { kind: "stat", sheet, index: field.index } as const;
  const held = expression({
    type: NUMBER,
    shape,
    run: (frame) => (frame.sheets[sheet]?.values[field.index] ?? 0) as Num,
  });
  const run = (frame: Frame): boolean =>
    compare(subtract(held.run(frame), amount.run(frame) as Num), field.range?.from ?? 0) >= 0;
  const isEnough = expression({ type: BOOLEAN, parts: [held, amount], run });
  return when ? logic("or", not(when.expression), isEnough) : isEnough;
}
