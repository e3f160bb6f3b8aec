import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type ActCommand,
  type AmendCommand,
  type Fight,
  perform,
  type RealRolls,
  waitingFor,
  wantedToAmend,
  withAnswer,
} from "../../../api/tracker.js";
import { type Problem, unlessRefused } from "../../../problem/problem.js";
import { problemMessage } from "../../../report/problems.js";
import { chanceIn, promptText } from "../../../report/prompt.js";
import type { Wanted } from "../../../resolve/chance-source.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { problemsIn, type Session } from "../session.js";
import { cardFace } from "../tokens.js";

/** A bigger die is typed on the device's own number pad. */
const MOST_FACES = 30;

type Answer = (items: readonly (number | string)[]) => void;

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

/** The die or card that a command needs next, or `undefined` once its `rolls` are enough. */
export function wantedFor(fight: Fight, command: ActCommand | AmendCommand): Wanted | undefined {
  if (command.do === "amend") return wantedToAmend(fight, command);
  let tried = perform(fight, { ...command, ask: "all" });
  for (let stop = waitingFor(tried); stop; stop = waitingFor(tried)) {
    const wanted = stop.kind === "attempt" ? stop.paused.wanted : undefined;
    if (wanted?.kind === "die" || wanted?.kind === "card") return wanted;
    tried = perform(tried, { do: "answer", usual: true });
  }
  return undefined;
}

/** Whom the next roll is for: the first target that the rolls so far are not enough for. */
function targetText(fight: Fight, command: ActCommand): string | undefined {
  const { targets = [] } = command;
  const at = targets.findIndex((_, last) => wantedFor(fight, { ...command, targets: targets.slice(0, last + 1) }));
  const name = targets[at];
  return name && t("web-dice-target", { name, number: at + 1, count: targets.length });
}

interface Step {
  readonly rolls: RealRolls;
  readonly wanted: Wanted;
}

interface DiceDialogProps {
  readonly session: Session;
  readonly command: ActCommand | AmendCommand;
  readonly first: Wanted;
}

/** Asks for real dice and cards, one at a time and only as they are needed. */
export function DiceDialog({ session, command, first }: DiceDialogProps): VNode {
  const { rulebook } = session.fight;
  const wording = wordingOf(rulebook);
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const { rolls, wanted } = steps.at(-1) ?? { rolls: [], wanted: first };
  const entry = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => entry.current?.querySelector("input")?.select(), [steps, problem]);
  useLayoutEffect(() => entry.current?.querySelector("input")?.focus({ preventScroll: true }), [steps]);
  const finish = (typed: RealRolls): void => {
    session.perform({ ...command, rolls: typed });
    session.close();
  };
  const attempt = (work: () => void): void => setProblem(problemsIn(work)[0]);
  const answer: Answer = (items) =>
    attempt(() => {
      const typed = withAnswer(rolls, wanted, items);
      const next = wantedFor(session.fight, { ...command, rolls: typed });
      if (next) setSteps([...steps, { rolls: typed, wanted: next }]);
      else finish(typed);
      setText("");
    });
  const submit = (): void => {
    const items = text.split(/[\s,;]+/).filter(Boolean);
    if (items.length > 0) answer(items);
  };
  const chance = chanceIn([wanted.slot]);
  const faces = wanted.kind === "die" ? facesOf(wanted) : undefined;
  const target = useMemo(
    () => command.do === "act" && unlessRefused(() => targetText(session.fight, { ...command, rolls })),
    [session.fight, command, steps],
  );
  const actions = (
    <>
      <Button disabled={steps.length === 0} onClick={() => setSteps(steps.slice(0, -1))}>
        {t("web-dice-back")}
      </Button>
      <Button
        icon={chance.by === "cards" ? "cards" : "d20"}
        disabled={wanted.given.length > 0}
        onClick={() => attempt(() => finish(rolls))}
      >
        {t("web-dice-rest", chance)}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-real-dice", chance)} onClose={session.close} onSubmit={submit} actions={actions}>
      {target && (
        <p class="quoted" aria-live="polite">
          {target}
        </p>
      )}
      <div ref={entry} class="dice-entry" aria-live="polite">
        <TextField
          label={promptText(wording, wanted)}
          note={rolls.map(([, items]) => items.map((item) => wording.value(item)).join(", ")).join(" · ") || undefined}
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
      {faces && <FacePad faces={faces} answer={answer} />}
      {wanted.kind === "card" && <CardPad rulebook={rulebook} wanted={wanted} answer={answer} />}
    </Dialog>
  );
}
