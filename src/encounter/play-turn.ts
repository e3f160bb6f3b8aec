import type { Random } from "../chance/random.js";
import type { Sheet } from "../formula/frame.js";
import type { TypedRolls, Wanted } from "../resolve/chance-source.js";
import { applyChanges } from "../resolve/change.js";
import { type Played, play } from "../resolve/play.js";
import { type Scene, standingAlly } from "../resolve/scene.js";
import { type Action, TARGET } from "../rulebook/rulebook.js";
import { hasFallen } from "../rulebook/sheet.js";
import { checkTargets, goesOn } from "./attempts.js";

/** Real dice and cards. A name that stands several times serves one attempt after another, as each needs it. */
export type TypedQueue = readonly (readonly [name: string, items: readonly (number | string)[]])[];

export interface PlannedTurn {
  readonly action: Action;
  /** Its own target is ignored. */
  readonly scene: Scene;
  readonly targets: readonly Sheet[];
  readonly typed?: TypedQueue;
}

export interface PlayedTurn {
  readonly attempts: readonly Played[];
  /** It ended before its last target, as a burst does when the gun jams. */
  readonly isCutShort: boolean;
}

function headsOf(queue: TypedQueue): TypedRolls {
  return new Map(queue.toReversed());
}

function withoutSpent(queue: TypedQueue, { rolls }: Played): TypedQueue {
  const spent = new Set(rolls.map(({ slot }) => slot.name));
  return queue.filter(([name]) => !spent.delete(name));
}

/** Every attempt of one action: at each target in turn, as often as the rules allow. Without `random`, see `wantedBy`. */
export function playTurn(
  { action, scene: opening, targets, typed = [] }: PlannedTurn,
  random: Random | undefined,
): PlayedTurn {
  const { rulebook, rulings } = opening;
  let scene = { ...opening, sheets: [opening.sheets[0], targets[0], opening.sheets[2]] };
  checkTargets(
    action,
    scene,
    targets.map(({ name }) => name),
  );
  const isDying = hasFallen(rulebook, opening.sheets[0] as Sheet, rulings);
  const attempts: Played[] = [];
  let queue = typed;
  for (const [position, target] of (targets.length > 0 ? targets : [undefined]).entries()) {
    scene = { ...scene, sheets: scene.sheets.with(TARGET, target) };
    if (position > 0 && !goesOn(action, scene, position, 0, isDying)) return { attempts, isCutShort: true };
    for (let time = 0; time === 0 || goesOn(action, scene, position, time, isDying); time++) {
      const played = play(action, scene, { random, typed: headsOf(queue) });
      const [attacker, struck, ally] = applyChanges(scene.sheets, played.changes);
      scene = { ...scene, sheets: [attacker, struck, standingAlly(rulebook, ally, rulings)] };
      queue = withoutSpent(queue, played);
      attempts.push(played);
    }
  }
  return { attempts, isCutShort: false };
}

/** The queue with the answer to a prompt added. */
export function withAnswer(
  queue: TypedQueue,
  { slot: roll, given }: Wanted,
  items: readonly (number | string)[],
): TypedQueue {
  const begun =
    given.length > 0 ? queue.findLastIndex(([name, typed]) => name === roll.name && typed.length === given.length) : -1;
  const entry = [roll.name, [...given, ...items]] as const;
  return begun < 0 ? [...queue, entry] : queue.with(begun, entry);
}
