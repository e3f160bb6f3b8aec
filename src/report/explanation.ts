import type { Plain } from "../formula/value.js";
import { actionNamed } from "../resolve/scene.js";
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
} from "../resolve/trace.js";
import { ROLES, type Role } from "../rulebook/parts/action.js";
import { splitSentence } from "../rulebook/sentence.js";
import { sourceText, termsText } from "./terms.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

/** One line that says what happened, and under it, why. */
export interface Explanation {
  readonly headline: string;
  readonly reasons: readonly string[];
}

/** What a line needs to know of its trace. Before any roll, there are only names. */
type Setting = Pick<Trace, "names"> & Partial<Pick<Trace, "lost">>;

function placeholdersOf({ names, lost }: Setting, said: Said | undefined): Record<string, Plain | undefined> {
  const losses = Object.entries(lost ?? {}).map(([role, amount]) => [`${role}.lost`, amount]);
  return {
    self: names.attacker,
    source: names.target,
    "self.lost": lost?.attacker,
    ...said,
    ...names,
    ...Object.fromEntries(losses),
    lost: lost?.target,
  };
}

/** An exploded die is marked with `!`, and one that doesn't count stands in brackets. */
export function facesText(
  voice: Voice,
  { faces, ignored, exploded }: Pick<DiceLine, "faces" | "ignored" | "exploded">,
): string {
  const [uncounted, burst] = [new Set(ignored), new Set(exploded)];
  const texts = faces.map((face, position) => {
    const text = voice.number(face) + (burst.has(position) ? "!" : "");
    return uncounted.has(position) ? `[${text}]` : text;
  });
  return texts.join(", ");
}

/** Where the whole of a value came from, if it is one number that the line has already given. */
function soleSource(wording: Wording, [only, other]: readonly Term[], names: Trace["names"]): string | undefined {
  return only && !other ? sourceText(wording, only, names) : undefined;
}

function withTerms(wording: Wording, text: string, terms: readonly Term[], { names }: Setting): string {
  const source = soleSource(wording, terms, names);
  if (source !== undefined) return `${text} (${source})`;
  const parts = termsText(wording, terms, names);
  // A step may have the label of the one stat that it reads.
  return parts === "" || parts === text ? text : wording.voice.text("line-with-terms", { text, terms: parts });
}

function diceText(wording: Wording, line: DiceLine, { names }: Setting): string {
  const { voice } = wording;
  const { origin, faces, total, terms } = line;
  const args = {
    label: wording.label(line.key),
    origin,
    dice: voice.dice(line.notation),
    faces: facesText(voice, line),
  };
  if (total === undefined) return voice.text("line-pool", args);
  const withTotal = { ...args, total: wording.value(total) };
  if (faces.length === 0)
    return voice.text(origin === "typed" && /d/.test(line.notation) ? "line-total" : "line-fixed", withTotal);
  const text = voice.text(faces.length === 1 && faces[0] === total ? "line-die" : "line-dice", withTotal);
  return terms ? voice.text("line-dice-with-terms", { text, terms: termsText(wording, terms, names) }) : text;
}

function cardsText(wording: Wording, { key, cards, origin }: CardsLine): string {
  const faces = cards.map((name) => {
    const card = wording.findCard(name, key);
    return card ? wording.card(card) : name;
  });
  return wording.voice.text("line-cards", { label: wording.label(key), cards: faces.join(", ") || "–", origin });
}

function valueText(wording: Wording, { key, value, terms = [], said, mustShow }: ValueLine, setting: Setting): string {
  if (mustShow) {
    const dice = wording.voice.dice(mustShow.dice.replace(/^1d/, "d"));
    return wording.voice.text("line-must-show", { dice, bound: mustShow.bound, value: wording.value(value) });
  }
  const label = wording.label(key);
  const id = typeof value === "string" ? "line-word" : "line-value";
  const plain = value === true ? label : wording.voice.text(id, { label, value: wording.value(value) });
  return withTerms(wording, wording.sentence(key, placeholdersOf(setting, said)) ?? plain, terms, setting);
}

