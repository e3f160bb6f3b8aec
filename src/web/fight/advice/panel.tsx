import "../../odds/styles/index.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { standingSides } from "../../../api/advice/advice.js";
import { type Snapshot, snapshotOf } from "../../../api/snapshot.js";
import { type Journal, turnStatus } from "../../../api/tracker.js";
import { PartyFigures } from "../../odds/views/party-figures.js";
import { Lane } from "../../odds/work/lane.js";
import { Pending } from "../../odds/work/pending.js";
import { useAnswer } from "../../odds/work/use-answer.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Ranks } from "./ranks.js";

/** Milliseconds. The first chances of a fight take longest, and a worker that has finished them is quick with the next. */
const PATIENCE = 10_000;
/** The chances never wait for the options. */
const [chancesLane, optionsLane] = [new Lane(PATIENCE), new Lane()];

interface Props {
  readonly fight: Journal;
  readonly snapshot: Snapshot;
}

function Options({ fight, snapshot }: Props): VNode {
  const answer = useAnswer(optionsLane, "options", snapshot);
  return (
    <Pending answer={answer}>
      {({ output }) =>
        output ? <Ranks ranking={output} wording={wordingOf(fight.rulebook)} /> : <p>{t("web-advice-no-options")}</p>
      }
    </Pending>
  );
}

function Forecasts({ fight, snapshot }: Props): VNode {
  // The options are those of one moment, and go as soon as it has passed.
  const [ranked, setRanked] = useState<Snapshot>();
  return (
    <>
      <PartyFigures answer={useAnswer(chancesLane, "chancesNow", snapshot)} />
      {ranked === snapshot ? (
        <Options fight={fight} snapshot={snapshot} />
      ) : (
        <Button icon="chart" onClick={() => setRanked(snapshot)}>
          {t("web-advice-rank")}
        </Button>
      )}
    </>
  );
}

export function Panel({ fight }: { fight: Journal }): VNode {
  const snapshot = useMemo(() => snapshotOf(fight), [fight]);
  if (standingSides(fight).length > 1) return <Forecasts fight={fight} snapshot={snapshot} />;
  return <p class="muted">{t(turnStatus(fight).isDecided ? "web-advice-decided" : "web-advice-no-foes")}</p>;
}
