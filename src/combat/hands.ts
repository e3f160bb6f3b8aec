// Whose hand each combatant plays from, where decks are held in hands.

import type { Deck } from "../chance/deck.js";
import type { Random } from "../chance/random.js";
import { SHARED_HAND } from "../encounter/encounter.js";
import type { Holding } from "../resolve/chance-source.js";
import { Dealer, ownEntry, type Piles } from "../resolve/piles.js";
import type { Hands } from "../rulebook/rulebook.js";

/** The name under which a combatant's hand lies in a deck's piles. `own` is the one that stands for itself alone. */
export function holderOf({ isShared }: Hands, own: string, isPlayer: boolean): string {
  return isShared && !isPlayer ? SHARED_HAND : own;
}

/** The decks of one attempt. `holders` gives, by role, whose hand each in it plays from. */
export function holdingsOf(
  inUse: readonly Hands[],
  piles: Piles,
  holders: (hands: Hands) => readonly (string | undefined)[],
): Map<Deck, Holding> {
  const holdingOf = (hands: Hands): Holding => ({
    dealer: new Dealer(hands, ownEntry(piles, hands.deck.name)),
    holders: holders(hands),
  });
  return new Map(inUse.map((hands) => [hands.deck, holdingOf(hands)]));
}

/** The piles once what was played is discarded and the holders' hands are filled again. */
export function refilled(holdings: ReadonlyMap<Deck, Holding>, piles: Piles, random: Random): Piles {
  const changed = [...holdings].map(([{ name }, { dealer, holders }]) => {
    dealer.refill(new Set(holders.filter((holder) => holder !== undefined)), random);
    return [name, dealer.piles];
  });
  return { ...piles, ...Object.fromEntries(changed) };
}

/** The piles with a full hand for each of some holders, and none for any other. */
export function dealt(
  inUse: readonly Hands[],
  piles: Piles,
  holders: (hands: Hands) => readonly string[],
  random: Random,
): Piles {
  const holdings = holdingsOf(inUse, piles, holders);
  for (const holding of holdings.values()) holding.dealer.keepOnly(new Set(holding.holders as string[]));
  return refilled(holdings, piles, random);
}
