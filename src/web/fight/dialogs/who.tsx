import type { VNode } from "preact";
import { fightersInOrder } from "../../../api/tracker.js";
import { refuse } from "../../../problem/problem.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Chip } from "../../ui/choice.js";
import type { Session } from "../session.js";

export function targetIds({ plan }: Session): number[] {
  return plan.value?.targets.map(({ id }) => id) ?? [];
}

export function namesOf({ fight }: Session, ids: readonly number[]): string[] {
  const names = ids.flatMap((id) => fight.state.fighters[id]?.name ?? []);
  return names.length > 0 ? names : refuse("nobody-chosen");
}

export function fighterOptions({ fight }: Session): { value: string; label: string }[] {
  return fightersInOrder(fight.state).map(({ id, name }) => ({ value: String(id), label: name }));
}

interface WhoProps {
  readonly session: Session;
  readonly chosen: readonly number[];
  readonly onChange: (chosen: readonly number[]) => void;
}

/** Any number of combatants, one by one or a side at a time. */
export function Who({ session, chosen, onChange }: WhoProps): VNode {
  const fighters = fightersInOrder(session.fight.state);
  const set = (ids: readonly number[], isOn: boolean): void =>
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  return (
    <>
      {[...new Set(fighters.map(({ side }) => side))].map((side) => {
        const members = fighters.filter((fighter) => fighter.side === side);
        const ids = members.map(({ id }) => id);
        const isWhole = ids.every((id) => chosen.includes(id));
        return (
          <fieldset key={side} class="who">
            <legend class="field-label">{side}</legend>
            <div class="row">
              {members.map(({ id, name }) => (
                <Chip key={id} isOn={chosen.includes(id)} onChange={(isOn) => set([id], isOn)}>
                  {name}
                </Chip>
              ))}
              {ids.length > 1 && (
                <Button isSmall look="quiet" class="link" onClick={() => set(ids, !isWhole)}>
                  {t(isWhole ? "web-choose-none" : "web-choose-all")}
                </Button>
              )}
            </div>
          </fieldset>
        );
      })}
    </>
  );
}
