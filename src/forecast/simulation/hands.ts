import type { Deck } from "../../chance/deck.js";
import type { Random } from "../../chance/random.js";
import { holderOf } from "../../combat/hands.js";
import type { Holding } from "../../resolve/chance-source.js";
import { Dealer, handsInUse, ownEntry } from "../../resolve/piles.js";
import type { Hands } from "../../rulebook/parts/fight.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import type { Simulation } from "./simulation.js";

/** The hands and piles of one run. Its cards can't be weighed, since they depend on all that was played before. */
export class SimulatedHands {
  readonly #simulation: Simulation;
  readonly #rules: readonly Hands[];
  #dealers: Dealer[] = [];

  constructor(simulation: Simulation, rulebook: Rulebook) {
    this.#simulation = simulation;
    this.#rules = handsInUse(rulebook, simulation.rulings);
  }

  /** Starts from the encounter's piles, with every hand filled. */
  deal(random: Random): void {
    const { piles, entrants } = this.#simulation;
    this.#dealers = this.#rules.map((rules) => {
      const dealer = new Dealer(rules, ownEntry(piles, rules.deck.name));
      const holders = new Set(entrants.flatMap((_, who) => this.#holderOf(rules, who) ?? []));
      dealer.keepOnly(holders);
      dealer.refill(holders, random);
      return dealer;
    });
  }

  holdingsFor(cast: readonly number[]): Map<Deck, Holding> {
    return new Map(
      this.#rules.map((rules, index) => [
        rules.deck,
        { dealer: this.#dealers[index] as Dealer, holders: cast.map((who) => this.#holderOf(rules, who)) },
      ]),
    );
  }

  refill(holdings: ReadonlyMap<Deck, Holding>, random: Random): void {
    for (const { dealer, holders } of holdings.values())
      dealer.refill(
        holders.filter((holder) => holder !== undefined),
        random,
      );
  }

  #holderOf(rules: Hands, who: number): string | undefined {
    const entrant = this.#simulation.entrants[who];
    return entrant && holderOf(rules, entrant.name, entrant.side === this.#simulation.party);
  }
}
