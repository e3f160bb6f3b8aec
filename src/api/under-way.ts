// From the tracker to the forecasts: a fight as it stands.

import { NOBODY, renumbered } from "../combat/combat.js";
import type { Encounter } from "../encounter/encounter.js";
import type { UnderWay } from "../forecast/simulation/simulation.js";
import { type Journal, listedFighters } from "../journal/fight.js";
import { encounterNow } from "../journal/reckoning.js";
import { Scribe } from "../journal/scribe.js";

/** What a forecast starts from. An attempt that waits for an answer counts as not yet made. */
export function forecastInputOf(fight: Journal): { encounter: Encounter; underWay: UnderWay } {
  const fighters = listedFighters(fight.state);
  const positions = new Map(fighters.map(({ id }, position) => [id, position]));
  return {
    encounter: encounterNow(fight),
    underWay: {
      combat: renumbered(new Scribe(fight).combat, (id) => positions.get(id) ?? NOBODY),
      isOrderByHand: fight.state.isOrderByHand,
      keptInitiatives: fighters.map(({ initiative, isInitiativeTyped }) =>
        isInitiativeTyped ? initiative : undefined,
      ),
    },
  };
}
