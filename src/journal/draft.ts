import { Random } from "../chance/random.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { Entry, Who } from "./entry.js";
import { type Fight, type FightEvent, findFighter, rulesOf, whoIs } from "./fight.js";
import type { FightRules } from "./fighter.js";
import { patchBetween } from "./patch.js";
import type { Fighter, FightState } from "./state.js";

/** An event in the making. Commands change the draft; a refusal halfway leaves the fight as it was. */
export class Draft {
  readonly fight: Fight;
  readonly rulebook: Rulebook;
  readonly synonyms: Fight["synonyms"];
  readonly random: Random;
  state: FightState;
  readonly #entries: Entry[] = [];

  constructor(fight: Fight) {
    this.fight = fight;
    this.rulebook = fight.rulebook;
    this.synonyms = fight.synonyms;
    this.random = Random.fromState(fight.state.random);
    this.state = { ...fight.state, fighters: { ...fight.state.fighters } };
  }

  get rules(): FightRules {
    return rulesOf(this);
  }

  find(name: string): Fighter {
    return findFighter(this.state, name);
  }

  /** Each fighter once, however often it is named. */
  findAll(names: readonly string[]): Fighter[] {
    return [...new Set(names.map((name) => this.find(name)))];
  }

  who(fighter: Fighter): Who {
    return whoIs(this.state, fighter);
  }

  set(changes: Partial<FightState>): void {
    this.state = { ...this.state, ...changes };
  }

  put(fighter: Fighter): void {
    this.state.fighters[fighter.id] = fighter;
  }

  log(entry: Entry): void {
    this.#entries.push(entry);
  }

  toEvent(): FightEvent {
    const { state: before } = this.fight;
    return {
      round: before.round,
      entries: this.#entries,
      patch: patchBetween(before, { ...this.state, random: this.random.state() }),
    };
  }
}
