import { Fight } from "../../src/api/fight.js";
import type { CombatantStatus } from "../../src/api/fight-status.js";
import type { FightCommand } from "../../src/journal/commands.js";

type Dice = Record<string, number | string | (number | string)[]>;

function typed(dice: Dice): [string, (number | string)[]][] {
  return Object.entries(dice).map(([name, faces]) => [name, [faces].flat()]);
}

/** A fight through the library, in which the combatants act in the listed order and every die that matters is typed. */
export class Table {
  readonly fight: Fight;

  constructor(rules: string, combatants: readonly object[], more: object = {}) {
    this.fight = Fight.start({ rules, combatants, ...more } as never, { seed: "1" });
  }

  /** Fixes the order by initiative, for combatants or for sides. */
  inOrder(...names: string[]): this {
    this.do({ do: "initiative", typed: Object.fromEntries(names.map((name, at) => [name, 20 - at])) });
    return this;
  }

  do(command: FightCommand): string {
    return this.fight.perform(command);
  }

  act(action: string, targets: string[], dice: Dice = {}, more: object = {}): string {
    return this.do({ do: "act", action, targets, rolls: typed(dice), ...more });
  }

  /** Passes the turn. The dice are for whatever the rules then do by themselves. */
  next(dice: Dice = {}): string {
    return this.do({ do: "next", rolls: typed(dice) });
  }

  damage(amount: number, ...who: string[]): string {
    return this.do({ do: "damage", who, amount });
  }

  get current(): string | undefined {
    return this.fight.status().current;
  }

  of(name: string): CombatantStatus {
    return this.fight.status().combatants.find((each) => each.name === name) as CombatantStatus;
  }

  conditions(name: string): string[] {
    return this.of(name).conditions.map((each) => each.name);
  }

  /** Those who have a condition, in the order of turns. */
  with(condition: string): string[] {
    const names = this.fight.status().combatants.map(({ name }) => name);
    return names.filter((name) => this.conditions(name).includes(condition));
  }
}
