// What the fight has stopped for, with its answers as buttons.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Fighter, nextTargets, type Stop } from "../../../api/tracker.js";
import type { Card } from "../../../chance/deck.js";
import { toPlain } from "../../../formula/value.js";
import { Budget } from "../../../problem/budget.js";
import { unlessRefused } from "../../../problem/problem.js";
import { chanceIn, promptText, questionText } from "../../../report/prompt.js";
import { stocksOf } from "../../../report/stocks.js";
import type { Wording } from "../../../report/wording.js";
import type { Wanted } from "../../../resolve/chance-source.js";
import { type Odds, oddsIf } from "../../../resolve/odds.js";
import type { Paused } from "../../../resolve/play.js";
import { type Answer, ATTACKER } from "../../../rulebook/parts/action.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { orToast, type Session } from "../session.js";
import { cardFace } from "../tokens.js";
import { figuresOf, OddsView, WORK_FOR_A_TAP } from "./chances.js";
import { rollTheRest } from "./dice-question.js";
import { UndoButtons } from "./main-buttons.js";
import { Matchup } from "./preview.js";

type AttemptStop = Stop & { kind: "attempt" };

function oddsWith(paused: Paused, given: Answer | readonly Card[]): Odds | undefined {
  return unlessRefused(() => oddsIf(paused, given, new Budget(WORK_FOR_A_TAP)));
}

/** The rolls that have been made, and the numbers with a name that came of them. As in a sum, a 0 goes unsaid. */
function knownTexts(wording: Wording, { action, rolls, known }: Paused): string[] {
  const rolled = rolls.map((made) => ({
    label: wording.label(made.slot.key),
    value:
      "cards" in made
        ? made.cards.map((card) => wording.card(card)).join(" ") || "–"
        : wording.value(toPlain(made.rolled.total)),
  }));
  const worked = action.slots.flatMap(({ kind, isLabelled, index, key }) => {
    const value = known[index];
    return kind === "step" && isLabelled && typeof value === "number" && value !== 0
      ? { label: wording.label(key), value: wording.value(value) }
      : [];
  });
  return [...rolled, ...worked].map((part) => t("line-word", part));
}

function Heading({ session, stop, text }: { session: Session; stop: AttemptStop; text: string }): VNode {
  const { fighters } = session.fight.state;
  const { attacker, target } = stop.activity;
  const targetName = stop.paused.action.hasTarget ? fighters[target]?.name : undefined;
  const known = knownTexts(wordingOf(session.fight.rulebook), stop.paused);
  return (
    <div class="question" aria-live="polite">
      <div class="matchup">
        <Matchup attacker={fighters[attacker]?.name ?? ""} targets={targetName ? [targetName] : []} />
      </div>
      {known.length > 0 && <p class="needs">{known.join(" · ")}</p>}
      <h3>{t("about-subject", { subject: fighters[stop.who]?.name ?? "", text })}</h3>
    </div>
  );
}

function AnswerOdds({ odds }: { odds: Odds }): VNode {
  const wording = wordingOf(odds.scene.rulebook);
  const outcomes = odds.outcomes.map(([{ key }, chance]) => [wording.label(key), voice.value.percent(chance)]);
  const figures = figuresOf(odds).filter(([label]) => label !== t("web-chance-hit"));
  return (
    <span class="answer-odds">
      {[...outcomes, ...figures].map(([label, figure]) => (
        <span key={label}>
          {label} <b>{figure}</b>{" "}
        </span>
      ))}
    </span>
  );
}

