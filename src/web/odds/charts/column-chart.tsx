import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { voice } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import { paint } from "./colours.js";

/** Up to this many columns have their figure above them, where the chart is wide. */
const MOST_FIGURES = 16;
/** The characters of labels that fit under a chart on a phone. A wide chart takes twice as many. */
const LABEL_ROOM = 36;
const LABEL_STEPS = [1, 2, 5, 10, 20, 40];
/** With more than this, several series are drawn as lines. */
const MOST_COLUMNS = 50;

export interface Series {
  readonly name: string;
  /** Which of the palette's series colours it has, from 1. */
  readonly colour: number;
  readonly chances: readonly number[];
  /** How each chance is written. */
  readonly texts: readonly string[];
}

interface ChartProps {
  readonly title: string;
  /** What the columns count, such as "Damage". */
  readonly axis: string;
  readonly labels: readonly string[];
  readonly series: readonly Series[];
  readonly isSampled?: boolean;
}

export function Swatch({ colour }: { colour: number }): VNode {
  return <span class="chart-swatch" style={paint(colour)} />;
}

/** The names of the series, and under the pointer, their figures. */
function Legend({ axis, labels, series, pointed }: ChartProps & { pointed: number | undefined }): VNode {
  const label = labels[pointed ?? -1];
  return (
    <p class="chart-legend" aria-hidden="true">
      <strong>{label === undefined ? axis : `${axis} ${label}`}</strong>
      {series.map(({ name, colour, texts }) => (
        <span key={colour}>
          {series.length > 1 && <Swatch colour={colour} />}
          {series.length > 1 && name} <strong>{texts[pointed ?? -1]}</strong>
        </span>
      ))}
    </p>
  );
}

/** From a chance to a height in per cent. */
type Height = (chance: number) => number;

function Lines({ labels, series, height }: ChartProps & { height: Height }): VNode {
  const shape = area<number>()
    .x((_, at) => at + 0.5)
    .y0(100)
    .y1((chance) => 100 - height(chance));
  return (
    <svg class="chart-lines" viewBox={`0 0 ${labels.length} 100`} preserveAspectRatio="none" aria-hidden="true">
      {series.toReversed().map(({ colour, chances }) => (
        <g key={colour} style={paint(colour)}>
          <path class="chart-area" d={shape(chances) ?? ""} />
          <path class="chart-line" d={shape.lineY1()(chances) ?? ""} />
        </g>
      ))}
    </svg>
  );
}

function Columns({ labels, series, isSampled, at, height }: ChartProps & { at: number; height: Height }): VNode {
  const hasFigures = series.length === 1 && labels.length <= MOST_FIGURES && !isSampled;
  return (
    <>
      {series.map(({ colour, chances: { [at]: chance = 0 }, texts }) => (
        <div
          key={colour}
          class={classes("chart-column", chance > 0 && "is-possible")}
          style={{ ...paint(colour), height: `${height(chance)}%` }}
        >
          {hasFigures && chance > 0 && <span class="chart-figure">{texts[at]}</span>}
        </div>
      ))}
    </>
  );
}

/** Which labels are written: `all` widths have room for some, and `wide` ones for those between. */
function labelRanks(labels: readonly string[]): ("all" | "wide" | undefined)[] {
  const room = labels.length * (1 + Math.max(...labels.map(({ length }) => length)));
  const wide = LABEL_STEPS.find((step) => room / step <= 2 * LABEL_ROOM) ?? labels.length;
  const narrow = LABEL_STEPS.find((step) => room / step <= LABEL_ROOM && step % wide === 0) ?? labels.length;
  // Where the labels count up one by one, the round ones are chosen.
  const first = labels.every((label, at) => Number(label) === Number(labels[0]) + at) ? Number(labels[0]) : 0;
  return labels.map((_, at) => ((first + at) % narrow === 0 ? "all" : (first + at) % wide === 0 ? "wide" : undefined));
}

/** Chances by label. It is a picture: the table beside it is what a screen reader gets. */
export function ColumnChart(props: ChartProps): VNode {
  const { title, labels, series, isSampled } = props;
  const [pointed, setPointed] = useState<number>();
  const tallest = Math.max(0.001, ...series.flatMap(({ chances }) => chances));
  const height = scaleLinear([0, tallest], [0, 100]).nice(4);
  const isDense = labels.length * series.length > MOST_COLUMNS;
  const isLined = isDense && series.length > 1;
  const ranks = labelRanks(labels);
  // A finger that is lifted leaves too, but what it pointed at should stay.
  const leave = ({ pointerType }: PointerEvent): unknown => pointerType === "mouse" && setPointed(undefined);
  return (
    <div class={classes("chart", isSampled && "is-sampled", isDense && "is-dense", isLined && "is-lined")}>
      <div class="chart-plot" role="img" aria-label={title} onPointerLeave={leave}>
        {height.ticks(4).map((tick) => (
          <div key={tick} class="chart-tick" style={{ bottom: `${height(tick)}%` }}>
            <span>{voice.value.percent(tick, 2)}</span>
          </div>
        ))}
        {isLined && <Lines {...props} height={height} />}
        {labels.map((label, at) => (
          <div
            key={at}
            class={classes("chart-group", at === pointed && "is-pointed")}
            onPointerEnter={() => setPointed(at)}
          >
            {!isLined && <Columns {...props} at={at} height={height} />}
            {ranks[at] && <span class={classes("chart-label", ranks[at] === "wide" && "is-minor")}>{label}</span>}
          </div>
        ))}
      </div>
      <Legend {...props} pointed={pointed} />
    </div>
  );
}
