import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type FightCommand,
  type Fighter,
  fightersInOrder,
  type Journal,
  listedFighters,
} from "../../../api/tracker.js";
import { toFloat } from "../../../chance/number.js";
import { parseNumber } from "../../../document/literals.js";
import { refuse } from "../../../problem/problem.js";
import { t } from "../../shell/voice.js";
import { IconButton } from "../../ui/button.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";

/** An emptied field has its initiative rolled again. */
function scoreOf(name: string, value: string): number | null {
  if (value.trim() === "") return null;
  return toFloat(parseNumber(value) ?? refuse("expected-number-value", { value }, { within: [name] }));
}

interface ScoreProps {
  readonly name: string;
  readonly value: string | number;
  readonly autofocus?: boolean;
  readonly onChange: (text: string) => void;
}

function Score({ name, value, autofocus, onChange }: ScoreProps): VNode {
  return (
    <input
      type="text"
      inputMode="decimal"
      autocomplete="off"
      autofocus={autofocus}
      aria-label={t("web-initiative-of", { name })}
      value={value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Where sides roll, one member stands for its side. */
function titleOf({ rulebook }: Journal, { name, side }: Fighter): string {
  return rulebook.turns.by === "side" ? side : name;
}

type Typed = ReadonlyMap<Fighter["id"], string>;

function scoresIn(fight: Journal, typed: Typed): (readonly [string, number | null])[] {
  return [...typed].flatMap(([id, text]) => {
    const fighter = fight.state.fighters[id];
    return fighter ? [[fighter.name, scoreOf(titleOf(fight, fighter), text)] as const] : [];
  });
}

/** Moves hold at once. Typed scores hold on being saved, and then set the order. */
export function InitiativeDialog({ session }: { session: Session }): VNode {
  const { state, rulebook } = session.fight;
  const fighters = fightersInOrder(state);
  const [typed, setTyped] = useState<Typed>(new Map());
  // A row that moves loses the focus.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => pressed.current?.focus(), [state.order]);
  const move = (button: HTMLElement, who: string, position: number): void => {
    pressed.current = button;
    if (position >= 1 && position <= fighters.length) session.tap({ do: "move", who, position });
  };
  const save = (): FightCommand | undefined => {
    if (typed.size === 0) return void session.close();
    return { do: "initiative", typed: Object.fromEntries(scoresIn(session.fight, typed)) };
  };
  const isBySide = rulebook.turns.by === "side";
  const speakers = listedFighters(state).filter((each, _, all) => each === all.find(({ side }) => side === each.side));
  const scoreField = (fighter: Fighter): VNode => (
    <Score
      name={titleOf(session.fight, fighter)}
      value={typed.get(fighter.id) ?? fighter.initiative ?? ""}
      onChange={(text) => setTyped(new Map(typed).set(fighter.id, text))}
    />
  );
  return (
    <CommandDialog
      session={session}
      title={t("web-initiative")}
      label={t("web-done")}
      run={save}
      other={rulebook.turns.initiative && { label: t("web-initiative-roll"), run: () => ({ do: "initiative" }) }}
    >
      <p class="muted small">{t("web-initiative-note")}</p>
      {isBySide && (
        <ul class="initiative is-scores">
          {speakers.map((fighter) => (
            <li key={fighter.id}>
              <strong>{fighter.side}</strong>
              {scoreField(fighter)}
            </li>
          ))}
        </ul>
      )}
      <ol class="initiative">
        {fighters.map((fighter, index) => (
          <li key={fighter.id}>
            <span>{fighter.name}</span>
            {isBySide ? <span /> : scoreField(fighter)}
            <IconButton
              icon="up"
              label={t("web-earlier-of", { name: fighter.name })}
              aria-disabled={index === 0}
              onClick={(event) => move(event.currentTarget, fighter.name, index)}
            />
            <IconButton
              icon="down"
              label={t("web-later-of", { name: fighter.name })}
              aria-disabled={index === fighters.length - 1}
              onClick={(event) => move(event.currentTarget, fighter.name, index + 2)}
            />
          </li>
        ))}
      </ol>
    </CommandDialog>
  );
}

interface RoundProps {
  readonly session: Session;
  readonly rollers: readonly number[];
  readonly onClose: () => void;
}

/** Asks for the real dice of a new round. */
export function RoundInitiativeDialog({ session, rollers, onClose }: RoundProps): VNode {
  const { fight } = session;
  const [typed, setTyped] = useState<Typed>(new Map());
  const command = (): FightCommand => {
    const given = scoresIn(fight, typed).flatMap(([name, score]) => (score === null ? [] : [[name, score] as const]));
    return { do: "answer", initiative: Object.fromEntries(given), usual: true };
  };
  const title = t("web-initiative-round", { round: fight.state.round });
  return (
    <CommandDialog session={session} title={title} label={t("web-done")} run={command} onClose={onClose}>
      <p class="muted small">{t("web-initiative-round-note")}</p>
      <ul class="initiative is-scores">
        {rollers
          .flatMap((id) => fight.state.fighters[id] ?? [])
          .map((fighter, index) => (
            <li key={fighter.id}>
              <span>{titleOf(fight, fighter)}</span>
              <Score
                name={titleOf(fight, fighter)}
                autofocus={index === 0}
                value={typed.get(fighter.id) ?? ""}
                onChange={(text) => setTyped(new Map(typed).set(fighter.id, text))}
              />
            </li>
          ))}
      </ul>
    </CommandDialog>
  );
}
