import type { Advice, RuleOfThumb } from "../forecast/duel/best/advice.js";
import type { Clause } from "../forecast/duel/best/clauses.js";
import type { Deed } from "../forecast/duel/best/deeds.js";
import type { Duel } from "../forecast/duel/duel.js";
import { wordLabel } from "../rulebook/phrases.js";
import { indented } from "./columns.js";
import type { Duellists } from "./duel.js";
import type { Voice } from "./voice.js";
import { phraseText, type Wording } from "./wording.js";

/** One duellist's advice in sentences. */
export interface AdviceWords {
  /** What best play gains. */
  readonly gain: string;
  /** Leads to the rules, and is absent without any. */
  readonly lead?: string;
  readonly rules: readonly string[];
  /** Options that are never worth taking, or always best. */
  readonly verdicts: readonly string[];
}

/** In percentage points. */
const FAINT = 0.1;

function nameOf(names: Duellists, who: number): string {
  return who === 0 ? names.attacker : names.target;
}

function listOf(voice: Voice, items: readonly string[]): string {
  return new Intl.ListFormat(voice.locale).format(items);
}

function answerLabel({ voice, rulebook }: Wording, answer: string): string {
  return phraseText(voice, wordLabel(rulebook, answer));
}

function clauseText(wording: Wording, names: Duellists, { sign, is, value }: Clause): string {
  const { voice } = wording;
  const label = wording.label(sign.key);
  const holds = is === "atLeast" ? "yes" : "no";
  const amount = { is, label, count: value, value: voice.number(value) };
  if (sign.kind === "step")
    return sign.isYesNo ? voice.text("best-step-holds", { label, holds }) : voice.text("best-step", amount);
  const name = nameOf(names, sign.who);
  if (sign.isYesNo) return voice.text("best-condition", { name, label, holds });
  return voice.text(sign.kind === "hp" ? "best-hp" : "best-stat", { name, ...amount });
}

function deedText(wording: Wording, { deed, isAvoided }: RuleOfThumb): string {
  const { voice } = wording;
  const { action, weapon, isOnSelf, choice, answer } = deed;
  if (choice !== undefined) {
    const label = wording.label(choice);
    if (typeof answer === "string") return voice.text("best-pick", { label, option: answerLabel(wording, answer) });
    return voice.text(answer ? "best-use" : "best-skip", { label });
  }
  if (action === undefined) return voice.text("best-end-turn");
  const label = wording.label(action);
  const used = voice.text(isAvoided ? "best-skip" : isOnSelf ? "best-use-on-self" : "best-use", { label });
  return weapon === undefined ? used : voice.text("best-with", { deed: used, weapon });
}

function ruleText(wording: Wording, names: Duellists, rule: RuleOfThumb): string {
  const { voice } = wording;
  const deed = deedText(wording, rule);
  const clauses = rule.clauses.map((clause) => clauseText(wording, names, clause));
  if (clauses.length > 0) return voice.text("best-rule", { deed, clauses: listOf(voice, clauses) });
  return voice.text(rule.isAvoided || rule.deed.answer === false ? "best-rule-at-all" : "best-rule-always", { deed });
}

function optionName(wording: Wording, { action, weapon, choice, answer }: Deed): string {
  const label = weapon ?? wording.label(action ?? choice ?? "");
  return typeof answer === "string" ? `${label} (${answerLabel(wording, answer)})` : label;
}

export function adviceWords(wording: Wording, names: Duellists, advice: Advice): AdviceWords {
  const { voice } = wording;
  const { who, wins, rules, isTacticBest, never, always } = advice;
  const name = nameOf(names, who);
  const [tactic, best] = [voice.percent(wins.tactic), voice.percent(wins.best)];
  const points = 100 * (wins.best - wins.tactic);
  const isForDraws = points <= -FAINT || rules.length > 0;
  const gains = points >= FAINT ? "best-gain" : isForDraws ? "best-gain-draws" : "best-gain-faint";
  const verdict = (id: string, deeds: readonly Deed[]): string[] =>
    deeds.length === 0
      ? []
      : [voice.text(id, { name, options: deeds.map((deed) => optionName(wording, deed)).join(", ") })];
  return {
    gain: voice.text(isTacticBest ? "best-gain-none" : gains, { name, tactic, best, points: voice.number(points, 1) }),
    ...(rules.length > 0 && { lead: voice.text("best-rules", { chance: voice.percent(wins.rules) }) }),
    rules: rules.map((rule) => ruleText(wording, names, rule)),
    verdicts: [...verdict("best-never", never), ...verdict("best-always", always)],
  };
}

/** Who plays best. */
export function bestPlayHeading(voice: Voice, names: Duellists, best: readonly string[]): string {
  const [name, other] = best.includes("attacker") ? [names.attacker, names.target] : [names.target, names.attacker];
  return voice.text(new Set(best).size > 1 ? "best-both" : "best-one", { name, other });
}

function adviceText(wording: Wording, names: Duellists, advice: Advice): string {
  const { gain, lead, rules, verdicts } = adviceWords(wording, names, advice);
  const numbered = rules.map((rule, at) => `${at + 1}. ${rule}`);
  return [gain, ...(lead ? [lead, indented(numbered.join("\n"))] : []), ...verdicts].join("\n");
}

/** The paragraphs that best play adds to a duel's text. */
export function bestPlayRemarks(
  wording: Wording,
  names: Duellists,
  best: readonly string[],
  { advice }: Duel,
): string[] {
  const { voice } = wording;
  const each = advice?.map((own) => adviceText(wording, names, own)) ?? [voice.text("best-advice-unknown")];
  return best.length > 0 ? [bestPlayHeading(voice, names, best), ...each] : [];
}
