// What the players may know of a fight. It is built from a list of what may be shown, so whatever is added to a fight
// is secret until it is added here.

import { holderOf } from "../combat/hands.js";
import { DONE } from "../combat/order.js";
import { stemOf } from "../encounter/encounter.js";
import { foldName } from "../problem/names.js";
import { handsInUse, ownEntry } from "../resolve/piles.js";
import type { Fate } from "../rulebook/rulebook.js";
import { currentFighter, fightersInOrder, type Journal, listedFighters, rulesOf } from "./fight.js";
import type { Fighter, FightState } from "./state.js";

export interface SeenFighter {
  readonly id: number;
  readonly name: string;
  readonly side: string;
  /** Absent for one who stands. */
  readonly fate?: Fate;
  readonly conditions: readonly { readonly name: string; readonly endsInRound?: number }[];
  /** Only for the players' side. The game master's notes are not in it. */
  readonly sheet?: Pick<Fighter, "stats" | "fullHp" | "weapons" | "wields" | "initiative">;
}

export interface PlayersView {
  readonly party?: string;
  readonly round: number;
  readonly current?: number;
  /** In the order of turns. */
  readonly fighters: readonly SeenFighter[];
  /** The cards of the seat's own fighters: by deck, then by fighter. */
  readonly hands: readonly { readonly deck: string; readonly who: number; readonly cards: readonly string[] }[];
}

/** A side that is named after one who is hidden goes by the name of a member in sight. */
export function sideNames(state: FightState): Map<string, string> {
  const all = listedFighters(state);
  const isNamedAfter = (side: string, { name }: Fighter): boolean =>
    [name, stemOf(name)].some((each) => foldName(each) === foldName(side));
  const names = new Map<string, string>();
  for (const { side, name, hidden } of all) {
    if (hidden || names.has(side)) continue;
    const namesakes = all.filter((other) => isNamedAfter(side, other));
    names.set(side, namesakes.length > 0 && namesakes.every((other) => other.hidden) ? stemOf(name) : side);
  }
  return names;
}

/** A marker that vanished would give a hidden turn away, so it stays with the last one seen, or shows the first to come. */
function seenTurn(fight: Journal): number | undefined {
  const { state } = fight;
  const current = currentFighter(state);
  if (!current?.hidden) return state.current;
  const inSight = fightersInOrder(state).filter(({ hidden }) => !hidden);
  return (inSight.findLast(({ mark }) => mark === DONE) ?? inSight.find((each) => rulesOf(fight).isStanding(each)))?.id;
}

/** The cards that a fighter plays from, for each deck that is held in hands. */
export function handsOf(fight: Journal, { id, side }: Fighter): { deck: string; cards: readonly string[] }[] {
  const piles = new Map(fight.state.piles);
  return handsInUse(fight.rulebook, rulesOf(fight).rulings).map((hands) => ({
    deck: hands.deck.name,
    cards: ownEntry(piles.get(hands.deck.name)?.hands, holderOf(hands, String(id), side === fight.state.party)) ?? [],
  }));
}

function seenFighter(fight: Journal, fighter: Fighter, side: string, isOpen: boolean): SeenFighter {
  const rules = rulesOf(fight);
  const { id, name, stats, fullHp, weapons, wields, initiative } = fighter;
  return {
    ...{ id, name, side, fate: rules.fate(fighter) },
    conditions: rules.conditions(fighter).map((held) => ({ name: held.name, endsInRound: held.ends?.round })),
    sheet: isOpen ? { stats, fullHp, weapons, wields, initiative } : undefined,
  };
}

/** The same shape for the game master, who sees everyone. */
export function wholeView(fight: Journal): Omit<PlayersView, "hands"> {
  const { party, round, current } = fight.state;
  return {
    party,
    round,
    current,
    fighters: fightersInOrder(fight.state).map((each) => seenFighter(fight, each, each.side, true)),
  };
}

/** `seat` is the fighters that one player plays. */
export function viewFor(fight: Journal, seat: readonly number[] = []): PlayersView {
  const { state } = fight;
  const sides = sideNames(state);
  const seenOne = (each: Fighter): SeenFighter =>
    seenFighter(fight, each, sides.get(each.side) as string, each.side === state.party || seat.includes(each.id));
  const own = listedFighters(state).filter(({ id, side }) => seat.includes(id) && side === state.party);
  const hands = own.flatMap((fighter) => handsOf(fight, fighter).map((hand) => ({ ...hand, who: fighter.id })));
  return {
    ...{ party: sides.get(state.party ?? ""), round: state.round, current: seenTurn(fight), hands },
    fighters: fightersInOrder(state)
      .filter(({ hidden }) => !hidden)
      .map(seenOne),
  };
}
