import { newSeed } from "../../chance/random.js";
import type { Combat } from "../../combat/combat.js";
import { type Combatant, type Encounter, partyOf, sheetOf, uncheckedSheetOf } from "../../encounter/encounter.js";
import type { Values } from "../../formula/value.js";
import { refuse } from "../../problem/problem.js";
import { withDefaults } from "../../rulebook/given.js";
import type { RulebookSource } from "../../rulebook/rulebook.js";
import { stands } from "../../rulebook/sheet.js";
import { remembered } from "../keys.js";
import { type LeftOut, leftOutOf } from "../left-out.js";
import type { TargetChoice } from "../targets.js";
import { type PostedCombatant, posted } from "./posted.js";
import { type Supply, suppliesIn } from "./supplies.js";

export const USUAL_RUNS = 10_000;
/** Enough for a figure within about two points. */
export const ROUGH_RUNS = 2_500;
export const USUAL_MAX_ROUNDS = 1_000;

/** A fight to go on from. Its combatants are the encounter's, as they now are, and their ids are their positions there. */
export interface UnderWay {
  readonly combat: Combat;
  /** The order was set by hand, and stays as it is. */
  readonly isOrderByHand?: boolean;
  /** By combatant: a typed initiative that stands in for the roll in later rounds too. */
  readonly keptInitiatives?: readonly (number | undefined)[];
}

export interface SimulationOptions {
  readonly underWay?: UnderWay;
  readonly seed?: string;
  readonly targets?: TargetChoice;
  /** A fight that is still open after this many rounds is a draw. A round that is under way is the first. */
  readonly maxRounds?: number;
  /** It holds for every attack. */
  readonly situation?: Values;
}

interface Entrant {
  readonly name: string;
  /** The copies that a `count` makes share one, so that an army is prepared as fast as one soldier. */
  readonly combatant: PostedCombatant;
  /** A position in the simulation's `sides`. */
  readonly side: number;
  readonly startsDown: boolean;
}

/** All that decides how each run goes. It is plain data, so it can be posted to a worker. */
export interface Simulation extends Required<Omit<SimulationOptions, "underWay">>, Pick<Encounter, "piles"> {
  readonly underWay?: UnderWay;
  readonly rules: RulebookSource;
  readonly rulings: Values;
  readonly sides: readonly string[];
  /** The players', as a position in `sides`. */
  readonly party: number;
  readonly entrants: readonly Entrant[];
  /** Those of the players' side. */
  readonly supplies: readonly Supply[];
  readonly leftOut: LeftOut;
}

function isCopy(one: Combatant, other: Combatant): boolean {
  return (["stats", "weapons", "wields", "fullHp", "hpRoll", "conditions"] as const).every(
    (key) => one[key] === other[key],
  );
}

export function planSimulation(encounter: Encounter, options: SimulationOptions = {}): Simulation {
  const { rulebook, rulings, combatants, piles } = encounter;
  const { underWay, situation = withDefaults(rulebook.situation, new Map()) } = options;
  const sides = new Map<string, number>();
  const entrants: Entrant[] = [];
  for (const [index, combatant] of combatants.entries()) {
    const side = remembered(sides, combatant.side, () => sides.size);
    const before = entrants.at(-1);
    // Rules that ask who is who can tell copies apart.
    if (before && !rulebook.identity && isCopy(combatant, combatants[index - 1] as Combatant)) {
      entrants.push({ ...before, name: combatant.name, side });
      continue;
    }
    // A fight may have taken someone where the rulebook's checks wouldn't.
    const sheet = (underWay ? uncheckedSheetOf : sheetOf)(encounter, combatant);
    entrants.push({
      name: combatant.name,
      side,
      combatant: posted(combatant),
      startsDown: !stands(rulebook, sheet, rulings),
    });
  }
  const standing = new Set(combatants.filter((_, index) => !entrants[index]?.startsDown).map(({ side }) => side));
  const [side] = standing;
  if (side === undefined) refuse("nobody-to-simulate");
  if (standing.size === 1) refuse("one-side-only", { side });
  return {
    ...{ rules: rulebook.source, rulings, situation, entrants, underWay, piles },
    sides: [...sides.keys()],
    supplies: suppliesIn(encounter),
    party: sides.get(partyOf(encounter) ?? "") ?? -1,
    seed: options.seed ?? newSeed(),
    targets: options.targets ?? "order",
    maxRounds: options.maxRounds ?? USUAL_MAX_ROUNDS,
    leftOut: leftOutOf({ rulebook, rulings, situation }, combatants, true),
  };
}
