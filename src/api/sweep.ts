import { entriesOf, readOneOf, textIn } from "../document/read.js";
import { isBlank, type Pair } from "../document/tree.js";
import { MEASURES, type Measure, type Sweep, sweep as sweepOver } from "../forecast/sweep.js";
import type { Variation } from "../forecast/sweep-axis.js";
import type { Plain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { inContext, refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Voice } from "../report/voice.js";
import { ALLY } from "../rulebook/rulebook.js";
import { answering, type Mistake, mistakeOf } from "./error.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf, type Stats } from "./request.js";
import { readScene } from "./request-scene.js";

export { MEASURES, type Sweep, type SweepBase, sweep as sweepOver } from "../forecast/sweep.js";
export type { Variation } from "../forecast/sweep-axis.js";

export interface SweepRequest extends Matchup {
  /**
   * One or two of `attacker.STAT`, `target.STAT`, a ruling or a situation field, each with its values: a list, text
   * such as `"1..20"` or `"0..100:10"`, or `null` for every option or the field's whole range.
   */
  readonly vary: Readonly<Record<string, string | readonly Plain[] | null>>;
  /** The chance to `hit` (the default), the mean `damage`, the chance to `fell`, or the chance to win a `duel`. */
  readonly measure?: Measure;
  readonly ally?: Stats;
  readonly action?: string;
}

export interface SweepAnswer {
  readonly measure: Measure;
  readonly axes: readonly { readonly name: string; readonly values: readonly Plain[] }[];
  /** A row for each value of the first axis, with a cell for each value of the second, or with one cell. */
  readonly cells: readonly (readonly SweepCell[])[];
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
}

export interface SweepCell {
  /** `null` where it can't be worked out, and then `error` says why. */
  readonly value: number | null;
  /** As a fraction in lowest terms. A duel has none. */
  readonly exact?: string;
  readonly error?: Mistake;
}

export function sweepAnswer(voice: Voice, { measure, axes, cells, isCutOff }: Sweep): SweepAnswer {
  return {
    measure,
    axes: axes.map(({ name, values }) => ({ name, values })),
    cells: cells.map((row) =>
      row.map((cell) => ("problem" in cell ? { value: null, error: mistakeOf(voice, cell.problem) } : cell)),
    ),
    ...(isCutOff && { depth: LIMITS.explosionDepth }),
  };
}

export function variationOf({ key, value }: Pair): Variation {
  if (isBlank(value)) return { name: key.text };
  return { name: key.text, values: value.kind === "list" ? value.items.map(textIn) : textIn(value) };
}

/** One figure across the values of one or two stats, rulings or situation fields. */
export function sweep(request: SweepRequest): SweepAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "vary", "measure", "ally", "action"]);
    const measure = inContext({ within: "measure" }, () => (keys.measure ? readOneOf(keys.measure, MEASURES) : "hit"));
    if (measure === "duel" && (keys.ally || keys.action)) refuse("sweep-duel-alone");
    const variations = inContext({ within: "vary" }, () => entriesOf(keys.vary).map(variationOf));
    const { action, scene, attacker, target } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    if (!target) return refuse("missing-combatant", { role: "target" });
    const base = { ...scene, attacker, target, ally: scene.sheets[ALLY], action };
    return sweepAnswer(voice, sweepOver(base, variations, measure, { synonyms: allSynonyms }));
  });
}
