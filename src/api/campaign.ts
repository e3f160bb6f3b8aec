// What a campaign asks of fights and forecasts.

import { type Campaign, encounterWith, type Meeting, readUnder } from "../campaign/campaign.js";
import { type CarriedRules, carriedRules } from "../encounter/carried-rules.js";
import type { Encounter } from "../encounter/encounter.js";
import { type CombatantData, changedSettings, countedData } from "../encounter/write-encounter.js";
import { planSimulation } from "../forecast/simulation/simulation.js";
import { Simulator } from "../forecast/simulation/simulator.js";
import { type Share, summarise } from "../forecast/simulation/summary.js";
import type { Fight } from "../journal/fight.js";
import { perform } from "../journal/journal.js";
import { foldName } from "../problem/names.js";
import { encounterNow } from "./tracker.js";

export { encounterNow };

/** Enough for a figure within about two points. */
const RUNS = 2500;

/** The fight with these newcomers. Foes join the side of those who are there, whatever it is called. */
export function reinforced(fight: Fight, campaign: Campaign, meeting: Meeting): Fight {
  const { party = campaign.sides.party, rulebook, rulings, combatants } = encounterNow(fight);
  const others = combatants.map(({ side }) => side).filter((side) => side !== party);
  const foes =
    others.find((side) => foldName(side) === foldName(campaign.sides.foes)) ?? others.at(-1) ?? campaign.sides.foes;
  const asFought = {
    ...campaign,
    rules: carriedRules(rulebook),
    rulings: changedSettings(rulebook.rulings, rulings),
    sides: { party, foes },
  };
  const groups = meeting.groups.map((group) =>
    group.side === campaign.sides.party ? { ...group, side: party } : group,
  );
  const newcomers = encounterWith(asFought, { ...meeting, groups }, []).combatants;
  return newcomers.length === 0 ? fight : perform(fight, { do: "add", combatants: countedData(newcomers) });
}

export function reinforcedEncounter(fight: Fight, campaign: Campaign, meeting: Meeting): Encounter {
  return encounterNow(reinforced(fight, campaign, meeting));
}

/** An encounter as plain data, for a worker. */
export interface ChancesQuestion extends Pick<Campaign, "rulings"> {
  readonly rules: CarriedRules;
  readonly party: string | undefined;
  readonly combatants: readonly CombatantData[];
}

export function chancesQuestion({ rulebook, rulings, party, combatants }: Encounter): ChancesQuestion {
  const settings = changedSettings(rulebook.rulings, rulings);
  return { rules: carriedRules(rulebook), rulings: settings, party, combatants: countedData(combatants) };
}

/** The party's chances. The seed is fixed, so the same encounter always gets the same figures. */
export function forecastChances(question: ChancesQuestion): { wins: Share; losesAnyone: Share; runs: number } {
  const encounter = readUnder(question, question.combatants);
  const plan = planSimulation(encounter, { seed: "tohit" });
  const { sides } = summarise(plan, new Simulator(plan, encounter.rulebook).run(0, RUNS));
  const { wins, losesAnyone } =
    sides.find(({ name }) => name === question.party) ?? (sides[0] as (typeof sides)[number]);
  return { wins, losesAnyone, runs: RUNS };
}
