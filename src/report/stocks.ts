import { toPlain } from "../formula/value.js";
import { type Journal, rulesOf } from "../journal/fight.js";
import type { Fighter } from "../journal/state.js";
import type { Effect } from "../rulebook/parts/action.js";
import type { Wording } from "./wording.js";

/** What some effects would spend of a fighter's, each with what there is of it now. */
export function stocksOf(
  wording: Wording,
  fight: Journal,
  effects: readonly Effect[],
  sheet: number,
  fighter: Fighter,
): { label: string; value: string }[] {
  const spent = effects.filter((effect) => effect.sheet === sheet && effect.operator === "-=");
  return spent.map(({ field }) => ({
    label: wording.label(field.key),
    value: wording.value(toPlain(rulesOf(fight).stat(fighter, field) ?? 0)),
  }));
}
