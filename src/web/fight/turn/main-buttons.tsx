import type { VNode } from "preact";
import { canUndo, handsOf, repeatCommand } from "../../../api/tracker.js";
import { chanceIn } from "../../../report/prompt.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button, IconButton } from "../../ui/button.js";
import { playMonsters, repeatLast, rollPlan } from "../rolling.js";
import type { Session } from "../session.js";
import { isAble, lacksTarget, type PlanProps } from "./preview.js";

/** For a phone, where the title has no room for them. */
export function UndoButtons({ session }: { session: Session }): VNode {
  const { fight } = session;
  return (
    <>
      <IconButton
        icon="undo"
        look="plain"
        class="undo"
        label={t("web-undo")}
        aria-disabled={!canUndo(fight)}
        onClick={session.undo}
      />
      {fight.undone.length > 0 && (
        <IconButton icon="redo" look="plain" class="redo" label={t("web-redo")} onClick={session.redo} />
      )}
    </>
  );
}

/** Has the rulebook's tactic play a monster's turn, where that is more than one Roll, or the turns of them all. */
function TacticButtons({ session, plan, isDone }: PlanProps & { isDone: boolean }): VNode | null {
  const { state, rulebook } = session.fight;
  const { attacker, option } = plan;
  if (attacker.id !== state.current || attacker.side === state.party || session.turn.value.isDecided) return null;
  const isMoreThanOneRoll = rulebook.turns.allows.length > 1 || (option.action.attempts && option.mostTargets > 1);
  return (
    <div class="tactic-buttons">
      {isMoreThanOneRoll && !isDone && (
        <Button isSmall onClick={() => session.tap({ do: "auto" })}>
          {t("web-play-turn")}
        </Button>
      )}
      <Button isSmall icon="next" onClick={() => playMonsters(session)}>
        {t("web-play-monsters")}
      </Button>
    </div>
  );
}

export function MainButtons({ session, plan }: PlanProps): VNode {
  const { fight } = session;
  const { action, isAllowed } = plan.option;
  const able = isAble(session, plan);
  const isDone = !able || (!isAllowed && plan.attacker.id === fight.state.current);
  const chance = chanceIn(action.slots);
  const hasRolls = action.slots.some(({ kind }) => kind === "roll");
  const isPicked = action.slots.some(({ fromHand }) => fromHand) && handsOf(fight, plan.attacker).length > 0;
  const rollText = isPicked ? t("web-pick-cards") : t("web-roll", chance);
  return (
    <>
      <TacticButtons session={session} plan={plan} isDone={isDone} />
      <div class="main-buttons">
        <UndoButtons session={session} />
        <IconButton
          icon="twice"
          look="plain"
          class="repeat"
          label={t("web-repeat")}
          aria-disabled={!repeatCommand(fight)}
          onClick={() => repeatLast(session)}
        />
        {able && (
          <Button
            class="roll"
            icon={hasRolls ? (chance.by === "cards" ? "cards" : "d20") : undefined}
            look={isDone ? "plain" : "primary"}
            disabled={lacksTarget(plan)}
            onClick={() => rollPlan(session)}
          >
            {hasRolls ? rollText : wordingOf(fight.rulebook).label(action.key)}
          </Button>
        )}
        <Button icon="next" look={isDone ? "primary" : "plain"} onClick={() => session.tap({ do: "next" })}>
          {t("web-next-turn")}
        </Button>
      </div>
    </>
  );
}
