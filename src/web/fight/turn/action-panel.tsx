import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { verdictText } from "../../../report/status.js";
import { AfterFightButton } from "../../campaign/in-fight/dialogs.js";
import { t, voice } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { isOver } from "../rolling.js";
import type { Session } from "../session.js";
import { Choices } from "./choices.js";
import { DiceQuestion, isForThisTable, needsDice } from "./dice-question.js";
import { MainButtons, UndoButtons } from "./main-buttons.js";
import { Preview } from "./preview.js";
import { Question } from "./question.js";

function Ending({ session }: { session: Session }): VNode {
  const playOn = (): void => {
    session.playsOn.value = true;
    if (!session.plan.value && !session.stop.value) session.tap({ do: "next" });
  };
  return (
    <>
      <div class="ending" role="status">
        <h3>{t("web-over")}</h3>
        <p>{verdictText(voice.value, session.fight)}</p>
      </div>
      <div class="main-buttons">
        <UndoButtons session={session} />
        <AfterFightButton session={session} />
        <Button onClick={playOn}>{t("web-play-on")}</Button>
      </div>
    </>
  );
}

/** What the fight needs next: an action, an answer, or nothing because it is over. */
export function ActionPanel({ session }: { session: Session }): VNode | null {
  const { fight } = session;
  const plan = session.plan.value;
  // Whoever strikes the last blow may still end the round from a phone. The next round's initiative must not hide the end.
  const stop = session.stop.value?.kind === "initiative" && isOver(session) ? undefined : session.stop.value;
  // Unless the game master has opened or closed it, the dialog is open for the dice of this table.
  const [isOpened, setOpened] = useState<boolean>();
  const isAsking = stop !== undefined && needsDice(stop) && (isOpened ?? isForThisTable(fight, stop));
  // Behind the dialog the buttons stay, so that the focus can come back to them.
  const question = isAsking && plan ? undefined : stop;
  const isEnded = !question && (!plan || isOver(session));
  const body = useRef<HTMLDivElement>(null);
  const hadQuestion = useRef(false);
  useLayoutEffect(() => {
    if (!stop) setOpened(undefined);
    const isFocusLost = document.activeElement === document.body && (question || hadQuestion.current);
    if (isFocusLost) body.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    hadQuestion.current = question !== undefined;
  }, [stop, question]);
  if (fight.state.order.length === 0) return null;
  return (
    <section class="action" aria-labelledby="action-title">
      <h2 id="action-title" class="eyebrow">
        {t("web-this-turn")}
      </h2>
      <div ref={body} class={classes("action-body", question && "is-question", isEnded && "is-ended")}>
        {question && <Question session={session} stop={question} onEnterDice={() => setOpened(true)} />}
        {isEnded && <Ending session={session} />}
        {!question && !isEnded && plan && (
          <>
            <Preview session={session} plan={plan} />
            <Choices session={session} plan={plan} />
            <MainButtons session={session} plan={plan} />
          </>
        )}
      </div>
      {isAsking && !session.dialog.value && (
        <DiceQuestion session={session} stop={stop} onHide={() => setOpened(false)} />
      )}
    </section>
  );
}
