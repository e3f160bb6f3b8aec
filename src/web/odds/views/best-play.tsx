import type { VNode } from "preact";
import { duellistsOf } from "../../../api/question/lineup.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import { DUELLISTS } from "../../../api/question/terms.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { type AdviceWords, adviceWords, bestPlayHeading } from "../../../report/best-play.js";
import { SelectField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { COLOURS } from "../charts/colours.js";
import { ChanceTable } from "../charts/meters.js";
import { Notes, Section } from "../charts/section.js";
import { change } from "../question/store.js";
import { Lane } from "../work/lane.js";
import { Pending } from "../work/pending.js";
import { type Answered, useAnswer } from "../work/use-answer.js";
import { pinHeading } from "./pin-note.js";
import { comparedEndings } from "./pin-text.js";

/** Best play can take seconds, and the plain duel must not wait for it. */
const lane = new Lane();

function AdviceList({ gain, lead, rules, verdicts }: AdviceWords): VNode {
  return (
    <div class="odds-advice">
      <p>
        <strong>{gain}</strong>
      </p>
      {lead && (
        <>
          <p>{lead}</p>
          <ol>
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
        </>
      )}
      <Notes notes={verdicts} />
    </div>
  );
}

function Solved({ input: { lineup, best = [] }, output: duel }: Answered<"best">): VNode {
  const names = duellistsOf(lineup);
  const wording = wordingOf(rulebookFrom(lineup.rules));
  const rows = comparedEndings(voice.value, { names, duel }, undefined).map((ending, row) => ({
    ...ending,
    colour: [COLOURS.attacker, COLOURS.target][row],
  }));
  return (
    <ChanceTable title={bestPlayHeading(voice.value, names, best)} rows={rows} pinHeading={pinHeading()}>
      {duel.advice?.map((advice) => (
        <AdviceList key={advice.who} {...adviceWords(wording, names, advice)} />
      ))}
      {!duel.advice && <Notes notes={[t("best-advice-unknown")]} />}
    </ChanceTable>
  );
}

export function BestPlay({ question: { lineup, best = [] } }: { question: OddsQuestion }): VNode {
  const answer = useAnswer(lane, "best", best.length > 0 && { lineup, best });
  const names = duellistsOf(lineup);
  return (
    <>
      <Section title={t("web-odds-best")}>
        <Notes notes={[t("web-odds-best-about")]} />
        <SelectField
          label={t("web-odds-best-who")}
          value={new Set(best).size > 1 ? "both" : (best[0] ?? "nobody")}
          options={[
            { value: "nobody", label: t("web-odds-best-nobody") },
            ...DUELLISTS.map((role) => ({ value: role, label: names[role] })),
            { value: "both", label: t("web-odds-best-both") },
          ]}
          onChange={(chosen) => change({ best: DUELLISTS.filter((role) => chosen === role || chosen === "both") })}
        />
      </Section>
      {best.length > 0 && <Pending answer={answer}>{(shown) => <Solved {...shown} />}</Pending>}
    </>
  );
}
