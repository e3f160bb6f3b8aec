// What the players' side spends in a fight: hit points, and whatever else a rest restores.

import { type Num, toFloat } from "../../chance/number.js";
import { analysisOf } from "../../combat/analysis.js";
import { inPlayOf } from "../../combat/in-play.js";
import { type Encounter, partyOf, uncheckedSheetOf } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";

/** One stat of one combatant. */
export interface Supply {
  /** A position in the list. */
  readonly who: number;
  /** The stat's index, name and key. */
  readonly index: number;
  readonly name: string;
  readonly key: string;
  /** What it has at the start. */
  readonly start: number;
}

/** In whole units, so that sums of it come to the same in any order. */
export function amountOn({ values }: Sheet, index: number): number {
  return Math.max(0, Math.round(toFloat((values[index] ?? 0) as Num)));
}

/** A forecast keeps track only of stats that it both changes and reads. */
function spendable(rulebook: Rulebook): Field[] {
  const { changing, reads, standing } = inPlayOf(analysisOf(rulebook));
  const others = rulebook.stats.filter(
    (field) => field !== rulebook.hp && field.isRestored && field.group === "stats" && field.type.kind === "number",
  );
  return [rulebook.hp, ...others].filter(
    ({ index }) => changing.has(index) && [standing, ...reads].some((read) => read.has(index)),
  );
}

/** Each hero's hit points, and then whatever else it has any of. */
export function suppliesIn(encounter: Encounter): Supply[] {
  const { rulebook, combatants } = encounter;
  const fields = spendable(rulebook);
  return combatants.flatMap((combatant, who) => {
    if (combatant.side !== partyOf(encounter)) return [];
    const sheet = uncheckedSheetOf(encounter, combatant);
    return fields
      .map(({ index, name, key }) => ({ who, index, name, key, start: amountOn(sheet, index) }))
      .filter(({ index, start }) => start > 0 || index === rulebook.hp.index);
  });
}
