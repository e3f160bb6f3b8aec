// One fight like those of a simulation, played through the tracker so that it has a log.

import type { SimulationSummary } from "../forecast/simulation/summary.js";
import { type Journal, listedFighters, rulesOf, standingSides } from "../journal/fight.js";
import { perform } from "../journal/journal.js";
import { turnStatus } from "../journal/suggest.js";
import { unlessRefused } from "../problem/problem.js";
import { type LogItem, logItems } from "../report/log.js";

/** Nobody reads a longer log. */
const MOST_ENTRIES = 600;
const MOST_COMMANDS = 300;
const MOST_TRIES = 12;

/** It is plain data, so a worker can post it. */
export interface SampleFight {
  readonly items: readonly LogItem[];
  /** The sides that stand at its end. There are several if it was too long to tell in full. */
  readonly standing: readonly string[];
}

/** How a fight came out for the players' side, or most often does. */
export interface PartyFate {
  readonly wins: boolean;
  readonly losesAnyone: boolean;
}

export function usualUpshot({ party }: SimulationSummary): PartyFate {
  return { wins: party.wins.value >= 0.5, losesAnyone: party.losesAnyone.value >= 0.5 };
}

function standingHeroes(fight: Journal): number {
  const rules = rulesOf(fight);
  return listedFighters(fight.state).filter((each) => each.side === fight.state.party && rules.isStanding(each)).length;
}

/** One who has nothing to do is refused a turn by the tactic, and passes. */
function playedOn(fight: Journal): Journal {
  if (fight.state.errand) return perform(fight, { do: "answer", usual: true });
  const { canAct, left } = turnStatus(fight);
  const mayAct = canAct && left.some(({ count }) => count > 0) && fight.events.at(-1)?.command?.do !== "auto";
  return (mayAct && unlessRefused(() => perform(fight, { do: "auto" }))) || perform(fight, { do: "next" });
}

function playedOut(start: Journal): Journal {
  let [fight, entries] = [start, 0];
  for (let left = MOST_COMMANDS; left > 0 && entries < MOST_ENTRIES && !turnStatus(fight).isDecided; left--) {
    fight = playedOn(fight);
    entries += fight.events.at(-1)?.entries.length ?? 0;
  }
  return fight;
}

/** The first of a few tries that comes out as wanted, or else the nearest. `startAt` gives each try other dice. */
export function sampleFight(startAt: (attempt: number) => Journal, wanted: PartyFate): SampleFight {
  let best: (SampleFight & { flaws: number }) | undefined;
  for (let attempt = 0; attempt < MOST_TRIES && best?.flaws !== 0; attempt++) {
    const start = startAt(attempt);
    const end = playedOut(start);
    const standing = standingSides(end);
    const wins = standing.length === 1 && standing[0] === end.state.party;
    const losesAnyone = standingHeroes(end) < standingHeroes(start);
    // Another try would be cut short too.
    const flaws =
      standing.length > 1 ? 0 : 2 * Number(wins !== wanted.wins) + Number(losesAnyone !== wanted.losesAnyone);
    const items = logItems(end.events).filter(({ entry }) => entry.kind !== "turn");
    if (!best || flaws < best.flaws) best = { items, standing, flaws };
  }
  const { items, standing } = best as SampleFight;
  return { items, standing };
}
