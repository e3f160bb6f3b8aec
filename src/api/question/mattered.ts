import { printFraction } from "../../chance/fraction.js";
import { printNumber } from "../../chance/number.js";
import { fieldsReadBy } from "../../combat/in-play.js";
import { uncheckedSheetOf } from "../../encounter/encounter.js";
import type { Subject } from "../../forecast/sweep-axis.js";
import { type Plain, toPlain, type Value } from "../../formula/value.js";
import { Budget } from "../../problem/budget.js";
import { problemsOf } from "../../problem/problem.js";
import { type Odds, oddsOf } from "../../resolve/odds.js";
import type { Scene } from "../../resolve/scene.js";
import { ATTACKER, TARGET } from "../../rulebook/parts/action.js";
import type { Field } from "../../rulebook/parts/field.js";
import { statsRead } from "../../rulebook/reads.js";
import type { StagedLineup } from "./lineup.js";
import { resultShapes } from "./terms.js";

/** About a tenth of a second, for all the weighings that tell what mattered. */
const WORK = 10_000_000;

export interface Factor {
  readonly subject: Subject;
  /** The field's position among the rulebook's stats, situation or rulings. */
  readonly index: number;
  readonly value: Plain;
}

/** The stats of one role that an attempt's result can depend on, or that say whether the target falls. */
export function statsBehind(
  { rulebook, action }: Pick<StagedLineup, "rulebook" | "action">,
  role: "attacker" | "target",
): Field[] {
  const { stats, fields } = rulebook;
  const read = statsRead(fields, resultShapes(action), role === "attacker" ? ATTACKER : TARGET);
  const felling = role === "target" ? fieldsReadBy(rulebook, rulebook.stands.computed) : [];
  const all = new Set([...read, ...felling]);
  return stats.filter(({ index }) => all.has(index));
}

function candidatesIn(stage: StagedLineup): Factor[] {
  const unusual = (subject: Subject, field: Field, value: Value | undefined): Factor[] =>
    value === undefined || (field.default !== undefined && toPlain(value) === toPlain(field.default))
      ? []
      : [{ subject, index: field.index, value: toPlain(value) }];
  const stats = (["attacker", "target"] as const).flatMap((role) =>
    statsBehind(stage, role).flatMap((field) => unusual(role, field, stage[role].stats.get(field))),
  );
  const shapes = resultShapes(stage.action);
  const settings = (["situation", "rulings"] as const).flatMap((group) =>
    stage.rulebook[group]
      .filter(
        ({ index }) => group === "rulings" || shapes.some((shape) => shape.kind === group && shape.index === index),
      )
      .flatMap((field) => unusual(group, field, stage[group][field.index])),
  );
  return [...stats, ...settings];
}

function sceneWithout(stage: StagedLineup, { subject, index }: Factor): Scene {
  const { rulebook, scene } = stage;
  if (subject === "situation" || subject === "rulings") {
    return { ...scene, [subject]: scene[subject].with(index, rulebook[subject][index]?.default) };
  }
  const { stats } = stage[subject];
  const given = new Map([...stats].filter(([field]) => field.index !== index));
  const sheet = uncheckedSheetOf(scene, { ...stage[subject], stats: given });
  return { ...scene, sheets: scene.sheets.with(subject === "attacker" ? ATTACKER : TARGET, sheet) };
}

/** Two sets of odds have the same when all that is shown of them agrees. */
function likenessOf({ outcomes, damage, otherTracks, fellsTarget }: Odds): string {
  const tracks = [damage, ...otherTracks].map(({ amounts, mean }) => [
    amounts.values.map(printNumber),
    printFraction(mean),
  ]);
  return JSON.stringify([
    outcomes.map(([{ name }, chance]) => [name, printFraction(chance)]),
    tracks,
    printFraction(fellsTarget),
  ]);
}

/**
 * What differs from its default, and would change the odds if it alone were put back. Where finding that out would be
 * slow, whatever the rules can read is taken to matter.
 */
export function whatMattered(stage: StagedLineup, odds: Odds): Factor[] {
  const budget = new Budget(WORK);
  const likeness = likenessOf(odds);
  return candidatesIn(stage).filter((factor) => {
    try {
      return likenessOf(oddsOf(stage.action, sceneWithout(stage, factor), budget)) !== likeness;
    } catch (error) {
      return problemsOf(error).length > 0;
    }
  });
}
