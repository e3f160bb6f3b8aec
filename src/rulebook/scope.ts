import { parseYesNo } from "../document/literals.js";
import type { Tree } from "../document/tree.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import { type Expression, expression } from "../formula/expression.js";
import type { Frame, Sheet } from "../formula/frame.js";
import { placeOf, type Span } from "../formula/syntax.js";
import type { Value, Values } from "../formula/value.js";
import { unknownName } from "../problem/names.js";
import { type Problem, problem, problemsOf, Refusal, refuse } from "../problem/problem.js";
import { formulaText, syntaxOf } from "./cases.js";
import { once } from "./once.js";
import { labelsOf } from "./phrases.js";
import { ATTACKER, type Field, type Formula, ROLES } from "./rulebook.js";
import type { Workshop } from "./workshop.js";

function outsideAction(): never {
  throw new Error("Only an action has steps and rolls.");
}

/** The frame of a formula about one combatant, such as a default or a check. */
export function frameOf(sheet: Sheet | undefined, rulings: Values): Frame {
  return {
    sheets: [sheet],
    situation: [],
    rulings,
    step: outsideAction,
    hasStep: outsideAction,
    roll: outsideAction,
    searchWork: 0,
  };
}

/** Gives `undefined` where the formula reads a stat that was not given. */
export function unlessAbsent<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (problemsOf(error)[0].code === "missing-stat") return undefined;
    throw error;
  }
}

function statOf(workshop: Workshop, sheetIndex: number, field: Field, at: Span): Expression {
  const { index, name } = field;
  const computed = field.computed?.expression;
  const run = (frame: Frame): Value => {
    const sheet =
      frame.sheets[sheetIndex] ??
      refuse("missing-combatant", { role: ROLES[sheetIndex] ?? "" }, { place: placeOf(at) });
    const value = sheet.values[index];
    if (value !== undefined) return value;
    if (computed) {
      const own = { ...frameOf(sheet, frame.rulings), searchWork: frame.searchWork };
      const result = computed.run(own);
      frame.searchWork = own.searchWork;
      return result;
    }
    const phrase = workshop.phrases.phrases.get(`${field.key}.note`);
    return refuse(
      "missing-stat",
      { name, who: sheet.name },
      { place: sheet.place, note: phrase && { phrase }, labels: labelsOf([field]) },
    );
  };
  const exists = (frame: Frame): boolean => {
    const sheet = frame.sheets[sheetIndex];
    if (!sheet || sheet.values[index] !== undefined) return sheet !== undefined;
    return computed !== undefined && unlessAbsent(() => run(frame)) !== undefined;
  };
  const { size, depth } = computed ?? {};
  const shape = { kind: "stat", sheet: sheetIndex, index } as const;
  return expression({ type: field.type, shape, run, exists, size, depth, diceAt: at });
}

export function findStat(workshop: Workshop, name: string, at: Span): Field {
  const field = workshop.stats.get(name)?.(at);
  if (field) return field;
  throw new Refusal([unknownName("unknown-stat", name, workshop.stats.keys(), { place: placeOf(at) })]);
}

export function combatantAt(workshop: Workshop, sheet: number): Expression {
  const exists = (frame: Frame): boolean => frame.sheets[sheet] !== undefined;
  return expression({
    type: { kind: "combatant", stat: (name, at) => statOf(workshop, sheet, findStat(workshop, name, at), at) },
    shape: { kind: "combatant", sheet },
    run: exists,
    exists,
  });
}

/** A situation field or a ruling. */
export function settingOf(field: Field, group: "situation" | "rulings", at?: Span): Expression {
  const { index, name } = field;
  return expression({
    type: field.type,
    shape: { kind: group, index },
    run: (frame) =>
      frame[group][index] ??
      refuse("missing-setting", { name }, { place: at && placeOf(at), labels: labelsOf([field]) }),
    exists: (frame) => frame[group][index] !== undefined,
  });
}

/** The names of a rulebook, after those that `own` gives. Only an action has a situation. */
export function scopeOf(
  workshop: Workshop,
  own: ReadonlyMap<string, (at: Span) => Expression>,
  isAction: boolean,
): Scope {
  const unknown = (name: string, at: Span, variables: Iterable<string>): Problem => {
    const details = { place: placeOf(at) };
    const roles = [...ROLES, "self"].filter((role) => own.has(role));
    if (workshop.stats.has(name)) return problem("unqualified-stat", { name, owner: roles[0] ?? "self" }, details);
    if (workshop.templates.has(name)) return problem("uncalled-formula", { name }, details);
    if (workshop.shared.has(name) || [...ROLES, "self"].includes(name)) return problem("not-here", { name }, details);
    // Files and tables may say yes and no, but formulas can't. A single letter is more likely a slip.
    const truth = name.length > 1 ? parseYesNo(name) : undefined;
    if (truth !== undefined) return problem("unknown-name", { name }, { ...details, suggestion: String(truth) });
    return unknownName("unknown-name", name, [...variables, ...own.keys(), ...workshop.shared.keys()], details);
  };
  return {
    meter: workshop.meter,
    unknown,
    find: (name, at) => {
      const shared = workshop.shared.get(name);
      if (!shared || (shared.kind === "situation" && !isAction)) return own.get(name)?.(at);
      workshop.used.add(shared.at);
      return shared.build(at);
    },
    template: (name) => workshop.templates.get(name),
    templateNames: () => workshop.templates.keys(),
  };
}

/** The scope of formulas that are no part of an action: about one combatant, `self`, or about the rulings alone. */
export function scopeOutsideActions(workshop: Workshop, about: "self" | "rulings"): Scope {
  const own = new Map<string, (at: Span) => Expression>();
  const scope = scopeOf(workshop, own, false);
  if (about === "self") own.set("self", () => combatantAt(workshop, ATTACKER));
  for (const { name, at, body } of workshop.formulas.values()) {
    const build = (): Expression => {
      workshop.used.add(at);
      return compile(syntaxOf(body, true), scope);
    };
    own.set(name, once(name, build));
  }
  return scope;
}

/** Compiles a formula or a case list, and brings it to the type that its place needs. */
export function readFormula<T extends Value>(
  tree: Tree,
  scope: Scope,
  convert: (given: Expression, at: Span) => Expression<T>,
  mayBeWord = false,
): Formula<T> {
  const syntax = syntaxOf(tree, mayBeWord);
  return { expression: convert(compile(syntax, scope), syntax), text: formulaText(tree, mayBeWord), place: tree.place };
}
