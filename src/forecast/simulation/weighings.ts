import { depthBelow } from "../../chance/cut-off.js";
import { type Num, toFloat } from "../../chance/number.js";
import type { AnalysedAction } from "../../combat/analysis.js";
import { Budget } from "../../problem/budget.js";
import { LIMITS } from "../../problem/limits.js";
import { unlessRefused } from "../../problem/problem.js";
import type { Scene } from "../../resolve/scene.js";
import { type Weighed, weigh } from "../../resolve/weigh.js";
import { type Action, ROLES } from "../../rulebook/parts/action.js";
import type { Cache } from "../cache/cache.js";
import type { Case } from "../cache/case.js";
import { dependenceOf } from "../cache/dependence.js";
import type { Look } from "../cache/looks.js";
import { fieldsBehind } from "../cache/probes.js";
import type { Impact } from "../cache/states.js";
import { Sampler } from "./sampler.js";

/** How an attempt is drawn. With `null`, it must be played with dice. */
export type Draw = Sampler<Impact> | null;

/** The work that a simulation may spend on weighing one action, shared out among the cases that it expects to meet. */
const WEIGHING_WORK = 500_000_000;
const MOST_WORK_A_CASE = 5_000_000;
/** With less than this, hardly any weighing would finish, so none is begun. */
const LEAST_WORK_A_CASE = 20_000;
/** A guess for dice that follow a number which changes. */
const USUAL_SPAN = 10;
/** A sampler can't draw what is less likely than this. */
const FINEST_CHANCE = 2 ** -32;

/** The work for each pairing of those who start a fight, as far as an action can tell them apart; or 0, if too little. */
export function workFor({ weighings }: Cache<Draw>, { index }: AnalysedAction, starts: readonly Look[]): number {
  const kinds = ROLES.map((_, role) => new Set(starts.map((look) => weighings[index]?.viewOf(look, role))).size);
  const work = kinds.reduce((left, count) => left / count, WEIGHING_WORK);
  return work < LEAST_WORK_A_CASE ? 0 : work;
}

/** A guess at how many cases like this one a pairing has. A number that changes is taken to pass through all below it. */
function casesLike({ inPlay, setting }: Cache<Draw>, action: Action, { inputs }: Case): number {
  const spans = new Map<number, number>();
  for (const [input, value] of inputs) {
    const { kind } = input.type;
    if (value === undefined || typeof value === "string" || (kind !== "number" && kind !== "dice")) continue;
    const changes = fieldsBehind(setting.rulebook, action, input).some(
      (field) => inPlay.changing.has(field) && setting.rulebook.fields[field]?.type.kind === "number",
    );
    const span = !changes ? 1 : kind === "number" ? 1 + Math.abs(toFloat(value as Num)) : USUAL_SPAN;
    // Numbers that follow the same combatant tend to change together.
    const { bits } = dependenceOf(action, input);
    spans.set(bits, Math.max(span, spans.get(bits) ?? 1));
  }
  return [...spans.values()].reduce((product, span) => product * span, 1);
}

/** A fight follows exploding dice as far as they go, so weighing must follow them until the rest can't be drawn. */
function weighDeeply(action: Action, scene: Scene, budget: Budget, explosionDepth: number): Weighed | undefined {
  const weighed = weigh(action, scene, budget, { explosionDepth });
  const needed = depthBelow(weighed.exploding, FINEST_CHANCE);
  if (needed === undefined) return undefined;
  return needed <= explosionDepth ? weighed : weighDeeply(action, scene, budget, needed);
}

/** The budget follows from the case alone, so whether one is weighed never depends on which were weighed before. */
export function drawFor(cache: Cache<Draw>, action: Action, scene: Scene, which: Case, workAPairing: number): Draw {
  const work = Math.min(MOST_WORK_A_CASE, workAPairing / casesLike(cache, action, which));
  if (work < LEAST_WORK_A_CASE) return null;
  // Weighing may fail where playing doesn't: for want of work, or on a roll that no fight will ever see.
  const weighed = unlessRefused(() => weighDeeply(action, scene, new Budget(work), LIMITS.explosionDepth));
  if (!weighed) return null;
  cache.footprint.add(6 * weighed.values.length);
  return new Sampler({ ...weighed, values: weighed.values.map((result) => cache.states.sharedImpactOf(result)) });
}
