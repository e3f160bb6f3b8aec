// The answers to a lineup. Each is plain data, so that a worker can post it.

import { type CutOff, noticeableCutOff } from "../../chance/cut-off.js";
import type { Distribution } from "../../chance/distribution.js";
import type { Fraction } from "../../chance/fraction.js";
import type { Num } from "../../chance/number.js";
import type { Combatant } from "../../encounter/encounter.js";
import { type Duel, solveDuel } from "../../forecast/duel/duel.js";
import { remembered } from "../../forecast/keys.js";
import { type Sweep, sweep } from "../../forecast/sweep.js";
import type { Variation } from "../../forecast/sweep-axis.js";
import { wholeOddsOf } from "../../forecast/whole-odds.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { type ConsequenceOutline, unchartedConsequences } from "../../report/odds.js";
import { previewOf } from "../../resolve/explain.js";
import { type Direction, type Odds, oddsOf } from "../../resolve/odds.js";
import { namesIn } from "../../resolve/scene.js";
import type { Trace, ValueLine } from "../../resolve/trace.js";
import { type AxisOption, tellingVariable, usualValues, variablesOf } from "./axes.js";
import {
  armedAt,
  currentTexts,
  hasFallenAt,
  type Lineup,
  nameAt,
  type StagedLineup,
  sidesOf,
  stageOf,
} from "./lineup.js";
import { type Factor, whatMattered } from "./mattered.js";
import type { AxisChoice, OddsQuestion } from "./question.js";

export type OnProgress = (done: number, total: number) => void;

/** A result, or why there is none. */
export type Refusable<T> =
  | { readonly value: T; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly Problem[] };

export function refusable<T>(work: () => T): Refusable<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

interface Figures {
  readonly hits: Fraction;
  readonly meanDamage: Fraction;
  readonly fells: Fraction;
  readonly isCutOff: boolean;
}

export interface AttackForecast extends Figures, Pick<Odds, "isWhole" | "attempts"> {
  readonly names: Trace["names"];
  readonly mattered: readonly Factor[];
  /** What the action shows before any roll. */
  readonly lines: readonly ValueLine[];
  readonly outcomes: readonly { readonly key: string; readonly isHit: boolean; readonly chance: Fraction }[];
  /** Hit points first. `key` is the stat's. */
  readonly tracks: readonly {
    readonly key: string;
    readonly direction?: Direction;
    readonly amounts: Distribution<Num>;
  }[];
  readonly consequences: readonly ConsequenceOutline[];
  readonly fellsAttacker: Fraction;
  readonly cutOff?: CutOff;
}

function figuresOf({ hits, damage, fellsTarget, isCutOff }: Odds): Figures {
  return { hits, meanDamage: damage.mean, fells: fellsTarget, isCutOff };
}

export function forecastAttack(lineup: Lineup): AttackForecast {
  const stage = stageOf(lineup);
  const { action, scene } = stage;
  const first = oddsOf(action, scene);
  const odds = lineup.isWhole ? wholeOddsOf(action, scene, stage.cast) : first;
  return {
    ...figuresOf(odds),
    isWhole: odds.isWhole,
    attempts: odds.attempts,
    consequences: unchartedConsequences(odds),
    names: Object.fromEntries(namesIn(scene)),
    mattered: whatMattered(stage, first),
    lines: previewOf(action, scene).lines,
    outcomes: odds.outcomes.map(([{ key, isHit }, chance]) => ({ key, isHit, chance })),
    tracks: [odds.damage, ...odds.otherTracks].map(({ field, direction, amounts }) => ({
      key: field.key,
      direction,
      amounts,
    })),
    fellsAttacker: odds.fellsAttacker,
    cutOff: noticeableCutOff(odds.exploding),
  };
}

/** A tactic or best play may take up another weapon. */
function duellistsOf(lineup: Lineup): StagedLineup {
  const stage = stageOf(lineup);
  const armed = (position: number): Combatant => armedAt(stage.rulebook, lineup, position);
  return { ...stage, attacker: armed(lineup.attacker), target: armed(lineup.target) };
}

/** With its lengths, and the odds of striking second. */
export function forecastDuel(lineup: Lineup, onProgress?: OnProgress): Duel {
  return solveDuel(duellistsOf(lineup), { lengths: true, strikingSecond: true, onProgress });
}

/** With its advice. */
export function forecastBestPlay(
  { lineup, best }: Pick<OddsQuestion, "lineup" | "best">,
  onProgress?: OnProgress,
): Duel {
  return solveDuel(duellistsOf(lineup), { best, advice: true, onProgress });
}

/** Only how it ends, which is quicker. */
export function forecastEndings(lineup: Lineup): Duel {
  return solveDuel(duellistsOf(lineup));
}

export function forecastMap(
  { lineup, measure, rows, columns }: Pick<OddsQuestion, "lineup" | "measure" | "rows" | "columns">,
  onProgress?: OnProgress,
): Sweep {
  const stage = stageOf(lineup);
  const [down, across] = [rows, columns].map(({ name }) => variablesOf(stage).find((each) => each.name === name));
  const ofRows = down ?? tellingVariable(stage, "attacker", measure, across);
  const ofColumns = across ?? tellingVariable(stage, "target", measure, ofRows);
  const variationOf = (variable: AxisOption, { name, values }: AxisChoice): Variation => ({
    name: variable.name,
    values: ((name === "" || name === variable.name) && values.trim()) || usualValues(stage, variable),
  });
  return sweep(stage, [variationOf(ofRows, rows), variationOf(ofColumns, columns)], measure, { onProgress });
}

export interface Rival {
  readonly position: number;
  readonly name: string;
  /** The fallen have no figures. */
  readonly hasFallen: boolean;
  readonly attack?: Refusable<Figures>;
  /** The attacker's chance to win. */
  readonly duel?: Refusable<number>;
}

/** The attacker against each of its enemies, or against everyone if it has none. Like enemies are weighed once. */
export function forecastRivals(lineup: Lineup, onProgress?: OnProgress): Rival[] {
  const { cast, attacker } = lineup;
  const others = [...cast.entries()].filter(([position]) => position !== attacker);
  const sides = sidesOf(lineup);
  const enemies = others.filter(([position]) => sides[position] !== sides[attacker]);
  const known = new Map<string, Pick<Rival, "attack" | "duel">>();
  const against = (target: number): Pick<Rival, "attack" | "duel"> => ({
    attack: refusable(() => {
      const { action, scene, cast: roles } = stageOf({ ...lineup, target });
      return figuresOf(lineup.isWhole ? wholeOddsOf(action, scene, roles) : oddsOf(action, scene));
    }),
    duel: refusable(() => forecastEndings({ ...lineup, target }).attackerWins),
  });
  return (enemies.length > 0 ? enemies : others).map(([position, member], done, all) => {
    onProgress?.(done, all.length);
    const hasFallen = hasFallenAt(lineup, position);
    const figures = hasFallen
      ? {}
      : remembered(known, JSON.stringify([currentTexts(member), member.fullHp, member.conditions]), () =>
          against(position),
        );
    return { position, name: nameAt(lineup, position), hasFallen, ...figures };
  });
}
