import type { VNode } from "preact";
import { type ChartReading, READINGS } from "../../../api/question/question.js";
import { barLabel } from "../../../report/odds.js";
import { t, voice } from "../../shell/voice.js";
import { Segmented } from "../../ui/choice.js";
import { change } from "../question/store.js";
import type { Spread } from "../work/jobs.js";
import { ColumnChart, type Series } from "./column-chart.js";
import { type CsvRows, DataTable } from "./data-table.js";
import { Section } from "./section.js";

const READING_LABELS = { exactly: "odds-exactly", atLeast: "odds-at-least", atMost: "web-odds-at-most" } as const;

interface SpreadProps {
  readonly title: string;
  readonly spread: Spread;
  /** For each of the spread's series. */
  readonly series: readonly Pick<Series, "name" | "colour">[];
  readonly reading: ChartReading;
}

function headingsOf({ spread, series }: SpreadProps): string[] {
  const readings = READINGS.map((reading) => t(READING_LABELS[reading]));
  if (spread.rows.length === 1) return readings;
  return series.flatMap(({ name }) => readings.map((reading) => t("web-odds-of-series", { name, heading: reading })));
}

function chancesAt({ rows }: Spread, row: number): number[] {
  return rows.flatMap((bars) => READINGS.map((reading) => bars[row]?.[reading] ?? 0));
}

function tableOf(props: SpreadProps): string[][] {
  const { title, spread } = props;
  const rows = (spread.rows[0] ?? []).map((bar, row) => [
    barLabel(voice.value, bar),
    ...chancesAt(spread, row).map((chance) => voice.value.percent(chance, 2)),
  ]);
  return [[title, ...headingsOf(props)], ...rows];
}

function csvOf(props: SpreadProps): CsvRows {
  const { title, spread } = props;
  const rows = (spread.rows[0] ?? []).map((bar, row) => [csvLabel(bar), ...chancesAt(spread, row)]);
  return [[title, ...headingsOf(props)], ...rows];
}

export function csvLabel({ from, to }: { from: number; to: number }): string | number {
  return from === to ? from : `${from}..${to}`;
}

/** Some distributions in one chart: the chance of exactly, at least or at most each value. */
export function SpreadChart(props: SpreadProps): VNode {
  const { title, spread, reading } = props;
  const series = spread.bars.map((bars, at) => ({
    ...(props.series[at] as Series),
    chances: bars.map((bar) => bar[reading]),
    texts: bars.map((bar) => voice.value.percent(bar[reading])),
  }));
  const readings = (
    <Segmented
      label={t("web-odds-reading")}
      isLabelHidden
      value={reading}
      options={READINGS.map((value) => ({ value, label: t(READING_LABELS[value]) }))}
      onChange={(chosen) => change({ reading: chosen })}
    />
  );
  const labels = (spread.bars[0] ?? []).map((bar) => barLabel(voice.value, bar));
  return (
    <Section title={title} tools={readings}>
      <ColumnChart title={t("web-odds-chart-of", { title })} axis={title} labels={labels} series={series} />
      <DataTable title={title} rows={() => tableOf(props)} csv={() => csvOf(props)} />
    </Section>
  );
}