function Buttons({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  return (
    <div class="main-buttons">
      <UndoButtons session={session} />
      {children}
    </div>
  );
}

function ChoiceQuestion({
  session,
  stop,
  wanted,
}: {
  session: Session;
  stop: AttemptStop;
  wanted: Wanted & { kind: "choice" };
}): VNode {
  const { fight } = session;
  const { slot, options, usual } = wanted;
  const wording = wordingOf(fight.rulebook);
  const odds = useMemo(() => options.map((answer) => oddsWith(stop.paused, answer)), [stop, options]);
  const chooser = fight.state.fighters[stop.who] as Fighter;
  const spent = slot.choice?.effects.filter(({ field }) => field !== fight.rulebook.hp) ?? [];
  const stocks = stocksOf(wording, fight, spent, slot.choice?.by ?? ATTACKER, chooser).map((stock) =>
    t("line-word", stock),
  );
  const remark = [...new Set(stocks), wording.phrase(`${slot.key}.note`)].filter(Boolean).join(" · ");
  return (
    <>
      <Heading session={session} stop={stop} text={t("web-question", { label: wording.label(slot.key) })} />
      {remark && <p class="muted needs">{remark}</p>}
      <Buttons session={session}>
        <div class="answers">
          {options.map((answer, at) => (
            <Button
              key={String(answer)}
              look={answer === usual ? "primary" : "plain"}
              onClick={() => session.tap({ do: "answer", choices: { [slot.name]: answer } })}
            >
              <span class="answer">{wording.value(answer)}</span> {odds[at] && <AnswerOdds odds={odds[at]} />}
            </Button>
          ))}
        </div>
      </Buttons>
    </>
  );
}

function HandQuestion({
  session,
  stop,
  wanted,
}: {
  session: Session;
  stop: AttemptStop;
  wanted: Wanted & { kind: "hand" };
}): VNode {
  const { slot, hand, most, usual } = wanted;
  const wording = wordingOf(session.fight.rulebook);
  // By their places in the hand, which may hold two of a kind. Until one is tapped, the usual card is offered.
  const [tapped, setTapped] = useState<readonly number[]>();
  const places = tapped ?? usual.map((name) => hand.findIndex((card) => card.name === name));
  const picked = hand.filter((_, place) => places.includes(place));
  const odds = useMemo(() => oddsWith(stop.paused, picked), [stop, places.join()]);
  const toggle = (place: number): void =>
    setTapped(places.includes(place) ? places.filter((other) => other !== place) : [...places, place].slice(-most));
  const play = (): void => session.tap({ do: "answer", rolls: [[slot.name, picked.map(({ name }) => name)]] });
  return (
    <>
      <Heading session={session} stop={stop} text={wording.label(slot.key)} />
      <fieldset class="hand-cards" aria-label={t("web-hand")}>
        {hand
          .map((card) => cardFace(wording, card))
          .map(({ text, isRed }, place) => (
            <Button
              key={place}
              class={classes(isRed && "is-red")}
              aria-pressed={places.includes(place)}
              onClick={() => toggle(place)}
            >
              {text}
            </Button>
          ))}
      </fieldset>
      <div class="chances" aria-live="polite">
        {odds ? <OddsView odds={odds} /> : <p class="muted needs">{t("web-chance-too-heavy")}</p>}
      </div>
      <Buttons session={session}>
        <Button look="primary" icon="cards" onClick={play}>
          {t("web-play-cards", { count: picked.length })}
        </Button>
      </Buttons>
    </>
  );
}

function TargetQuestion({ session, stop }: { session: Session; stop: Stop & { kind: "target" } }): VNode {
  const { fight } = session;
  const names = nextTargets(fight, stop.activity).flatMap((id) => fight.state.fighters[id]?.name ?? []);
  return (
    <>
      <div class="question" aria-live="polite">
        <h3>{questionText(wordingOf(fight.rulebook), fight, stop)}</h3>
      </div>
      <div class="row next-targets">
        {names.map((name, at) => (
          <Button
            key={name}
            look={at === 0 ? "primary" : "plain"}
            onClick={() => session.tap({ do: "answer", target: name })}
          >
            {name}
          </Button>
        ))}
      </div>
      <Buttons session={session}>
        <Button onClick={() => session.tap({ do: "answer", target: null })}>{t("web-no-target")}</Button>
      </Buttons>
    </>
  );
}

export function Question({
  session,
  stop,
  onEnterDice,
}: {
  session: Session;
  stop: Stop;
  onEnterDice: () => void;
}): VNode {
  const { fight } = session;
  if (stop.kind === "target") return <TargetQuestion session={session} stop={stop} />;
  const wanted = stop.kind === "attempt" ? stop.paused.wanted : undefined;
  if (stop.kind === "attempt" && wanted?.kind === "choice")
    return <ChoiceQuestion session={session} stop={stop} wanted={wanted} />;
  if (stop.kind === "attempt" && wanted?.kind === "hand") {
    const key = `${wanted.slot.name} ${stop.who} ${stop.activity.made}`;
    return <HandQuestion key={key} session={session} stop={stop} wanted={wanted} />;
  }
  const chance = chanceIn(wanted ? [wanted.slot] : []);
  const wording = wordingOf(fight.rulebook);
  return (
    <>
      {stop.kind === "attempt" ? (
        <Heading session={session} stop={stop} text={promptText(wording, stop.paused.wanted)} />
      ) : (
        <div class="question" aria-live="polite">
          <h3>{questionText(wording, fight, stop)}</h3>
        </div>
      )}
      <Buttons session={session}>
        <Button look="primary" onClick={onEnterDice}>
          {t("web-real-dice", chance)}
        </Button>
        <Button onClick={() => orToast(() => rollTheRest(session))}>{t("web-dice-rest", chance)}</Button>
      </Buttons>
    </>
  );
}
