import { parseYesNo } from "../document/literals.js";
import type { Tree } from "../document/tree.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import { BOOLEAN, type Expression, expression, IDENTITY, type Members, NUMBER } from "../formula/expression.js";
import { type Facts, type Frame, GROUPS, type GroupName, type Sheet, USUAL_FACTS } from "../formula/frame.js";
import { placeOf, type Span } from "../formula/syntax.js";
import type { Value, Values } from "../formula/value.js";
import { unknownName } from "../problem/names.js";
import { type Problem, problem, problemsOf, Refusal, refuse } from "../problem/problem.js";
import { formulaText, syntaxOf } from "./cases.js";
import { once } from "./once.js";
import { ATTACKER, MEMBER, ROLES, TARGET } from "./parts/action.js";
import type { Field, Formula } from "./parts/field.js";
import { impliedName, labelsOf } from "./phrases.js";
import { impliedField, type Workshop } from "./workshop.js";

function outsideAction(): never {
  throw new Error("Only an action has steps, rolls and groups.");
}

/** The frame of a formula about one combatant, such as a default or a check. */
export function frameOf(sheet: Sheet | undefined, rulings: Values): Frame {
  return {
    sheets: [sheet],
    situation: [],
    rulings,
    facts: USUAL_FACTS,
    group: outsideAction,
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

/** Where a formula finds one combatant: in a role, or as the member of a group that a fold has come to. */
interface Owner {
  readonly sheet: number;
  readonly parts: readonly Expression[];
  find(frame: Frame): Sheet | undefined;
}

function statOf(workshop: Workshop, { sheet: sheetIndex, parts, find }: Owner, field: Field, at: Span): Expression {
  const { index, name } = field;
  const computed = field.computed?.expression;
  const run = (frame: Frame): Value => {
    const sheet = find(frame) ?? refuse("missing-combatant", { role: ROLES[sheetIndex] ?? "" }, { place: placeOf(at) });
    const value = sheet.values[index];
    if (value !== undefined) return value;
    if (computed) {
      const own = frameOf(sheet, frame.rulings);
      own.searchWork = frame.searchWork;
      const result = field.defaultIf?.expression.run(own) === false ? undefined : computed.run(own);
      frame.searchWork = own.searchWork;
      if (result !== undefined) return result;
    }
    const phrase = workshop.phrases.phrases.get(`${field.key}.note`);
    return refuse(
      "missing-stat",
      { name, who: sheet.name },
      { place: sheet.place, note: phrase && { phrase }, labels: labelsOf([field]) },
    );
  };
  const exists = (frame: Frame): boolean => {
    const sheet = find(frame);
    if (!sheet || sheet.values[index] !== undefined) return sheet !== undefined;
    return computed !== undefined && unlessAbsent(() => run(frame)) !== undefined;
  };
  const { size, depth } = computed ?? {};
  const shape = { kind: "stat", sheet: sheetIndex, index } as const;
  return expression({ type: field.type, shape, parts, run, exists, size, depth, diceAt: at });
}

/** A stat, a condition, or what every sheet has. */
export function findStat(workshop: Workshop, name: string, at: Span): Field {
  const { stats, conditions, implied } = workshop;
  const field = (stats.get(name) ?? conditions.get(name)?.field ?? implied.get(name))?.(at);
  if (field) return field;
  const known = [...stats.keys(), ...conditions.keys(), ...implied.keys()];
  throw new Refusal([unknownName("unknown-stat", name, known, { place: placeOf(at) })]);
}

function combatantOf(workshop: Workshop, owner: Owner): Expression {
  const stat = (name: string, at: Span): Expression => {
    const found = statOf(workshop, owner, findStat(workshop, name, at), at);
    const condition = workshop.conditions.get(name);
    if (!condition) return found;
    const member = (part: string, partAt: Span): Expression => {
      const { remembers } = condition.build(partAt);
      const field = remembers.find((each) => each.name === part);
      if (field) return statOf(workshop, owner, field, partAt);
      const known = remembers.map((each) => each.name);
      throw new Refusal([unknownName("unknown-memory", part, known, { place: placeOf(partAt) })]);
    };
    return { ...found, member };
  };
  const identity = (at: Span): Expression => {
    workshop.identity ??= impliedField(impliedName("name"), workshop.newIndex(), { type: IDENTITY });
    return statOf(workshop, owner, workshop.identity, at);
  };
  const exists = (frame: Frame): boolean => owner.find(frame) !== undefined;
  const { sheet, parts } = owner;
  return expression({
    type: { kind: "combatant", stat, identity },
    shape: { kind: "combatant", sheet },
    parts,
    run: exists,
    exists,
  });
}

export function combatantAt(workshop: Workshop, sheet: number): Expression {
  return combatantOf(workshop, { sheet, parts: [], find: (frame) => frame.sheets[sheet] });
}

/** Names that the language gives to some formulas only. */
const IMPLIED: readonly string[] = [...GROUPS, ...Object.keys(USUAL_FACTS), "source"];

/** The names that a formula can use. */
export type Names = Map<string, (at: Span) => Expression>;

export function groupNames(workshop: Workshop, names: readonly GroupName[]): Names {
  const member: Members["member"] = (variable, find) =>
    combatantOf(workshop, { sheet: MEMBER, parts: [variable], find });
  const groupOf = (name: GroupName): Expression =>
    expression({ type: { kind: "group", name, member }, shape: { kind: "group", name }, run: () => false });
  return new Map(names.map((name) => [name, () => groupOf(name)]));
}

export function factOf(name: keyof Facts): Expression {
  const type = typeof USUAL_FACTS[name] === "boolean" ? BOOLEAN : NUMBER;
  return expression({ type, shape: { kind: "fact", name }, run: (frame) => frame.facts[name] });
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

/**
 * The names of a rulebook, after those that `own` gives. Only an action has a situation. The `implied` names come last,
 * so that a word which the language gains never changes what an older rulebook means.
 */
export function scopeOf(
  workshop: Workshop,
  own: ReadonlyMap<string, (at: Span) => Expression>,
  isAction: boolean,
  implied?: Names,
): Scope {
  const unknown = (name: string, at: Span, variables: Iterable<string>): Problem => {
    const details = { place: placeOf(at) };
    const roles = [...ROLES, "self"].filter((role) => own.has(role));
    if (workshop.stats.has(name) || workshop.conditions.has(name))
      return problem("unqualified-stat", { name, owner: roles[0] ?? "self" }, details);
    if (workshop.templates.has(name)) return problem("uncalled-formula", { name }, details);
    if (workshop.shared.has(name) || [...ROLES, "self"].includes(name)) return problem("not-here", { name }, details);
    if (IMPLIED.includes(name)) return problem("implied-not-here", { name }, details);
    if (name === "allies") return problem("unknown-name", { name }, { ...details, suggestion: "side" });
    // Files and tables may say yes and no, but formulas can't. A single letter is more likely a slip.
    const truth = name.length > 1 ? parseYesNo(name) : undefined;
    if (truth !== undefined) return problem("unknown-name", { name }, { ...details, suggestion: String(truth) });
    return unknownName(
      "unknown-name",
      name,
      [...variables, ...own.keys(), ...workshop.shared.keys(), ...(implied?.keys() ?? [])],
      details,
    );
  };
  return {
    meter: workshop.meter,
    unknown,
    find: (name, at) => {
      const shared = workshop.shared.get(name);
      if (!shared || (shared.kind === "situation" && !isAction)) return (own.get(name) ?? implied?.get(name))?.(at);
      workshop.used.add(shared.at);
      return shared.build(at);
    },
    template: (name) => workshop.templates.get(name),
    templateNames: () => workshop.templates.keys(),
  };
}

/**
 * The scope of formulas that are no part of an action. They are about the rulings alone; about one combatant, `self`;
 * about its turn, in which it sees the sides too; or about a `target` that it considers.
 */
export function scopeOutsideActions(workshop: Workshop, about: "rulings" | "self" | "turn" | "target"): Scope {
  const own = new Map<string, (at: Span) => Expression>();
  const seesSides = about === "turn" || about === "target";
  const scope = scopeOf(workshop, own, false, seesSides ? groupNames(workshop, ["side", "enemies"]) : undefined);
  if (about !== "rulings") own.set("self", () => combatantAt(workshop, ATTACKER));
  if (about === "target") {
    own.set("attacker", () => combatantAt(workshop, ATTACKER)).set("target", () => combatantAt(workshop, TARGET));
  }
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
