import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { AttemptEntry, Fight } from "../../api/tracker.js";
import { entryText } from "../../report/entries.js";
import { chanceIn } from "../../report/prompt.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { AmendDialog } from "./dialogs/aim-dialogs.js";
import type { Session } from "./session.js";
import { Tokens } from "./tokens.js";

/** The reasons start unfolded where there is room for them. */
export const isWhyShown = signal(matchMedia("(width >= 48rem) and (height >= 32rem)").matches);

export function isHit({ actions }: Rulebook, { trace }: AttemptEntry): boolean {
  return actions.get(trace.action)?.outcomes.find(({ name }) => name === trace.outcome)?.isHit ?? false;
}

export function Reasons({ reasons }: { reasons: readonly string[] }): VNode {
  return (
    <ul class="reasons">
      {reasons.map((reason, position) => (
        <li key={position}>{reason}</li>
      ))}
    </ul>
  );
}

function AttemptView({ fight, attempt }: { fight: Fight; attempt: AttemptEntry }): VNode {
  const { headline, reasons } = entryText(wordingOf(fight.rulebook), attempt);
  return (
    <div class={classes("attempt", isHit(fight.rulebook, attempt) && "is-hit")}>
      <div class="attempt-head">
        <Tokens wording={wordingOf(fight.rulebook)} trace={attempt.trace} />
        <p class="headline">{headline}</p>
      </div>
      {isWhyShown.value && <Reasons reasons={reasons} />}
    </div>
  );
}

/** The last action, which stays in sight while the next is being chosen. */
export function Result({ session }: { session: Session }): VNode | null {
  const { fight } = session;
  const position = fight.events.findLastIndex(({ entries }) => entries.some(({ kind }) => kind === "attempt"));
  const entries = fight.events[position]?.entries;
  if (!entries)
    return (
      <p class="result-hint">
        {t(session.plan.value ? "web-first-hint" : "web-empty-hint", chanceIn(fight.rulebook.attack.slots))}
      </p>
    );
  return (
    <section class="result" aria-labelledby="result-title">
      <h2 id="result-title" class="eyebrow">
        {t("web-last-action")}
      </h2>
      <div class="result-body">
        <div class="result-tools">
          <Button
            isSmall
            look="quiet"
            icon={isWhyShown.value ? "up" : "down"}
            aria-expanded={isWhyShown.value}
            onClick={() => (isWhyShown.value = !isWhyShown.value)}
          >
            {t("web-why")}
          </Button>
          <Button isSmall look="quiet" icon="edit" onClick={() => session.open(<AmendDialog session={session} />)}>
            {t("web-amend")}
          </Button>
        </div>
        <div key={position} class="attempts">
          {entries.map((entry, index) =>
            entry.kind === "attempt" ? (
              <AttemptView key={index} fight={fight} attempt={entry} />
            ) : (
              <p key={index}>{entryText(wordingOf(fight.rulebook), entry).headline}</p>
            ),
          )}
        </div>
      </div>
    </section>
  );
}
