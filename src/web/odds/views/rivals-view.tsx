import type { VNode } from "preact";
import type { Rival } from "../../../api/question/forecasts.js";
import { hasFallenAt, nameAt } from "../../../api/question/lineup.js";
import { MEASURES, type Measure } from "../../../api/question/terms.js";
import { fractionToFloat } from "../../../chance/fraction.js";
import { chanceToFloat } from "../../../report/comparison.js";
import { toCsv } from "../../../report/csv.js";
import { cutOffNote } from "../../../report/odds.js";
import { problemMessage } from "../../../report/problems.js";
import { figureText, measureLabel } from "../../../report/sweep.js";
import { t, voice } from "../../shell/voice.js";
import { Table } from "../../ui/table.js";
import { COLOURS } from "../charts/colours.js";
import { CsvButton } from "../charts/data-table.js";
import { Meter } from "../charts/meters.js";
import { Notes, Section } from "../charts/section.js";
import type { Answered } from "../work/use-answer.js";
import { averagedNote, markedName } from "./sentence.js";

function figuresOf({ attack, duel }: Rival): Record<Measure, number | undefined> {
  const value = attack?.value;
  return {
    hit: value && chanceToFloat(value.hits),
    damage: value && fractionToFloat(value.meanDamage),
    fell: value && chanceToFloat(value.fells),
    duel: duel?.value,
  };
}

function notesOn(rivals: readonly Rival[]): string[] {
  const problems = rivals.flatMap(({ attack, duel }) => [...(attack?.problems ?? []), ...(duel?.problems ?? [])]);
  const reasons = new Set(problems.map((problem) => problemMessage(voice.value, problem)));
  const isCutOff = rivals.some(({ attack }) => attack?.value?.isCutOff);
  return [
    ...[...reasons].map((reason) => t("sweep-empty-cell", { mark: "–", reason })),
    ...cutOffNote(voice.value, isCutOff),
  ];
}

export function RivalsView({ input: lineup, output: rivals }: Answered<"rivals">): VNode {
  const title = t("web-odds-rivals-title", {
    name: markedName(nameAt(lineup, lineup.attacker), hasFallenAt(lineup, lineup.attacker)),
  });
  const headings = [t("role-target"), ...MEASURES.map((measure) => measureLabel(voice.value, measure))];
  const rows = rivals.map((rival) => ({ name: markedName(rival.name, rival.hasFallen), ...figuresOf(rival) }));
  const mostDamage = Math.max(Number.MIN_VALUE, ...rows.map(({ damage = 0 }) => damage));
  const csv = (): string =>
    toCsv([headings, ...rows.map((row) => [row.name, ...MEASURES.map((measure) => row[measure] ?? "")])]);
  const cell = (measure: Measure, figure: number | undefined): VNode => (
    <td key={measure}>
      {figure === undefined ? "–" : figureText(voice.value, measure, figure)}
      <Meter share={(figure ?? 0) / (measure === "damage" ? mostDamage : 1)} colour={COLOURS.attacker} />
    </td>
  );
  return (
    <Section title={title} tools={<CsvButton title={title} text={csv} />}>
      <div class="odds-grid">
        <Table label={t("web-odds-table-of", { title })}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <th scope="row">{row.name}</th>
                {MEASURES.map((measure) => cell(measure, row[measure]))}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <Notes notes={[...notesOn(rivals), ...averagedNote(lineup, [...lineup.cast.keys()])]} />
    </Section>
  );
}
