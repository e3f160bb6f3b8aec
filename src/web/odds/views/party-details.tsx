import type { VNode } from "preact";
import { type RoundSpread, type Share, type SimulationSummary, shareOf } from "../../../api/question/terms.js";
import { barsOf } from "../../../report/chart.js";
import { toCsv } from "../../../report/csv.js";
import { barLabel } from "../../../report/odds.js";
import { roundsText, shareText } from "../../../report/simulation.js";
import { t, voice } from "../../shell/voice.js";
import { COLOURS, colourAt } from "../charts/colours.js";
import { ColumnChart } from "../charts/column-chart.js";
import { CsvButton, type CsvRows, DataTable } from "../charts/data-table.js";
import { Meter } from "../charts/meters.js";
import { Notes, Section } from "../charts/section.js";
import { csvLabel } from "../charts/spread-chart.js";

const MOST_BARS = 40;

interface ShareRow {
  readonly label: string;
  readonly share: Share;
  readonly colour?: number;
  /** It stands in place of the figure. */
  readonly remark?: string;
}

function sampledCsv(heading: string, rows: readonly (readonly [string | number, Share])[]): CsvRows {
  const headings = [heading, t("web-odds-estimate"), t("web-odds-interval-low"), t("web-odds-interval-high")];
  return [headings, ...rows.map(([label, { value, low, high }]) => [label, value, low, high])];
}

function SampledBadge(): VNode {
  return <span class="badge brass">≈ {t("web-odds-sampled")}</span>;
}

function ShareTable({
  title,
  heading,
  rows,
  notes = [],
}: {
  title: string;
  heading: string;
  rows: readonly ShareRow[];
  notes?: string[];
}): VNode {
  const csv = (): string =>
    toCsv(
      sampledCsv(
        heading,
        rows.map(({ label, share }) => [label, share]),
      ),
    );
  const tools = (
    <>
      <SampledBadge />
      <CsvButton title={title} text={csv} />
    </>
  );
  return (
    <Section title={title} tools={tools}>
      <table class="odds-chances is-sampled">
        <thead class="is-unseen">
          <tr>
            {[heading, t("web-odds-estimate")].map((text) => (
              <th key={text} scope="col">
                <span class="visually-hidden">{text}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, share, colour, remark }, row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              <td>
                <div class="odds-gauge">
                  <Meter share={share.value} interval={share} colour={colour} />
                  <span>{remark ?? shareText(voice.value, share)}</span>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Notes notes={notes} />
    </Section>
  );
}

function Rounds({ rounds }: { rounds: RoundSpread }): VNode {
  const title = t("web-odds-rounds");
  const counts = rounds.endings.slice(rounds.shortest);
  const ended = counts.reduce((sum, count) => sum + count, 0);
  const values = counts.map((_, index) => rounds.shortest + index);
  const bars = barsOf({ values, weights: counts.map(BigInt), total: BigInt(ended) }, MOST_BARS).map((bar) => {
    const share = shareOf(Math.round(bar.exactly * ended), ended);
    return { bar, share, label: barLabel(voice.value, bar), text: shareText(voice.value, share) };
  });
  const series = {
    name: title,
    colour: COLOURS.rounds,
    chances: bars.map(({ share }) => share.value),
    texts: bars.map(({ text }) => text),
  };
  const axis = t("simulation-round");
  return (
    <Section title={title} tools={<SampledBadge />}>
      <Notes notes={[roundsText(voice.value, rounds)]} />
      <ColumnChart
        title={t("web-odds-chart-of", { title })}
        axis={axis}
        labels={bars.map(({ label }) => label)}
        series={[series]}
        isSampled
      />
      <DataTable
        title={title}
        rows={() => [[axis, t("simulation-ended")], ...bars.map(({ label, text }) => [label, text])]}
        csv={() =>
          sampledCsv(
            axis,
            bars.map(({ bar, share }) => [csvLabel(bar), share]),
          )
        }
      />
    </Section>
  );
}

export function PartyDetails({ summary }: { summary: SimulationSummary }): VNode {
  const { sides, combatants, draws, rounds } = summary;
  const colours = new Map(sides.map(({ name }, position) => [name, colourAt(position)]));
  const bySide = (key: "wins" | "losesAnyone"): ShareRow[] =>
    sides.map((side) => ({ label: side.name, share: side[key], colour: colours.get(side.name) }));
  const wins = [...bySide("wins"), { label: t("simulation-draw"), share: draws }];
  const falls = combatants.map(({ name, side, startsDown, falls: share }) => ({
    label: name,
    share,
    colour: colours.get(side),
    remark: startsDown ? t("simulation-starts-down") : undefined,
  }));
  return (
    <>
      <ShareTable
        title={t("simulation-wins")}
        heading={t("simulation-side")}
        rows={wins}
        notes={[t("simulation-heading", { runs: summary.runs })]}
      />
      <ShareTable title={t("simulation-loses-anyone")} heading={t("simulation-side")} rows={bySide("losesAnyone")} />
      <ShareTable title={t("simulation-falls")} heading={t("simulation-combatant")} rows={falls} />
      {rounds && <Rounds rounds={rounds} />}
    </>
  );
}
