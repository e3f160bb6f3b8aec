// What a campaign asks of fights and forecasts.

import { type Campaign, encounterWith, type Meeting, readUnder } from "../campaign/campaign.js";
import { changesFrom, type HeroChange } from "../campaign/carry.js";
import { treeOf } from "../document/tree.js";
import { type CardsData, cardsData, readPiles } from "../encounter/cards.js";
import { type CarriedRules, carriedRules } from "../encounter/carried-rules.js";
import type { Encounter } from "../encounter/encounter.js";
import { type CombatantData, changedSettings, countedData } from "../encounter/write-encounter.js";
import { planSimulation, ROUGH_RUNS, type Simulation } from "../forecast/simulation/simulation.js";
import { Simulator } from "../forecast/simulation/simulator.js";
import { type Share, summarise } from "../forecast/simulation/summary.js";
import { foldName } from "../problem/names.js";
import { encounterNow, type Journal, perform, rested } from "./tracker.js";

/** The fight with these newcomers. Foes join the side of those who are there, whatever it is called. */
export function reinforced(fight: Journal, campaign: Campaign, meeting: Meeting): Journal {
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

export function reinforcedEncounter(fight: Journal, campaign: Campaign, meeting: Meeting): Encounter {
  return encounterNow(reinforced(fight, campaign, meeting));
}

/** What a rest would do to each of the party. It may roll dice. */
export function restOf(campaign: Campaign): HeroChange[] {
  const party = encounterWith(campaign, { title: "", groups: [], rollsHp: false }, campaign.party);
  return changesFrom(campaign, rested(party));
}

/** An encounter as plain data, for a worker. */
export interface ChancesQuestion extends Pick<Campaign, "rulings"> {
  readonly rules: CarriedRules;
  readonly party: string | undefined;
  readonly combatants: readonly CombatantData[];
  readonly cards: CardsData;
}

export function chancesQuestion({ rulebook, rulings, party, combatants, piles = {} }: Encounter): ChancesQuestion {
  const settings = changedSettings(rulebook.rulings, rulings);
  return {
    rules: carriedRules(rulebook),
    rulings: settings,
    party,
    combatants: countedData(combatants),
    cards: cardsData(piles),
  };
}

export function encounterAsked(question: ChancesQuestion): Encounter {
  const read = readUnder(question, question.combatants);
  return { ...read, party: question.party, piles: readPiles(read.rulebook, treeOf(question.cards)) };
}

export interface PartyChances {
  readonly wins: Share;
  readonly losesAnyone: Share;
  readonly runs: number;
}

export function partyChances(plan: Simulation, simulator: Simulator): PartyChances {
  const { party } = summarise(plan, simulator.run(0, ROUGH_RUNS));
  return { wins: party.wins, losesAnyone: party.losesAnyone, runs: ROUGH_RUNS };
}

/** The seed is fixed, so the same encounter always gets the same figures. */
export function forecastChances(question: ChancesQuestion): PartyChances {
  const encounter = encounterAsked(question);
  const plan = planSimulation(encounter, { seed: "tohit" });
  return partyChances(plan, new Simulator(plan, encounter.rulebook));
}
