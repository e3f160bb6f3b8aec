import { parseYesNo } from "../document/literals.js";
import { itemsOf, readOneOf, textIn } from "../document/read.js";
import { isBlank, type Tree } from "../document/tree.js";
import { asBoolean, asValue, wrongType } from "../formula/coerce.js";
import type { Scope } from "../formula/context.js";
import { BOOLEAN, constant, type Expression, expression } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import { checkWords } from "../formula/operators.js";
import { nameAt } from "../formula/scanner.js";
import type { Span } from "../formula/syntax.js";
import type { ValueType } from "../formula/table.js";
import { refuse } from "../problem/problem.js";
import { syntaxOf } from "./cases.js";
import { affording, readEffects, under } from "./effects.js";
import { stepReference } from "./reads.js";
import type { Answer, Choice, Formula, Slot } from "./rulebook.js";
import { readFormula } from "./scope.js";
import type { Definition, Workshop } from "./workshop.js";

type ChoiceKeys = NonNullable<Definition["choice"]>;

/** What a choice among words comes to where it isn't offered. */
const NO_OPTION = "none";

/** A list of words, or a mapping of each to when it is open. */
function readOptions(tree: Tree, scope: Scope): Map<string, Expression<boolean> | undefined> {
  const options = new Map<string, Expression<boolean> | undefined>(
    tree.kind === "mapping"
      ? tree.entries.map(({ key, value }) => [
          key.text,
          isBlank(value) ? undefined : readFormula(value, scope, asBoolean).expression,
        ])
      : itemsOf(tree).map((item) => [textIn(item), undefined]),
  );
  return options.size > 0 ? options : refuse("no-options", {}, { place: tree.place });
}

/** The answer itself, where one is written in place of a formula. */
function literalAnswer(tree: Tree, scope: Scope, words: ReadonlySet<string> | undefined): Answer | undefined {
  if (tree.kind !== "scalar") return undefined;
  if (!words) return parseYesNo(tree.text);
  if (words.has(tree.text)) return tree.text;
  const isStray = nameAt(tree.text, 0) === tree.text && !scope.find(tree.text, syntaxOf(tree, true));
  return isStray ? readOneOf(tree, [...words]) : undefined;
}

function readUsual(tree: Tree, scope: Scope, words: ReadonlySet<string> | undefined): Formula {
  const literal = literalAnswer(tree, scope, words);
  if (literal !== undefined)
    return { expression: constant(words ? { kind: "word", words } : BOOLEAN, literal), text: textIn(tree) };
  const convert = (given: Expression, at: Span): Expression => {
    if (!words) return asBoolean(given, at);
    if (given.type.kind !== "word") return wrongType(given.type, "word", at);
    for (const word of given.type.words) checkWords([word], words, at);
    return given;
  };
  return readFormula(tree, scope, convert, true);
}

/** A choice is a step whose formula gives its usual answer. Its effects are read later, since they may name it. */
export function readChoice(
  workshop: Workshop,
  by: number,
  keys: ChoiceKeys,
  scope: Scope,
): Formula & { choice: Choice } {
  const after = itemsOf(keys.after).map((item) => readFormula(item, scope, asValue).expression);
  const when = keys.when && readFormula(keys.when, scope, asBoolean);
  const cost = readEffects(workshop, keys.cost, scope);
  const guards = [...(when ? [when.expression] : []), ...cost.flatMap((effect) => affording(effect) ?? [])];
  const named = keys.options && readOptions(keys.options, scope);
  const words = named && new Set(named.keys());
  const usually = keys.usually && readUsual(keys.usually, scope, words);
  const all: Answer[] = words ? [...words] : [true, false];
  const options = (frame: Frame): Answer[] => {
    if (!guards.every((guard) => guard.run(frame))) return [];
    for (const known of after) known.run(frame);
    return all.filter((answer) => named?.get(answer as string)?.run(frame) ?? true);
  };
  const run = (frame: Frame): Answer => {
    const open = options(frame);
    if (open.length === 0) return words ? NO_OPTION : false;
    const usual = (usually?.expression.run(frame) ?? false) as Answer;
    return open.includes(usual) ? usual : (open[0] as Answer);
  };
  const parts = [...guards, ...after, ...(named?.values() ?? []), usually?.expression].filter((part) => !!part);
  const type: ValueType = words ? { kind: "word", words: new Set([...words, NO_OPTION]) } : BOOLEAN;
  return {
    expression: expression({ type, parts, run }),
    text: usually?.text ?? String(words ? all[0] : false),
    place: when?.place,
    choice: {
      by,
      options,
      all,
      when,
      usually,
      effects: cost,
      guards: (answer) => guards.concat(named?.get(answer as string) ?? []),
    },
  };
}

/** The choice with its cost and its other effects, which follow from a yes, or from any option. */
export function withEffects(workshop: Workshop, slot: Slot, keys: ChoiceKeys, scope: Scope): Choice {
  const choice = slot.choice as Choice;
  const answer = stepReference(slot);
  const run = (frame: Frame): boolean => {
    const given = answer.run(frame);
    return given !== false && given !== NO_OPTION;
  };
  const isTaken = { expression: expression({ type: BOOLEAN, parts: [answer], run }), text: slot.name };
  return { ...choice, effects: under(isTaken, [...choice.effects, ...readEffects(workshop, keys.effects, scope)]) };
}
