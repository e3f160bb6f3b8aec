import { noticeableCutOff } from "../chance/cut-off.js";
import type { Dice } from "../chance/dice.js";
import { type Distribution, mean } from "../chance/distribution.js";
import { type Fraction, fractionToFloat, printFraction } from "../chance/fraction.js";
import type { Num } from "../chance/number.js";
import { canExplode, isCheck } from "../chance/pool.js";
import { printDice } from "../chance/print-dice.js";
import { LIMITS } from "../problem/limits.js";
import { previewOf } from "../resolve/explain.js";
import type { Consequence, Direction, Odds, Track } from "../resolve/odds.js";
import { namesIn } from "../resolve/scene.js";
import { ATTACKER, TARGET } from "../rulebook/parts/action.js";
import { type Bar, barsOf } from "./chart.js";
import { bar, columns, indented } from "./columns.js";
import { cutOffErrorNotes } from "./dice-notes.js";
import { lineText } from "./explanation.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

const MOST_BARS = 42;
/** A longer fraction is left to the JSON output. */
const LONGEST_FRACTION = 21;

function shortFraction(value: Fraction): string {
  const text = value.denominator === 1n ? "" : printFraction(value).replace("-", "−");
  return text.length <= LONGEST_FRACTION ? text : "";
}

function meanText(voice: Voice, value: Fraction): string {
  const exact = shortFraction(value);
  return voice.number(fractionToFloat(value), 2) + (exact && ` (${exact})`);
}

export function barLabel(voice: Voice, { from, to }: Pick<Bar, "from" | "to">): string {
  return from === to ? voice.number(from, 3) : `${voice.number(from, 3)}…${voice.number(to, 3)}`;
}

function chartText(voice: Voice, heading: string, distribution: Distribution<Num>): string {
  const bars = barsOf(distribution, MOST_BARS);
  const tallest = Math.max(...bars.map(({ exactly }) => exactly));
  const rows = bars.map((each) => [
    barLabel(voice, each),
    voice.percent(each.exactly),
    voice.percent(each.atLeast),
    bar(each.exactly / tallest),
  ]);
  return indented(columns([[heading, voice.text("odds-exactly"), voice.text("odds-at-least")], ...rows], "rrrl"));
}

export function cutOffNote(voice: Voice, isCutOff: boolean): string[] {
  return isCutOff ? [voice.text("odds-cut-off", { depth: LIMITS.explosionDepth })] : [];
}

/** `cutOffError` follows the note that there is a cut-off. */
export function diceOddsText(
  voice: Voice,
  dice: Dice,
  distribution: Distribution<Num>,
  { readings, cutOffError }: Readonly<Record<"readings" | "cutOffError", readonly string[]>>,
): string {
  const [notation, average] = [voice.dice(printDice(dice)), mean(distribution)];
  const exact = shortFraction(average);
  const heading = isCheck(dice)
    ? voice.text("odds-of-check", { dice: notation, chance: voice.percent(average) + (exact && ` (${exact})`) })
    : voice.text("odds-of-dice", { dice: notation, mean: meanText(voice, average) });
  return [
    [heading, ...readings].join("\n"),
    isCheck(dice) ? "" : chartText(voice, voice.text("odds-total"), distribution),
    [...cutOffNote(voice, canExplode(dice)), ...cutOffError].join(" "),
  ]
    .filter((block) => block !== "")
    .join("\n\n");
}

/** The odds in one sentence. */
function oddsSummary(wording: Wording, { scene, hits, damage, fellsTarget }: Odds): string {
  const { voice } = wording;
  return voice.text("odds-summary", {
    attacker: scene.sheets[ATTACKER]?.name ?? "",
    target: scene.sheets[TARGET]?.name ?? "",
    hits: voice.percent(hits),
    mean: voice.number(fractionToFloat(damage.mean), 2),
    fells: voice.percent(fellsTarget),
  });
}

/** Which attempts the odds are of, where an action has several. */
export function scopeNote(voice: Voice, { isWhole, attempts }: Pick<Odds, "isWhole" | "attempts">): string[] {
  return attempts > 1 ? [voice.text(isWhole ? "odds-of-whole" : "odds-of-first", { attempts })] : [];
}

export function trackTitle(wording: Wording, key: string, direction: Direction | undefined): string {
  const label = wording.label(key);
  return direction ? wording.voice.text("odds-track", { label, direction }) : label;
}

/** A consequence as plain data. */
export interface ConsequenceOutline extends Pick<Consequence, "direction" | "chance" | "mean"> {
  readonly name: string;
  readonly key: string;
  readonly isCondition: boolean;
}

/** Those that no chart of the target's tracks shows. */
export function unchartedConsequences({ scene, consequences, otherTracks }: Odds): ConsequenceOutline[] {
  return consequences
    .filter((each) => !otherTracks.includes(each))
    .map(({ role, field: { key, group }, direction, chance, mean }) => ({
      ...{ key, direction, chance, mean },
      name: scene.sheets[role]?.name ?? "",
      isCondition: group === "conditions",
    }));
}

export function consequenceText(
  wording: Wording,
  { name, key, direction, chance, mean, isCondition }: ConsequenceOutline,
): string {
  const { voice } = wording;
  return voice.text(isCondition ? "odds-consequence-condition" : "odds-consequence", {
    name,
    what: trackTitle(wording, key, direction),
    chance: voice.percent(chance),
    mean: voice.number(fractionToFloat(mean), 2),
  });
}

export function oddsText(wording: Wording, odds: Odds): string {
  const { voice } = wording;
  const { action, scene, damage, fellsAttacker } = odds;
  const setting = { names: Object.fromEntries(namesIn(scene)) };
  const reasons = previewOf(action, scene).lines.map((line) => indented(lineText(wording, line, setting)));
  const outcomes = odds.outcomes.map(([{ key }, chance]) => [
    wording.label(key),
    voice.percent(chance),
    shortFraction(chance),
  ]);
  const trackText = (heading: string, track: Track): string =>
    `${chartText(voice, heading, track.amounts)}\n${indented(voice.text("odds-mean", { mean: meanText(voice, track.mean) }))}`;
  const risk = { name: scene.sheets[ATTACKER]?.name ?? "", chance: voice.percent(fellsAttacker) };
  return [
    [
      ...(action.hasTarget ? [oddsSummary(wording, odds)] : []),
      ...scopeNote(voice, odds),
      ...reasons,
      ...wording.mainRulings(scene.rulings).map(indented),
    ].join("\n"),
    indented(columns(outcomes, "lrl")),
    ...(action.hasTarget ? [trackText(voice.text("odds-damage"), damage)] : []),
    ...odds.otherTracks.map((track) => trackText(trackTitle(wording, track.field.key, track.direction), track)),
    unchartedConsequences(odds)
      .map((each) => consequenceText(wording, each))
      .join("\n"),
    ...(fellsAttacker.numerator > 0n ? [voice.text("odds-attacker-falls", risk)] : []),
    [...cutOffNote(voice, odds.isCutOff), ...cutOffErrorNotes(voice, noticeableCutOff(odds.exploding))].join(" "),
  ]
    .filter((block) => block !== "")
    .join("\n\n");
}
