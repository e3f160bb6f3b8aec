import type { VNode } from "preact";
import { type ChancesQuestion, chancesQuestion } from "../../../api/campaign.js";
import type { Encounter } from "../../../encounter/encounter.js";
import { PartyFigures } from "../../odds/views/party-figures.js";
import { Lane } from "../../odds/work/lane.js";
import { useAnswer } from "../../odds/work/use-answer.js";
import { t } from "../../shell/voice.js";

const lane = new Lane();

function Forecast({ question }: { question: ChancesQuestion }): VNode {
  return <PartyFigures answer={useAnswer(lane, "chances", question)} />;
}

/** Worked out in a worker, so that no tap waits for it. */
export function Chances({ encounter }: { encounter: Encounter }): VNode | null {
  const isOfParty = encounter.combatants.map(({ side }) => side === encounter.party);
  if (!isOfParty.includes(false)) return null;
  return (
    <div aria-live="polite">
      {isOfParty.includes(true) ? (
        <Forecast question={chancesQuestion(encounter)} />
      ) : (
        <p class="muted small">{t("web-campaign-no-chances")}</p>
      )}
    </div>
  );
}
