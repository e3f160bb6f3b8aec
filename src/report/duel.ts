import type { Duel } from "../forecast/duel/duel.js";
import type { Bar } from "./chart.js";
import { bar, columns, indented } from "./columns.js";
import { leftOutNotes } from "./left-out.js";
import { barLabel, cutOffNote } from "./odds.js";
import type { Voice } from "./voice.js";

export interface Duellists {
  readonly attacker: string;
  readonly target: string;
}

const MOST_BARS = 20;
/** The rounds at either end that are together less likely than this get no bars of their own. */
const TAIL = 5e-4;

function sumOf(chances: readonly number[]): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

/** How many chances at the start of a list are together too small to draw. */
function tailLength(chances: readonly number[]): number {
  const least = TAIL * sumOf(chances);
  let sum = 0;
  return chances.findIndex((chance) => {
    sum += chance;
    return sum > least;
  });
}

/** The chart of a duel's lengths: at most `most` bars of equal width, without the two faint tails. */
export function lengthBars(lengths: readonly number[], most: number): Omit<Bar, "atLeast">[] {
  if (sumOf(lengths) === 0) return [];
  const [first, end] = [tailLength(lengths), lengths.length - tailLength(lengths.toReversed())];
  const width = Math.ceil((end - first) / most);
  return Array.from({ length: Math.ceil((end - first) / width) }, (_, position) => {
    const start = first + position * width;
    const to = Math.min(start + width, lengths.length);
    return { from: start + 1, to, exactly: sumOf(lengths.slice(start, to)), atMost: sumOf(lengths.slice(0, to)) };
  });
}

/** The chart of a duel's lengths, with a note on what it leaves out. It has no bars if most of them are unknown. */
export function lengthChart(
  voice: Voice,
  { lengths = [], isListWhole, stalemate }: Duel,
  most = MOST_BARS,
): { bars: Omit<Bar, "atLeast">[]; notes: string[] } {
  const bars = lengthBars(lengths, most);
  const [last, ends] = [bars.at(-1), 1 - stalemate];
  if (!last || sumOf(lengths) < ends / 2) return { bars: [], notes: [voice.text("duel-lengths-unknown")] };
  // A sum of floats is taken for certain only if the duel can't go on past it.
  const honest = (chance: number, from: number, to: number): number => {
    const isCertain = isListWhole && to === lengths.length && sumOf(lengths.slice(0, from - 1)) === 0;
    return isCertain ? 1 : Math.min(chance, 1 - Number.EPSILON);
  };
  const later = { round: voice.number(last.to), chance: voice.percent(ends - last.atMost) };
  return {
    bars: bars.map(({ from, to, exactly, atMost }) => ({
      ...{ from, to },
      exactly: honest(exactly, from, to),
      atMost: honest(atMost, 1, to),
    })),
    notes: ends - last.atMost > 2 * TAIL ? [voice.text("duel-ends-later", later)] : [],
  };
}

function lengthsText(voice: Voice, duel: Duel): string {
  const { bars, notes } = lengthChart(voice, duel);
  if (bars.length === 0) return notes.join("\n");
  const tallest = Math.max(...bars.map(({ exactly }) => exactly));
  const rows = bars.map((each) => [
    barLabel(voice, each),
    voice.percent(each.exactly),
    voice.percent(each.atMost),
    bar(each.exactly / tallest),
  ]);
  const headings = [voice.text("duel-round"), voice.text("duel-ends-then"), voice.text("duel-ended-by-then")];
  return indented([columns([headings, ...rows], "rrrl"), ...notes].join("\n"));
}

export function firstStrikeText(voice: Voice, names: Duellists, { attackerWins, strikingSecond }: Duel): string {
  if (!strikingSecond) return voice.text("duel-first-strike-unknown", { ...names });
  const points = 100 * (attackerWins - strikingSecond.attackerWins);
  const isFaint = Math.abs(points) < 0.05;
  const isSettled = points === 0 && Number.isInteger(attackerWins);
  const faint = isSettled ? voice.number(0) : `<${voice.number(0.1)}`;
  return [
    voice.text("duel-striking-second", { ...names, chance: voice.percent(strikingSecond.attackerWins) }),
    voice.text("duel-first-strike-worth", { points: isFaint ? faint : voice.number(points, 1) }),
  ].join("\n");
}

/** Each way in which the duel can go, with its chance. A draw that can't happen is left out. */
export function endingRows(voice: Voice, names: Duellists, duel: Duel): [label: string, chance: number][] {
  const draws: [string, number][] = [
    [voice.text("duel-both-fall"), duel.bothFall],
    [voice.text("duel-stalemate"), duel.stalemate],
  ];
  return [
    [voice.text("duel-wins", { name: names.attacker }), duel.attackerWins],
    [voice.text("duel-wins", { name: names.target }), duel.targetWins],
    ...draws.filter(([, chance]) => chance > 0),
  ];
}

/** A duel that was solved with its lengths and with the odds of striking second. `remarks` follow its endings. */
export function duelText(voice: Voice, names: Duellists, duel: Duel, remarks: readonly string[] = []): string {
  const { rounds, isSimultaneous, stalemate } = duel;
  const endings = endingRows(voice, names, duel).map(([label, chance]) => [label, voice.percent(chance), bar(chance)]);
  const isFought = rounds !== 0 && stalemate < 1;
  return [
    voice.text(isSimultaneous ? "duel-heading-simultaneous" : "duel-heading", { ...names }),
    indented(columns(endings, "lrl")),
    ...remarks,
    ...(isFought && !isSimultaneous ? [firstStrikeText(voice, names, duel)] : []),
    rounds === null ? voice.text("duel-endless") : voice.text("duel-mean-rounds", { mean: voice.number(rounds, 2) }),
    ...(isFought ? [lengthsText(voice, duel)] : []),
    [...leftOutNotes(voice, duel.leftOut), ...cutOffNote(voice, duel.isCutOff)].join("\n"),
  ]
    .filter((block) => block !== "")
    .join("\n\n");
}
