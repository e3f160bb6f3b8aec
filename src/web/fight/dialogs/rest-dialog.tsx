import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, fightersInOrder } from "../../../api/tracker.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { t } from "../../shell/voice.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";
import { namesOf, Who } from "./who.js";

/** Whether a rest does anything under these rules. */
export function knowsRest({ stats, conditions, triggers }: Rulebook): boolean {
  return (
    stats.some(({ isRestored }) => isRestored) ||
    conditions.some(({ ends }) => ends.on.includes("rest")) ||
    triggers.some(({ on }) => on === "rest")
  );
}

export function RestDialog({ session }: { session: Session }): VNode {
  const { state } = session.fight;
  const [chosen, setChosen] = useState<readonly number[]>(
    fightersInOrder(state).flatMap(({ id, side }) => (side === state.party ? id : [])),
  );
  const command = (): FightCommand => ({ do: "rest", who: namesOf(session, chosen) });
  return (
    <CommandDialog session={session} title={t("web-rest")} label={t("web-rest")} run={command}>
      <p class="muted small">{t("web-rest-note")}</p>
      <Who session={session} chosen={chosen} onChange={setChosen} />
    </CommandDialog>
  );
}
