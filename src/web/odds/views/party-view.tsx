import type { VNode } from "preact";
import type { PartyQuestion } from "../../../api/question/party.js";
import { type SimulationSummary, targetingOf } from "../../../api/question/terms.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { toCsv } from "../../../report/csv.js";
import {
  basisNotes,
  heroesOf,
  leftTexts,
  lengthText,
  outlookSentence,
  targetingText,
} from "../../../report/outlook.js";
import { roughPercent } from "../../../report/simulation.js";
import type { Wording } from "../../../report/wording.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Disclosure } from "../../ui/disclosure.js";
import { CsvButton } from "../charts/data-table.js";
import { Notes, Section } from "../charts/section.js";
import { Lane } from "../work/lane.js";
import { type Answered, useAnswer } from "../work/use-answer.js";
import { PartyDetails } from "./party-details.js";
import { PinNote } from "./pin-note.js";
import { SampleLog } from "./sample-log.js";
import { situationNote } from "./sentence.js";

const lane = new Lane();

/** It is worked out after the answer, which doesn't wait for it. */
function Targeting({ question, summary }: { question: PartyQuestion; summary: SimulationSummary }): VNode {
  const { status, shown } = useAnswer(lane, "targetings", question);
  const targeting = shown && targetingOf([summary, ...shown.output]);
  return (
    <p class="odds-targeting" aria-busy={status.is === "working"}>
      {targeting && targetingText(voice.value, targeting)}
    </p>
  );
}

function Heroes({ wording, summary }: { wording: Wording; summary: SimulationSummary }): VNode {
  const title = t("web-odds-heroes");
  const heroes = heroesOf(summary);
  const keys = [...new Set(heroes.flatMap(({ left }) => left.map(({ key }) => key)))];
  const csv = (): string =>
    toCsv([
      [t("simulation-combatant"), t("simulation-falls"), ...keys.map((key) => wording.label(key))],
      ...heroes.map(({ name, falls, left }) => [
        name,
        falls.value,
        ...keys.map((key) => left.find((each) => each.key === key)?.mean ?? ""),
      ]),
    ]);
  return (
    <Section title={title} tools={<CsvButton title={title} text={csv} />}>
      <table class="odds-heroes">
        <thead>
          <tr>
            <th scope="col">{t("simulation-combatant")}</th>
            <th scope="col">{t("simulation-falls")}</th>
            {keys.length > 0 && <th scope="col">{t("outlook-left")}</th>}
          </tr>
        </thead>
        <tbody>
          {heroes.map((hero, row) => (
            <tr key={row}>
              <th scope="row">{hero.name}</th>
              <td>{hero.startsDown ? t("simulation-starts-down") : roughPercent(voice.value, hero.falls.value)}</td>
              {keys.length > 0 && (
                <td>
                  {leftTexts(wording, hero).map((text) => (
                    <span key={text}>{text} </span>
                  ))}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** What a game master wants to know, with the statistics folded away under it. */
export function PartyView(shown: Answered<"party">): VNode {
  const { pin: _, ...question } = shown.input;
  const { own: summary, pinned } = shown.output;
  const wording = wordingOf(rulebookFrom(question.lineup.rules));
  const notes = [
    ...(question.underWay ? [t("web-odds-under-way")] : []),
    ...basisNotes(voice.value, summary),
    ...situationNote(question.lineup),
  ];
  return (
    <>
      <Section title={t("web-odds-outlook")}>
        <p class="odds-outlook">
          {[outlookSentence(voice.value, summary), ...lengthText(voice.value, summary)].join(" ")}
        </p>
        <Targeting question={question} summary={summary} />
        <Notes notes={notes} />
        {pinned && <PinNote problems={pinned.problems} />}
      </Section>
      <Heroes wording={wording} summary={summary} />
      <Disclosure summary={t("outlook-sample")}>
        <SampleLog {...{ wording, question, summary }} />
      </Disclosure>
      <Disclosure summary={t("web-odds-all-figures")}>
        <PartyDetails summary={summary} />
      </Disclosure>
    </>
  );
}
