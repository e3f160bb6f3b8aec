import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { printDice } from "../../../chance/print-dice.js";
import type { Problem } from "../../../problem/problem.js";
import { problemMessage } from "../../../report/problems.js";
import { chanceIn, promptText } from "../../../report/prompt.js";
import type { Items, Wanted } from "../../../resolve/chance-source.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { Switch } from "../../ui/choice.js";
import { Dialog } from "../../ui/dialog.js";
import { problemsIn } from "../session.js";
import { cardFace } from "../tokens.js";

/** A bigger die is typed on the device's own number pad. */
const MOST_FACES = 30;

type Answer = (items: Items) => void;

/** One who adds the dice up once will do so again. */
const prefersTotals = signal(false);

function facesOf({ die: { sides } }: Wanted & { kind: "die" }): number[] {
  if (sides === "F") return [-1, 0, 1];
  return sides > MOST_FACES ? [] : Array.from({ length: sides }, (_, index) => index + 1);
}

function FacePad({ faces, answer }: { faces: readonly number[]; answer: Answer }): VNode {
  const columns = [5, 4, 3].find((count) => faces.length % count === 0) ?? 5;
  return (
    <div class="face-pad" style={{ "--columns": columns }}>
      {faces.map((face) => (
        <Button key={face} onClick={() => answer([face])}>
          {voice.value.number(face)}
        </Button>
      ))}
    </div>
  );
}

function CardPad({
  rulebook,
  wanted,
  answer,
}: {
  rulebook: Rulebook;
  wanted: Wanted & { kind: "card" };
  answer: Answer;
}): VNode {
  const cards = [...new Map(wanted.slot.deck?.cards.map((card) => [card.name, card])).values()];
  return (
    <>
      {[...new Set(cards.map(({ suit }) => suit))].map((suit) => (
        <fieldset key={suit} class="card-pad" aria-label={wordingOf(rulebook).word(suit)}>
          {cards
            .filter((card) => card.suit === suit)
            .map((card) => ({ name: card.name, ...cardFace(wordingOf(rulebook), card) }))
            .map(({ name, text, isRed, hasSymbol }) => (
              <Button
                key={name}
                class={classes(isRed && "is-red", !hasSymbol && "is-named")}
                disabled={!wanted.left.some((card) => card.name === name)}
                onClick={() => answer([name])}
              >
                {text}
              </Button>
            ))}
        </fieldset>
      ))}
    </>
  );
}

interface DiceDialogProps {
  readonly rulebook: Rulebook;
  readonly wanted: Wanted;
  /** Whose roll it is, and at whom. */
  readonly about?: string;
  /** What has been given before it. */
  readonly soFar: readonly Items[];
  /** These two throw the refusal of what can't be taken. */
  readonly onAnswer: Answer;
  readonly onRest: () => void;
  readonly onBack?: () => void;
  readonly onClose: () => void;
}

/** Asks for one real die or card, or for the total of a roll where no rule looks at its single dice. */
export function DiceDialog(props: DiceDialogProps): VNode {
  const { rulebook, wanted, about, soFar, onAnswer, onRest, onBack, onClose } = props;
  const wording = wordingOf(rulebook);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const notation = wanted.kind === "die" ? printDice(wanted.dice) : "";
  const takesTotal = wanted.kind === "die" && wanted.takesTotal && notation !== `1d${wanted.die.sides}`;
  const isTotal = takesTotal && prefersTotals.value;
  const entry = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => entry.current?.querySelector("input")?.select(), [wanted, problem]);
  useLayoutEffect(() => entry.current?.querySelector("input")?.focus({ preventScroll: true }), [wanted, isTotal]);
  const attempt = (work: () => void): void => setProblem(problemsIn(work)[0]);
  const answer: Answer = (items) =>
    attempt(() => {
      onAnswer(items);
      setText("");
    });
  const submit = (): void => {
    const items = text.split(/[\s,;]+/).filter(Boolean);
    if (items.length > 0) answer(isTotal ? [`=${text.trim().replace(/^=/, "")}`] : items);
  };
  const chance = chanceIn([wanted.slot]);
  const faces = wanted.kind === "die" ? (isTotal ? [] : facesOf(wanted)) : undefined;
  const totalText = t("web-dice-total-of", { label: wording.label(wanted.slot.key), dice: voice.value.dice(notation) });
  const actions = (
    <>
      <Button disabled={!onBack} onClick={onBack}>
        {t("web-dice-back")}
      </Button>
      <Button
        icon={chance.by === "cards" ? "cards" : "d20"}
        disabled={wanted.given.length > 0}
        onClick={() => attempt(onRest)}
      >
        {t("web-dice-rest", chance)}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-real-dice", chance)} onClose={onClose} onSubmit={submit} actions={actions}>
      {about && (
        <p class="quoted" aria-live="polite">
          {about}
        </p>
      )}
      <div ref={entry} class="dice-entry" aria-live="polite">
        <TextField
          label={isTotal ? totalText : promptText(wording, wanted)}
          note={soFar.map((items) => items.map((item) => wording.value(item)).join(", ")).join(" · ") || undefined}
          error={problem && problemMessage(voice.value, { ...problem, within: undefined })}
          autofocus
          inputMode={faces?.length === 0 ? "numeric" : "none"}
          value={text}
          onChange={setText}
        />
        <Button type="submit" look="primary">
          {t("web-dice-enter")}
        </Button>
      </div>
      {faces && faces.length > 0 && <FacePad faces={faces} answer={answer} />}
      {wanted.kind === "card" && <CardPad rulebook={rulebook} wanted={wanted} answer={answer} />}
      {takesTotal && (
        <Switch isOn={isTotal} onChange={(isOn) => (prefersTotals.value = isOn)}>
          {t("web-dice-total")}
        </Switch>
      )}
    </Dialog>
  );
}
