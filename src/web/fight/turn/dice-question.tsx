import { batch } from "@preact/signals";
import type { VNode } from "preact";
import type { Journal, Stop } from "../../../api/tracker.js";
import { keptRolls } from "../../../resolve/play.js";
import { t } from "../../shell/voice.js";
import { DiceDialog } from "../dialogs/dice-dialog.js";
import { RoundInitiativeDialog } from "../dialogs/initiative-dialog.js";
import { rollsRealDice } from "../real-dice.js";
import type { Session } from "../session.js";

export function needsDice(stop: Stop): boolean {
  if (stop.kind !== "attempt") return stop.kind === "initiative";
  return stop.paused.wanted.kind === "die" || stop.paused.wanted.kind === "card";
}

/** Other dice are thrown by players at their phones. */
export function isForThisTable(fight: Journal, stop: Stop): boolean {
  const rollers = stop.kind === "initiative" ? stop.rollers : [stop.who];
  const isThrownHere = (who: number): boolean =>
    rollsRealDice(fight, who) && !fight.state.errand?.diceOf?.includes(who);
  return fight.events.at(-1)?.by === undefined && rollers.some(isThrownHere);
}

/** Has the program roll until the fight goes on, or needs a decision. */
export function rollTheRest(session: Session): void {
  batch(() => {
    for (let stop = session.stop.value; stop && needsDice(stop); stop = session.stop.value)
      session.perform({ do: "answer", usual: true });
  });
}

/** Which target, or which attempt of several, a question is about. */
function attemptText({ state }: Journal, { activity, paused, who }: Stop & { kind: "attempt" }): string | undefined {
  const name = state.fighters[activity.target]?.name;
  if (name === undefined || !paused.action.hasTarget || paused.wanted.slot.isShared) return undefined;
  const { made, position, targets } = activity;
  if (paused.action.attempts && made > 0) return t("web-dice-attempt", { name, number: made + 1 });
  // A lone target's own roll, such as a save, is not at itself.
  if (who === activity.target && targets.length === 1) return undefined;
  return t("web-dice-target", { name, number: position + 1, count: targets.length });
}

/** The fight's question for real dice or cards, as a dialog. */
export function DiceQuestion({
  session,
  stop,
  onHide,
}: {
  session: Session;
  stop: Stop;
  onHide: () => void;
}): VNode | null {
  const { fight } = session;
  if (stop.kind === "initiative")
    return <RoundInitiativeDialog session={session} rollers={stop.rollers} onClose={onHide} />;
  if (stop.kind !== "attempt") return null;
  const { wanted } = stop.paused;
  const { command, entries = [], by } = fight.events.at(-1) ?? {};
  // An action of which nothing has come yet is simply not taken.
  const isUntouched = command?.do === "act" && !by && !entries.some(({ kind }) => kind === "attempt");
  const soFar = [...[...keptRolls(stop.paused).values()].map(({ items }) => items), wanted.given];
  return (
    <DiceDialog
      rulebook={fight.rulebook}
      wanted={wanted}
      about={[fight.state.fighters[stop.who]?.name, attemptText(fight, stop)].filter(Boolean).join(" · ")}
      soFar={soFar.filter(({ length }) => length > 0)}
      onAnswer={(items) => session.perform({ do: "answer", rolls: [[wanted.slot.name, items]] })}
      onRest={() => rollTheRest(session)}
      onBack={session.canTakeBackAnswer ? session.takeBackAnswer : undefined}
      onClose={isUntouched ? () => session.cancel() : onHide}
    />
  );
}
