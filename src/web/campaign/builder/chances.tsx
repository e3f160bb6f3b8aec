import type { VNode } from "preact";
import { type ChancesQuestion, chancesQuestion } from "../../../api/campaign.js";
import type { Share } from "../../../api/question/terms.js";
import type { Encounter } from "../../../encounter/encounter.js";
import { roughPercent } from "../../../report/simulation.js";
import { Lane } from "../../odds/work/lane.js";
import { useAnswer } from "../../odds/work/use-answer.js";
import { t, voice } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import { Notice, Problems } from "../../ui/notice.js";

const lane = new Lane();

function Figure({ share, label }: { share: Share; label: string }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{roughPercent(voice.value, share.value)}</dd>
    </div>
  );
}

function Forecast({ question }: { question: ChancesQuestion }): VNode {
  const { status, shown, isStale } = useAnswer(lane, "chances", question);
  if (status.is === "refused") return <Problems problems={status.problems} />;
  if (status.is === "failed") {
    const { detail } = status;
    return <Notice tone="danger">{detail === undefined ? t("web-load-failed") : t("web-fault", { detail })}</Notice>;
  }
  if (!shown) return <p class="muted small">{t("web-odds-working")}</p>;
  const { wins, losesAnyone, runs } = shown.output;
  return (
    <div class={classes(isStale && "is-stale")} aria-busy={status.is === "working"}>
      <dl class="party-chances">
        <Figure share={wins} label={t("web-campaign-wins")} />
        <Figure share={losesAnyone} label={t("web-campaign-loses-anyone")} />
      </dl>
      <p class="field-note">{t("web-campaign-runs", { runs })}</p>
    </div>
  );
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
