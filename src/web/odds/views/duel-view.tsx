import type { VNode } from "preact";
import { duellistsOf } from "../../../api/question/lineup.js";
import type { Duel } from "../../../api/question/terms.js";
import { firstStrikeText, lengthChart } from "../../../report/duel.js";
import { leftOutNotes } from "../../../report/left-out.js";
import { barLabel, cutOffNote } from "../../../report/odds.js";
import { t, voice } from "../../shell/voice.js";
import { COLOURS } from "../charts/colours.js";
import { ColumnChart } from "../charts/column-chart.js";
import { DataTable } from "../charts/data-table.js";
import { ChanceTable } from "../charts/meters.js";
import { Notes, Section } from "../charts/section.js";
import { csvLabel } from "../charts/spread-chart.js";
import type { Answered } from "../work/use-answer.js";
import { PinNote, pinHeading } from "./pin-note.js";
import { comparedEndings } from "./pin-text.js";
import { situationNote } from "./sentence.js";

const MOST_BARS = 40;

function Rounds({ duel }: { duel: Duel }): VNode {
  const title = t("web-odds-rounds");
  const { bars, notes } = lengthChart(voice.value, duel, MOST_BARS);
  const percent = (chance: number): string => voice.value.percent(chance);
  const headings = [t("duel-round"), t("duel-ends-then"), t("duel-ended-by-then")];
  const chances = bars.map(({ exactly }) => exactly);
  const mean =
    duel.rounds === null ? t("duel-endless") : t("duel-mean-rounds", { mean: voice.value.number(duel.rounds, 2) });
  return (
    <Section title={title}>
      <Notes notes={[mean, ...notes]} />
      {bars.length > 0 && (
        <>
          <ColumnChart
            title={t("web-odds-chart-of", { title })}
            axis={t("duel-round")}
            labels={bars.map((bar) => barLabel(voice.value, bar))}
            series={[{ name: title, colour: COLOURS.rounds, chances, texts: chances.map(percent) }]}
          />
          <DataTable
            title={title}
            rows={() => [
              headings,
              ...bars.map((bar) => [barLabel(voice.value, bar), percent(bar.exactly), percent(bar.atMost)]),
            ]}
            csv={() => [headings, ...bars.map((bar) => [csvLabel(bar), bar.exactly, bar.atMost])]}
          />
        </>
      )}
    </Section>
  );
}

export function DuelView({ input, output: { own, pinned } }: Answered<"duel">): VNode {
  const names = duellistsOf(input.lineup);
  const other = input.pinned && pinned?.value && { names: duellistsOf(input.pinned), duel: pinned.value };
  const rows = comparedEndings(voice.value, { names, duel: own }, other).map((ending, row) => ({
    ...ending,
    colour: [COLOURS.attacker, COLOURS.target][row],
  }));
  const isFought = own.rounds !== 0 && own.stalemate < 1;
  const firstStrike = isFought && !own.isSimultaneous ? firstStrikeText(voice.value, names, own).split("\n") : [];
  const heading = t(own.isSimultaneous ? "duel-heading-simultaneous" : "duel-heading", { ...names });
  return (
    <>
      <ChanceTable title={t("web-odds-endings")} rows={rows} pinHeading={pinHeading()}>
        <Notes
          notes={[
            [heading, ...situationNote(input.lineup)].join(" "),
            ...firstStrike,
            ...leftOutNotes(voice.value, own.leftOut),
            ...cutOffNote(voice.value, own.isCutOff),
          ]}
        />
        <PinNote problems={pinned?.problems} />
      </ChanceTable>
      {isFought && <Rounds duel={own} />}
    </>
  );
}
