import type { VNode } from "preact";
import type { Lineup } from "../../../api/question/lineup.js";
import type { ChartReading } from "../../../api/question/question.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { chanceToFloat } from "../../../report/comparison.js";
import { cutOffErrorNotes } from "../../../report/dice-notes.js";
import { lineText } from "../../../report/explanation.js";
import { consequenceText, cutOffNote, scopeNote, trackTitle } from "../../../report/odds.js";
import type { Wording } from "../../../report/wording.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { COLOURS } from "../charts/colours.js";
import { type ChanceRow, ChanceTable } from "../charts/meters.js";
import { Notes } from "../charts/section.js";
import { SpreadChart } from "../charts/spread-chart.js";
import type { Attack } from "../work/jobs.js";
import type { Answered } from "../work/use-answer.js";
import { PinNote, pinHeading } from "./pin-note.js";
import { averagedNote, sentenceOf } from "./sentence.js";

function wordingFor({ rules }: Lineup): Wording {
  return wordingOf(rulebookFrom(rules));
}

function notesOn({ names, fellsAttacker, isCutOff, cutOff }: Attack): string[] {
  const risk = { name: names.attacker ?? "", chance: voice.value.percent(fellsAttacker) };
  return [
    ...(names.ally === undefined ? [] : [t("web-odds-ally", { name: names.ally })]),
    ...(fellsAttacker.numerator > 0n ? [t("odds-attacker-falls", risk)] : []),
    ...cutOffNote(voice.value, isCutOff),
    ...cutOffErrorNotes(voice.value, cutOff),
  ];
}

function Lead({ input, output: { own, pinned } }: Answered<"attack">): VNode {
  const wording = wordingFor(input.lineup);
  return (
    <div class="card odds-section">
      <p class="odds-sentence">{sentenceOf(wording, own)}</p>
      <Notes
        notes={[
          ...scopeNote(voice.value, own),
          ...own.lines.map((line) => lineText(wording, line, own)),
          ...own.consequences.map((each) => consequenceText(wording, each)),
          ...notesOn(own),
          ...averagedNote(input.lineup),
        ]}
      />
      <PinNote
        sentence={input.pinned && pinned?.value && sentenceOf(wordingFor(input.pinned), pinned.value)}
        problems={pinned?.problems}
      />
    </div>
  );
}

/** An outcome that only the pinned attack can have gets a row too. */
function outcomeRows({ input, output }: Answered<"attack">): ChanceRow[] {
  const [own, pinned] = [output.own, output.pinned?.value];
  const chanceIn = ({ outcomes }: Attack, wanted: string): number => {
    const found = outcomes.find(({ key }) => key === wanted);
    return found ? chanceToFloat(found.chance) : 0;
  };
  const rowsOf = (attack: Attack, lineup: Lineup): [string, ChanceRow][] =>
    attack.outcomes.map(({ key, isHit }) => [
      key,
      {
        label: wordingFor(lineup).label(key),
        chance: chanceIn(own, key),
        colour: isHit ? COLOURS.attacker : undefined,
        pinned: pinned && chanceIn(pinned, key),
      },
    ]);
  const rows = new Map(rowsOf(own, input.lineup));
  const others = pinned && input.pinned ? rowsOf(pinned, input.pinned).filter(([key]) => !rows.has(key)) : [];
  return [...rows, ...others].map(([, row]) => row);
}

export function AttackView({ shown, reading }: { shown: Answered<"attack">; reading: ChartReading }): VNode {
  const wording = wordingFor(shown.input.lineup);
  const series = [
    { name: t("web-odds-now"), colour: COLOURS.attacker },
    { name: t("web-odds-pinned"), colour: COLOURS.pinned },
  ];
  return (
    <>
      <Lead {...shown} />
      {shown.output.tracks.map(({ key, direction, spread }, at) => (
        <SpreadChart
          key={key}
          title={at === 0 ? t("odds-damage") : trackTitle(wording, key, direction)}
          {...{ spread, series, reading }}
        />
      ))}
      <ChanceTable title={t("web-odds-outcomes")} rows={outcomeRows(shown)} pinHeading={pinHeading()} />
    </>
  );
}
