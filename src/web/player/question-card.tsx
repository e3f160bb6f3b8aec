import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { QuestionOf, SeatAnswer, SeatQuestion } from "../../table/question.js";
import { TextField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { TurnForm } from "./turn-form.js";
import type { Visit } from "./visit.js";

interface FormProps<Asked extends SeatQuestion> {
  readonly question: Asked;
  readonly answer: (answer: SeatAnswer) => void;
}

function ChoiceForm({ question, answer }: FormProps<QuestionOf<"choice">>): VNode {
  return (
    <div class="player-buttons">
      {question.options.map(({ value, label }) => (
        <Button key={value} onClick={() => answer({ do: "pick", values: [value] })}>
          <span class="player-option">{label}</span>
        </Button>
      ))}
    </div>
  );
}

function CardsForm({ question: { cards, most }, answer }: FormProps<QuestionOf<"cards">>): VNode {
  // By position, since a deck may hold the same card twice.
  const [picked, setPicked] = useState<readonly number[]>([]);
  const toggle = (position: number): void =>
    setPicked(
      picked.includes(position) ? picked.filter((each) => each !== position) : [...picked, position].slice(-most),
    );
  const values = cards.filter((_, position) => picked.includes(position)).map(({ value }) => value);
  return (
    <>
      <div class="row">
        {cards.map(({ label, isRed }, position) => (
          <button
            key={position}
            type="button"
            class={classes("player-card", isRed && "is-red")}
            aria-pressed={picked.includes(position)}
            onClick={() => toggle(position)}
          >
            {label}
          </button>
        ))}
      </div>
      <Button look="primary" onClick={() => answer({ do: "pick", values })}>
        {t("player-play-cards", { count: values.length })}
      </Button>
    </>
  );
}

function RollForm({ question: { faces, takes }, answer }: FormProps<QuestionOf<"roll">>): VNode {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim()) answer({ do: "type", text });
  };
  return (
    <>
      <Button look="primary" icon={takes === "dice" ? "d20" : undefined} onClick={() => answer({ do: "roll" })}>
        {t(takes === "dice" ? "player-roll-for-me" : "player-draw-for-me")}
      </Button>
      {faces.length > 0 && (
        <fieldset class="player-faces" aria-label={t("player-real-roll")}>
          {faces.map(({ value, label }) => (
            <Button key={value} onClick={() => answer({ do: "type", text: value })}>
              {label}
            </Button>
          ))}
        </fieldset>
      )}
      {takes !== "nothing" && (
        <form class="player-typed" onSubmit={submit}>
          <TextField
            label={t("player-real-roll")}
            inputMode={takes === "dice" ? "numeric" : "text"}
            maxLength={200}
            value={text}
            onChange={setText}
          />
          <Button type="submit">{t("player-enter")}</Button>
        </form>
      )}
    </>
  );
}

function Form({ question, answer }: FormProps<SeatQuestion>): VNode {
  switch (question.kind) {
    case "turn":
      return <TurnForm question={question} answer={answer} />;
    case "choice":
      return <ChoiceForm question={question} answer={answer} />;
    case "cards":
      return <CardsForm question={question} answer={answer} />;
    case "roll":
      return <RollForm question={question} answer={answer} />;
  }
}

/** What has been picked so far is kept for as long as this stays the same, whatever else happens in the fight. */
function identityOf(question: SeatQuestion): string {
  return question.kind === "turn" ? question.who : JSON.stringify(question);
}

export function QuestionCard({
  visit,
  question,
  isHeld,
}: {
  visit: Visit;
  question: SeatQuestion;
  isHeld: boolean;
}): VNode {
  const card = useRef<HTMLElement>(null);
  const identity = identityOf(question);
  // The focus calls a screen reader, and brings the question into sight for someone who was reading the log.
  useEffect(() => card.current?.focus(), [identity]);
  const takeBack = (
    <Button isSmall onClick={() => visit.send({ type: "take-back" })}>
      {t("player-take-back")}
    </Button>
  );
  return (
    <section ref={card} class="card stack player-question" tabIndex={-1} aria-labelledby="question-title">
      <h2 id="question-title">{question.prompt}</h2>
      {question.notes.length > 0 && (
        <ul class="player-notes">
          {question.notes.map((note, position) => (
            <li key={position}>{note}</li>
          ))}
        </ul>
      )}
      {isHeld && <Notice actions={takeBack}>{t("player-held")}</Notice>}
      {visit.problem.value && <Notice tone="danger">{visit.problem.value}</Notice>}
      <fieldset class="stack" disabled={isHeld || visit.isAnswering.value}>
        <Form key={identity} question={question} answer={visit.answer} />
      </fieldset>
    </section>
  );
}
