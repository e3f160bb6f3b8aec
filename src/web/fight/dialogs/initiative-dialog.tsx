import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type FightCommand, fightersInOrder } from "../../../api/tracker.js";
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

/** Moves hold at once. Typed scores hold on being saved, and then set the order. */
export function InitiativeDialog({ session }: { session: Session }): VNode {
  const { state, rulebook } = session.fight;
  const fighters = fightersInOrder(state);
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  // A row that moves loses the focus.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => pressed.current?.focus(), [state.order]);
  const move = (button: HTMLElement, who: string, position: number): void => {
    pressed.current = button;
    if (position >= 1 && position <= fighters.length) session.tap({ do: "move", who, position });
  };
  const save = (): FightCommand | undefined => {
    if (typed.size === 0) return void session.close();
    return {
      do: "initiative",
      typed: Object.fromEntries([...typed].map(([name, text]) => [name, scoreOf(name, text)])),
    };
  };
  return (
    <CommandDialog
      session={session}
      title={t("web-initiative")}
      label={t("web-done")}
      run={save}
      other={rulebook.turns.initiative && { label: t("web-initiative-roll"), run: () => ({ do: "initiative" }) }}
    >
      <p class="muted small">{t("web-initiative-note")}</p>
      <ol class="initiative">
        {fighters.map(({ id, name, initiative }, index) => (
          <li key={id}>
            <span>{name}</span>
            <input
              type="text"
              inputMode="decimal"
              aria-label={t("web-initiative-of", { name })}
              value={typed.get(name) ?? initiative ?? ""}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setTyped(new Map(typed).set(name, event.currentTarget.value))}
            />
            <IconButton
              icon="up"
              label={t("web-earlier-of", { name })}
              aria-disabled={index === 0}
              onClick={(event) => move(event.currentTarget, name, index)}
            />
            <IconButton
              icon="down"
              label={t("web-later-of", { name })}
              aria-disabled={index === fighters.length - 1}
              onClick={(event) => move(event.currentTarget, name, index + 2)}
            />
          </li>
        ))}
      </ol>
    </CommandDialog>
  );
}
