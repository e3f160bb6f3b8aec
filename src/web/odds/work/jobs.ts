// What a worker can be asked. Questions and answers are plain data.

import { chancesNow, rankOptions } from "../../../api/advice/advice.js";
import { forecastChances } from "../../../api/campaign.js";
import { forecastBalance } from "../../../api/question/balancing.js";
import {
  type AttackForecast,
  forecastAttack,
  forecastBestPlay,
  forecastDuel,
  forecastEndings,
  forecastMap,
  forecastRivals,
  type OnProgress,
  type Refusable,
  refusable,
} from "../../../api/question/forecasts.js";
import type { Lineup } from "../../../api/question/lineup.js";
import { forecastParty, forecastSample, forecastTargetings, type PartyQuestion } from "../../../api/question/party.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import type { Duel, SimulationSummary } from "../../../api/question/terms.js";
import { type CutOff, noticeableCutOff } from "../../../chance/cut-off.js";
import type { Dice } from "../../../chance/dice.js";
import { type Distribution, mean } from "../../../chance/distribution.js";
import type { Fraction } from "../../../chance/fraction.js";
import type { Num } from "../../../chance/number.js";
import { canExplode } from "../../../chance/pool.js";
import { weighDice } from "../../../chance/weigh-dice.js";
import { parseDice } from "../../../formula/notation.js";
import { Budget } from "../../../problem/budget.js";
import type { Bar } from "../../../report/chart.js";
import { comparedBars } from "../../../report/comparison.js";
import type { Direction } from "../../../resolve/odds.js";

const MOST_BARS = 120;
const MOST_ROWS = 2000;

/** For each series: the bars of a chart, and the finer rows of its table. */
export interface Spread {
  readonly bars: readonly (readonly Bar[])[];
  readonly rows: readonly (readonly Bar[])[];
}

export type Attack = Omit<AttackForecast, "tracks">;
type Compared = Pick<OddsQuestion, "lineup"> & { readonly pinned?: Lineup };

function spreadOf(distributions: readonly Distribution<Num>[]): Spread {
  return { bars: comparedBars(distributions, MOST_BARS), rows: comparedBars(distributions, MOST_ROWS) };
}

/** What is pinned stays the same while the rest changes. */
function rememberingLast<Input, T>(
  work: (input: Input, onProgress?: OnProgress) => T,
): (input: Input, onProgress?: OnProgress) => Refusable<T> {
  let last: { key: string; result: Refusable<T> } | undefined;
  return (input, onProgress) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, result: refusable(() => work(input, onProgress)) };
    return last.result;
  };
}

const pinnedAttack = rememberingLast(forecastAttack);
const pinnedDuel = rememberingLast(forecastEndings);
const pinnedParty = rememberingLast(forecastParty);

function attack({ lineup, pinned }: Compared): {
  own: Attack;
  pinned?: Refusable<Attack>;
  tracks: { key: string; direction?: Direction; spread: Spread }[];
} {
  const { tracks, ...own } = forecastAttack(lineup);
  const other = pinned && pinnedAttack(pinned);
  const spreads = tracks.map(({ key, direction, amounts }) => {
    const beside = other?.value?.tracks.filter((track) => track.key === key) ?? [];
    return { key, direction, spread: spreadOf([amounts, ...beside.map((track) => track.amounts)]) };
  });
  return { own, pinned: other, tracks: spreads };
}

function duel({ lineup, pinned }: Compared, onProgress: OnProgress): { own: Duel; pinned?: Refusable<Duel> } {
  const own = forecastDuel(lineup, onProgress);
  return { own, pinned: pinned && pinnedDuel(pinned) };
}

function party(
  { pin, ...asked }: PartyQuestion & { readonly pin?: PartyQuestion },
  onProgress: OnProgress,
): { own: SimulationSummary; pinned?: Refusable<SimulationSummary> } {
  const total = asked.runs + (pin?.runs ?? 0);
  const own = forecastParty(asked, (done) => onProgress(done, total));
  return { own, pinned: pin && pinnedParty(pin, (done) => onProgress(asked.runs + done, total)) };
}

export interface DiceFigures {
  readonly dice: Dice;
  readonly cutOff?: CutOff;
  readonly mean: Fraction;
  readonly least: Num;
  readonly most: Num;
  readonly isCutOff: boolean;
}

/** A blank notation has no result. The spread has a series for each notation that has a value. */
function dice(
  notations: readonly string[],
  onProgress: OnProgress,
): { results: (Refusable<DiceFigures> | undefined)[]; spread: Spread } {
  const distributions: Distribution<Num>[] = [];
  const weigh = (notation: string): DiceFigures => {
    const parsed = parseDice(notation);
    const distribution = weighDice(parsed, new Budget());
    const { values } = distribution;
    distributions.push(distribution);
    const [least = 0, most = 0] = [values[0], values.at(-1)];
    return {
      dice: parsed,
      mean: mean(distribution),
      least,
      most,
      isCutOff: canExplode(parsed),
      cutOff: noticeableCutOff([parsed]),
    };
  };
  const results = notations.map((notation, done) => {
    onProgress(done, notations.length);
    return notation.trim() === "" ? undefined : refusable(() => weigh(notation));
  });
  return { results, spread: spreadOf(distributions) };
}

export const JOBS = {
  attack,
  duel,
  party,
  targetings: forecastTargetings,
  sample: forecastSample,
  dice,
  best: forecastBestPlay,
  map: forecastMap,
  rivals: forecastRivals,
  chances: forecastChances,
  balance: forecastBalance,
  chancesNow,
  options: rankOptions,
};

export type Job = keyof typeof JOBS;
export type InputOf<Kind extends Job> = Parameters<(typeof JOBS)[Kind]>[0];
export type OutputOf<Kind extends Job> = ReturnType<(typeof JOBS)[Kind]>;
