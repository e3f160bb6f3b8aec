import type { ComponentChildren, VNode } from "preact";
import type { Problem } from "../../../problem/problem.js";
import { t } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { Notice, Problems } from "../../ui/notice.js";
import type { Job } from "./jobs.js";
import { type Answered, type JobAnswer, useLasting } from "./use-answer.js";

/** Milliseconds of work before a progress bar is worth its flicker. */
const PROGRESS_AFTER = 300;
const TOO_LARGE = new Set(["too-much-work", "duel-too-large", "sweep-too-much-work"]);

function Progress({ share, onCancel }: { share?: number; onCancel: () => void }): VNode {
  return (
    <div class="odds-progress">
      <label>
        {t("web-odds-working")}
        <progress key={share === undefined} value={share} />
      </label>
      <Button isSmall onClick={onCancel}>
        {t("web-cancel")}
      </Button>
    </div>
  );
}

function Refused({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <div class="stack">
      <Problems problems={problems} />
      {problems.some(({ code }) => TOO_LARGE.has(code)) && <Notice>{t("web-odds-try-party")}</Notice>}
    </div>
  );
}

function Setback<Kind extends Job>({ answer: { status, retry } }: { answer: JobAnswer<Kind> }): VNode | null {
  const again = (
    <Button isSmall icon="repeat" onClick={retry}>
      {t("web-odds-again")}
    </Button>
  );
  if (status.is === "refused") return <Refused problems={status.problems} />;
  if (status.is === "cancelled") return <Notice actions={again}>{t("web-odds-cancelled")}</Notice>;
  if (status.is !== "failed") return null;
  return (
    <Notice tone="danger" actions={again}>
      {status.detail === undefined ? t("web-load-failed") : t("web-fault", { detail: status.detail })}
    </Notice>
  );
}

interface PendingProps<Kind extends Job> {
  readonly answer: JobAnswer<Kind>;
  readonly children: (shown: Answered<Kind>) => ComponentChildren;
}

/** An answer, or why there is none. While the next is worked out, the last one fades, so that it can't pass for it. */
export function Pending<Kind extends Job>({ answer, children }: PendingProps<Kind>): VNode {
  const { status, shown, isStale, cancel } = answer;
  const isWorking = status.is === "working";
  const isSlow = useLasting(isWorking, PROGRESS_AFTER);
  return (
    <div class="odds-pending">
      {isWorking && isSlow && <Progress share={status.share} onCancel={cancel} />}
      <Setback answer={answer} />
      <div class={classes("odds-sections", isStale && "is-stale")} aria-busy={isWorking}>
        {shown && children(shown)}
      </div>
    </div>
  );
}
