import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PartyQuestion } from "../../../api/question/party.js";
import type { SimulationSummary } from "../../../api/question/terms.js";
import { type SampleFight, usualUpshot } from "../../../api/sample-fight.js";
import { entryText } from "../../../report/entries.js";
import { sampleEnding } from "../../../report/outlook.js";
import type { Wording } from "../../../report/wording.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Lane } from "../work/lane.js";
import { Pending } from "../work/pending.js";
import { useAnswer } from "../work/use-answer.js";

const lane = new Lane();

function Story({ wording, sample: { items, standing } }: { wording: Wording; sample: SampleFight }): VNode {
  const told = items.filter(({ entry, round }) => entry.kind !== "round" && round > 0);
  return (
    <div class="odds-story">
      {[...new Set(told.map(({ round }) => round))].map((round) => (
        <div key={round}>
          <h3>{t("log-round", { round })}</h3>
          <ol>
            {told.map(
              (item, at) => item.round === round && <li key={at}>{entryText(wording, item.entry).headline}</li>,
            )}
          </ol>
        </div>
      ))}
      <strong>{sampleEnding(wording.voice, standing)}</strong>
    </div>
  );
}

interface SampleProps {
  readonly wording: Wording;
  readonly question: PartyQuestion;
  readonly summary: SimulationSummary;
}

export function SampleLog({ wording, question, summary }: SampleProps): VNode {
  const [turn, setTurn] = useState(0);
  const answer = useAnswer(lane, "sample", {
    ...question,
    seed: `${question.seed} ${turn}`,
    upshot: usualUpshot(summary),
  });
  // A log can only be worded by the rules that it was played under.
  const isCurrent = answer.shown?.input.lineup.rules.toString() === question.lineup.rules.toString();
  return (
    <div class="card odds-section">
      <div class="odds-section-head">
        <p class="muted small">{t("outlook-sample-note")}</p>
        <Button isSmall icon="die" onClick={() => setTurn(turn + 1)}>
          {t("web-odds-sample-again")}
        </Button>
      </div>
      <Pending answer={answer}>{({ output }) => isCurrent && <Story wording={wording} sample={output} />}</Pending>
    </div>
  );
}
