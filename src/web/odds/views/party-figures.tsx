import "./party-figures.css";
import type { VNode } from "preact";
import type { Share } from "../../../api/question/terms.js";
import { roughPercent } from "../../../report/simulation.js";
import { t, voice } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import { Notice, Problems } from "../../ui/notice.js";
import type { JobAnswer } from "../work/use-answer.js";

function Figure({ share, label }: { share: Share; label: string }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{roughPercent(voice.value, share.value)}</dd>
    </div>
  );
}

/** The two figures that a game master wants first. */
export function PartyFigures({ answer }: { answer: JobAnswer<"chances"> | JobAnswer<"chancesNow"> }): VNode {
  const { status, shown, isStale } = answer;
  if (status.is === "refused") return <Problems problems={status.problems} />;
  if (status.is === "failed") {
    const { detail } = status;
    return <Notice tone="danger">{detail === undefined ? t("web-load-failed") : t("web-fault", { detail })}</Notice>;
  }
  if (!shown) return <p class="muted small">{t("web-odds-working")}</p>;
  const { wins, losesAnyone, runs } = shown.output;
  return (
    <div class={classes("party-figures", isStale && "is-stale")} aria-busy={status.is === "working"}>
      <dl class="party-chances">
        <Figure share={wins} label={t("web-campaign-wins")} />
        <Figure share={losesAnyone} label={t("web-campaign-loses-anyone")} />
      </dl>
      <p class="field-note">{t("web-campaign-runs", { runs })}</p>
    </div>
  );
}
