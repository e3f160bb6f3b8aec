import {
  type Estimate,
  type RoundSpread,
  type Share,
  type SimulationSummary,
  shareOf,
} from "../forecast/simulation/summary.js";
import { barsOf } from "./chart.js";
import { bar, columns, indented } from "./columns.js";
import { barLabel } from "./odds.js";
import type { Voice } from "./voice.js";

const MOST_BARS = 20;

/** The last place that is written is the first in which the figure is in doubt. */
function decimalsFor({ low, high }: Estimate, scale: number): number {
  const reach = (scale * (high - low)) / 2;
  return reach > 0 ? Math.max(0, -Math.floor(Math.log10(reach))) : 0;
}

/** Writes the parts of an estimate. The interval is rounded outwards, so that it never claims too much. */
function partsOf(voice: Voice, estimate: Estimate, style: "percent" | "decimal"): Record<keyof Estimate, string> {
  const scale = style === "percent" ? 100 : 1;
  const decimals = decimalsFor(estimate, scale);
  const step = 10 ** -decimals / scale;
  const isShare = style === "percent";
  // A share that was neither 0 nor 1 must not be rounded to either.
  const value = isShare ? Math.min(1 - step, Math.max(step, estimate.value)) : estimate.value;
  const write = (figure: number): string => voice.fixed(figure, decimals, style);
  return {
    value: write(value),
    low: write(Math.floor(estimate.low / step) * step),
    high: write(Math.ceil(estimate.high / step) * step),
  };
}

/** A share of the runs with its interval. It is never 0% or 100%, since no number of runs can show that. */
export function shareText(voice: Voice, share: Share): string {
  const parts = partsOf(voice, share, "percent");
  if (share.count === 0) return voice.text("simulation-never", parts);
  return voice.text(share.value === 1 ? "simulation-always" : "simulation-estimate", parts);
}

/** The same without the interval, unless that is all that is known. */
export function estimateText(voice: Voice, share: Share): string {
  return share.count === 0 || share.value === 1
    ? shareText(voice, share)
    : `≈${partsOf(voice, share, "percent").value}`;
}

/** In whole percents. No number of runs shows that something is certain. */
export function roughPercent(voice: Voice, share: number): string {
  return voice.percent(Math.min(0.999, Math.max(0.001, share)), 0);
}

export function roundsText(voice: Voice, { mean, median, early, late, longest }: RoundSpread): string {
  const estimate = voice.text("simulation-estimate", partsOf(voice, mean, "decimal"));
  return voice.text("simulation-rounds", { mean: estimate, median, early, late, longest });
}

function roundsChart(voice: Voice, { endings, shortest }: RoundSpread): string {
  const counts = endings.slice(shortest);
  const ended = counts.reduce((sum, count) => sum + count, 0);
  const values = counts.map((_, index) => shortest + index);
  const bars = barsOf({ values, weights: counts.map(BigInt), total: BigInt(ended) }, MOST_BARS);
  const tallest = Math.max(...bars.map(({ exactly }) => exactly));
  const rows = bars.map((each) => [
    barLabel(voice, each),
    shareText(voice, shareOf(Math.round(each.exactly * ended), ended)),
    bar(each.exactly / tallest),
  ]);
  return indented(columns([[voice.text("simulation-round"), voice.text("simulation-ended")], ...rows], "rl"));
}

function sidesTable(voice: Voice, { sides, draws }: SimulationSummary): string {
  const rows = [
    [voice.text("simulation-side"), voice.text("simulation-wins"), voice.text("simulation-loses-anyone")],
    ...sides.map(({ name, wins, losesAnyone }) => [name, shareText(voice, wins), shareText(voice, losesAnyone)]),
    [voice.text("simulation-draw"), shareText(voice, draws)],
  ];
  return indented(columns(rows, "l"));
}

function combatantsTable(voice: Voice, { combatants }: SimulationSummary): string {
  const rows = [
    [voice.text("simulation-combatant"), voice.text("simulation-side"), voice.text("simulation-falls")],
    ...combatants.map(({ name, side, startsDown, falls }) => [
      name,
      side,
      startsDown ? voice.text("simulation-starts-down") : shareText(voice, falls),
    ]),
  ];
  return indented(columns(rows, "l"));
}

/** Every figure, with its interval. */
export function detailBlocks(voice: Voice, summary: SimulationSummary): string[] {
  const { runs, rounds } = summary;
  return [
    voice.text("simulation-heading", { runs }),
    sidesTable(voice, summary),
    combatantsTable(voice, summary),
    ...(rounds ? [roundsText(voice, rounds), roundsChart(voice, rounds)] : []),
  ];
}