function testText(wording: Wording, line: TestLine, { names }: Setting): string {
  const [left = "", right = ""] = [line.left, line.right].map(({ value, terms }) => {
    const parts = termsText(wording, terms, names);
    return terms.length === 1 && !terms[0]?.factors ? parts : wording.value(value) + (parts && ` (${parts})`);
  });
  return wording.voice.text("line-test", { left, right, order: line.order });
}

function conditionText(wording: Wording, name: string, key: string, isGained: boolean): string {
  return wording.voice.text(isGained ? "log-condition" : "log-condition-ends", {
    name,
    condition: wording.label(key),
    rounds: 0,
  });
}

function choiceText(wording: Wording, { key, role, answer, said }: ChoiceLine, setting: Setting): string {
  const args = { name: setting.names[role] ?? "", label: wording.label(key), answer: wording.value(answer) };
  const sentence = answer === false ? undefined : wording.sentence(key, placeholdersOf(setting, said));
  return sentence ?? wording.voice.text("line-choice", args);
}

function changeText(wording: Wording, { role, key, before, after, terms }: ChangeLine, { names }: Setting): string {
  const { voice, rulebook } = wording;
  const field = rulebook.fields.find((stat) => stat.key === key);
  if (field?.group === "conditions") return conditionText(wording, names[role] ?? "", key, after === true);
  const owner = rulebook.conditions.find(({ remembers }) => remembers.some((memory) => memory === field));
  const label = owner ? `${wording.label(owner.key)} (${wording.label(key)})` : wording.label(key);
  const args = { name: names[role] ?? "", label, after: wording.value(after, field) };
  const isCounted = before !== undefined && typeof after !== "boolean";
  const id = before === after ? "line-unchanged" : isCounted ? "line-change" : "line-set";
  const text = voice.text(id, { ...args, before: wording.value(before ?? "", field) });
  // A roll alone has just had its own line.
  const isTelling = terms && !(terms.length === 1 && terms[0]?.key?.includes(".rolls."));
  return isTelling ? `${text} (${soleSource(wording, terms, names) ?? termsText(wording, terms, names)})` : text;
}

/** What stayed as it was is worth a line only if a sum shows why, as when armour stops a blow whole. */
function saysSomething(line: TraceLine): boolean {
  return (
    line.kind !== "change" ||
    (line.key.startsWith("conditions.") && line.after === true) ||
    line.before !== line.after ||
    (line.terms?.length ?? 0) > 1
  );
}

export function lineText(wording: Wording, line: TraceLine, setting: Setting): string {
  switch (line.kind) {
    case "dice":
      return diceText(wording, line, setting);
    case "cards":
      return cardsText(wording, line);
    case "value":
      return valueText(wording, line, setting);
    case "test":
      return testText(wording, line, setting);
    case "choice":
      return choiceText(wording, line, setting);
    case "change":
      return changeText(wording, line, setting);
  }
}

function outcomeKey({ rulebook }: Wording, action: string, outcome: string): string {
  const known = actionNamed(rulebook, action)?.outcomes.find(({ name }) => name === outcome);
  return known?.key ?? `actions.${action}.outcomes.${outcome}`;
}

/** For an outcome that has no `say`. */
function plainHeadline(wording: Wording, { action, outcome, names }: Trace): string {
  const { voice, rulebook } = wording;
  const { attacker = "" } = names;
  // Whoever set a trigger off is in its scene, but is named only if the trigger has to do with them.
  const isSelfContained = rulebook.triggers.some(
    (trigger) => trigger.action.name === action && !trigger.action.hasTarget,
  );
  const target = isSelfContained ? undefined : names.target;
  const [actionKey, key] = [
    actionNamed(rulebook, action)?.key ?? `actions.${action}`,
    outcomeKey(wording, action, outcome),
  ];
  const args = { attacker, target: target ?? "", action: wording.label(actionKey), outcome: wording.label(key) };
  if (rulebook.triggers.some((trigger) => trigger.against?.key === key))
    return voice.text("headline-save", { ...args, outcome });
  if (key === actionKey) return voice.text(target === undefined ? "headline-done-alone" : "headline-done", args);
  const id =
    target === undefined ? "headline-alone" : action === rulebook.attack.name ? "headline-attack" : "headline-action";
  return voice.text(id, args);
}

