import { scaleLinear } from "d3-scale";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { voice } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";

/** Up to this many columns have their figure above them, where the chart is wide. */
const MOST_FIGURES = 16;
/** The characters of labels that fit under a chart on a phone. A wide chart takes twice as many. */
const LABEL_ROOM = 36;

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
  return <span class="chart-swatch" style={{ "--colour": `var(--series-${colour})` }} />;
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

/** Chances as columns, one group for each label. It is a picture: the table beside it is what a screen reader gets. */
export function ColumnChart(props: ChartProps): VNode {
  const { title, labels, series, isSampled } = props;
  const [pointed, setPointed] = useState<number>();
  const tallest = Math.max(0.001, ...series.flatMap(({ chances }) => chances));
  const height = scaleLinear([0, tallest], [0, 100]).nice(4);
  const room = labels.length * (1 + Math.max(...labels.map(({ length }) => length)));
  const every = Math.ceil(room / LABEL_ROOM / 2);
  const isCrowded = room / every > LABEL_ROOM;
  const hasFigures = series.length === 1 && labels.length <= MOST_FIGURES && !isSampled;
  return (
    <div class={classes("chart", isSampled && "is-sampled", labels.length * series.length > 40 && "is-dense")}>
      <div
        class="chart-plot"
        role="img"
        aria-label={title}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
      >
        {height.ticks(4).map((tick) => (
          <div key={tick} class="chart-tick" style={{ bottom: `${height(tick)}%` }}>
            <span>{voice.value.percent(tick, 2)}</span>
          </div>
        ))}
        {labels.map((label, at) => (
          <div
            key={label}
            class={classes("chart-group", at === pointed && "is-pointed")}
            onPointerEnter={() => setPointed(at)}
          >
            {series.map(({ colour, chances, texts }) => (
              <div
                key={colour}
                class={classes("chart-column", Boolean(chances[at]) && "is-possible")}
                style={{ height: `${height(chances[at] ?? 0)}%`, "--colour": `var(--series-${colour})` }}
              >
                {hasFigures && chances[at] !== 0 && <span class="chart-figure">{texts[at]}</span>}
              </div>
            ))}
            {at % every === 0 && (
              <span class={classes("chart-label", isCrowded && at % (2 * every) > 0 && "is-minor")}>{label}</span>
            )}
          </div>
        ))}
      </div>
      <Legend {...props} pointed={pointed} />
    </div>
  );
}
