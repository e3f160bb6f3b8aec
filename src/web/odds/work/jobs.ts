// What a worker can be asked. Questions and answers are plain data.
import { type Distribution, mean } from "../../../chance/distribution.js";
import type { Fraction } from "../../../chance/fraction.js";
import type { Num } from "../../../chance/number.js";
import { canExplode } from "../../../chance/pool.js";
import { weighDice } from "../../../chance/weigh-dice.js";
import { type Duel, solveDuel } from "../../../forecast/duel/duel.js";
import {
  type AttackForecast,
  type Attempt,
  attempt,
  forecastAttack,
  forecastMap,
  forecastParty,
  forecastRivals,
  type OnProgress,
} from "../../../forecast/question/forecasts.js";
import { type Matchup, stageOf } from "../../../forecast/question/matchup.js";
import type { Question } from "../../../forecast/question/question.js";
import type { SimulationSummary } from "../../../forecast/simulation/summary.js";
import { parseDice } from "../../../formula/notation.js";
import { Budget } from "../../../problem/budget.js";
import type { Bar } from "../../../report/chart.js";
import { comparedBars } from "../../../report/comparison.js";

const MOST_BARS = 120;
const MOST_ROWS = 2000;

/** For each series: the bars of a chart, and the finer rows of its table. */
export interface Spread {
  readonly bars: readonly (readonly Bar[])[];
  readonly rows: readonly (readonly Bar[])[];
}

export type Attack = Omit<AttackForecast, "tracks">;
type Compared = Pick<Question, "matchup" | "pinned">;

function spreadOf(distributions: readonly Distribution<Num>[]): Spread {
  return { bars: comparedBars(distributions, MOST_BARS), rows: comparedBars(distributions, MOST_ROWS) };
}

/** What is pinned stays the same while the rest changes. */
function rememberingLast<Input, T>(
  work: (input: Input, onProgress?: OnProgress) => T,
): (input: Input, onProgress?: OnProgress) => Attempt<T> {
  let last: { key: string; result: Attempt<T> } | undefined;
  return (input, onProgress) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, result: attempt(() => work(input, onProgress)) };
    return last.result;
  };
}

const pinnedAttack = rememberingLast(forecastAttack);
const pinnedDuel = rememberingLast((matchup: Matchup) => solveDuel(stageOf(matchup).scene));
const pinnedParty = rememberingLast(forecastParty);

function attack({ matchup, pinned }: Compared): {
  own: Attack;
  pinned?: Attempt<Attack>;
  tracks: { key: string; spread: Spread }[];
} {
  const { tracks, ...own } = forecastAttack(matchup);
  const other = pinned && pinnedAttack(pinned);
  const spreads = tracks.map(({ key, amounts }) => {
    const beside = other?.value?.tracks.filter((track) => track.key === key) ?? [];
    return { key, spread: spreadOf([amounts, ...beside.map((track) => track.amounts)]) };
  });
  return { own, pinned: other, tracks: spreads };
}

function duel({ matchup, pinned }: Compared, onProgress: OnProgress): { own: Duel; pinned?: Attempt<Duel> } {
  const own = solveDuel(stageOf(matchup).scene, { lengths: true, strikingSecond: true, onProgress });
  return { own, pinned: pinned && pinnedDuel(pinned) };
}

function party(
  { pinned, ...asked }: Compared & Pick<Question, "runs" | "targets" | "seed">,
  onProgress: OnProgress,
): { own: SimulationSummary; pinned?: Attempt<SimulationSummary> } {
  const parts = pinned ? 2 : 1;
  const own = forecastParty(asked, (done, total) => onProgress(done, parts * total));
  const onPinnedProgress: OnProgress = (done, total) => onProgress(total + done, parts * total);
  return { own, pinned: pinned && pinnedParty({ ...asked, matchup: pinned }, onPinnedProgress) };
}

export interface DiceFigures {
  readonly mean: Fraction;
  readonly least: Num;
  readonly most: Num;
  readonly isCutOff: boolean;
}

/** A blank notation has no result. The spread has a series for each notation that has a value. */
function dice(
  notations: readonly string[],
  onProgress: OnProgress,
): { results: (Attempt<DiceFigures> | undefined)[]; spread: Spread } {
  const distributions: Distribution<Num>[] = [];
  const weigh = (notation: string): DiceFigures => {
    const parsed = parseDice(notation);
    const distribution = weighDice(parsed, new Budget());
    const { values } = distribution;
    distributions.push(distribution);
    return { mean: mean(distribution), least: values[0] ?? 0, most: values.at(-1) ?? 0, isCutOff: canExplode(parsed) };
  };
  const results = notations.map((notation, done) => {
    onProgress(done, notations.length);
    return notation.trim() === "" ? undefined : attempt(() => weigh(notation));
  });
  return { results, spread: spreadOf(distributions) };
}

export const JOBS = { attack, duel, party, dice, map: forecastMap, rivals: forecastRivals };

export type Job = keyof typeof JOBS;
export type InputOf<Kind extends Job> = Parameters<(typeof JOBS)[Kind]>[0];
export type OutputOf<Kind extends Job> = ReturnType<(typeof JOBS)[Kind]>;