/** Who is hurt, and how badly. An ally who is struck is named even if unhurt, since no other part of the headline does. */
function harmText(wording: Wording, { names, lost, lines }: Trace, role: Role): string[] {
  const target = names[role] ?? "";
  if (lost[role] !== 0) return [wording.voice.text("headline-damage", { target, lost: wording.value(lost[role]) })];
  const isSpared = (line: TraceLine): boolean =>
    line.kind === "change" && line.role === role && line.key === wording.rulebook.hp.key && line.before === line.after;
  return role === "ally" && lines.some(isSpared) ? [wording.voice.text("headline-unhurt", { target })] : [];
}

/** Those of whom an outcome's sentence gives the hit points lost, or gained. */
function rolesTold(wording: Wording, key: string, amount: "lost" | "gained"): Role[] {
  const formulas = splitSentence(wording.phrase(`${key}.say`) ?? "").flatMap((piece) =>
    typeof piece === "string" ? [] : piece.formula.replace(/^self\./, "attacker.").replace(/^\w+$/, "target.$&"),
  );
  return ROLES.filter((role) => formulas.includes(`${role}.${amount}`));
}

/** A sentence is trusted to speak of the target. Of the others, it has told only what it has a placeholder for. */
function leftUntold(wording: Wording, key: string): Role[] {
  const told = rolesTold(wording, key, "lost");
  return (["attacker", "ally"] as const).filter((role) => !told.includes(role));
}

/** A sentence is trusted to tell of a condition that its outcome always gives, but not of one that hangs on a save. */
function conditionsUntold(wording: Wording, { action, outcome, lines, names }: Trace, isSaid: boolean): string[] {
  const effects = actionNamed(wording.rulebook, action)?.outcomes.find(({ name }) => name === outcome)?.effects ?? [];
  return lines.flatMap((line) => {
    if (line.kind !== "change" || line.after !== true) return [];
    const giving = effects.filter(({ field }) => field.group === "conditions" && field.key === line.key);
    const isUntold = giving.length > 0 && (!isSaid || giving.every(({ when }) => when));
    return isUntold ? conditionText(wording, names[line.role] ?? "", line.key, true) : [];
  });
}

/** For an outcome whose sentence is missing, or holds a secret number. Healing is then told without its amount. */
function unsaidHeadline(wording: Wording, trace: Trace, key: string): string {
  const { voice, rulebook } = wording;
  const healing = rolesTold(wording, key, "gained")
    .filter((role) => trace.said?.[`${role}.gained`] !== 0)
    .map((role) => voice.text("headline-healed", { name: trace.names[role] ?? "" }));
  const isUpkeep = rulebook.triggers.some(({ action }) => action.key === key);
  return isUpkeep && healing.length > 0
    ? voice.text("about-subject", { subject: wording.label(key), text: healing.join(" ") })
    : [plainHeadline(wording, trace), ...healing].join(" ");
}

export function explanationOf(wording: Wording, trace: Trace): Explanation {
  const { voice } = wording;
  const { action, overruled, names } = trace;
  const key = outcomeKey(wording, action, trace.outcome);
  const said = wording.sentence(key, placeholdersOf(trace, trace.said));
  const untold: readonly Role[] = said === undefined ? ["target", "attacker", "ally"] : leftUntold(wording, key);
  const harm = untold.flatMap((role) => harmText(wording, trace, role));
  const gains = conditionsUntold(wording, trace, said !== undefined);
  const falls = trace.fallen.map((role) => voice.text("falls", { name: names[role] ?? "" }));
  const reasons = trace.lines.filter(saysSomething).map((line) => lineText(wording, line, trace));
  const ruling =
    overruled === undefined
      ? []
      : [voice.text("line-overruled", { outcome: wording.label(outcomeKey(wording, action, overruled)) })];
  return {
    headline: [said ?? unsaidHeadline(wording, trace, key), ...harm, ...gains, ...falls].join(" "),
    reasons: [...ruling, ...reasons.filter((reason) => !gains.includes(reason))],
  };
}

export function explanationText({ headline, reasons }: Explanation): string {
  return [headline, ...reasons.map((reason) => `  ${reason}`)].join("\n");
}
