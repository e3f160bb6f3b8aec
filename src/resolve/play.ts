import type { Card } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import type { Rolled } from "../chance/roll.js";
import { look, type View } from "../chance/view.js";
import type { Look } from "../formula/expression.js";
import type { Frame, Seen } from "../formula/frame.js";
import type { Value } from "../formula/value.js";
import type { Action, Outcome, Slot } from "../rulebook/rulebook.js";
import { type Chance, ChanceSource, type Origin } from "./chance-source.js";
import { type Result, resultOf } from "./change.js";
import { ActionFrame, checkAble, type Scene } from "./scene.js";

export type MadeRoll = { readonly slot: Slot; readonly origin: Origin } & (
  | { readonly dice: Dice; readonly rolled: Rolled }
  | { readonly cards: readonly Card[] }
);

export interface Played extends Result {
  readonly action: Action;
  readonly scene: Scene;
  /** In the order in which they were made. */
  readonly rolls: readonly MadeRoll[];
  /** What was computed and rolled, by slot. */
  readonly known: ActionFrame["known"];
  /** What the dice gave, if the game master chose another outcome. */
  readonly overruled?: Outcome;
}

export function viewOf({ fold, variable, score }: Look, frame: Frame): View<Value> {
  return {
    fold,
    score: (item) => {
      variable.value = item;
      return score.run(frame) as number;
    },
  };
}

class PlayFrame extends ActionFrame {
  readonly rolls: MadeRoll[] = [];
  readonly #source: ChanceSource;

  constructor(action: Action, scene: Scene, chance: Chance) {
    super(action, scene);
    this.#source = new ChanceSource(action, chance);
  }

  override roll(index: number): Seen {
    this.known[index] ??= this.#make(this.slotAt(index));
    return this.known[index] as Seen;
  }

  #make(slot: Slot): Seen {
    const amount = slot.expression.run(this);
    const made: MadeRoll = slot.deck
      ? { slot, ...this.#source.cards(slot, slot.deck, amount as number) }
      : { slot, dice: amount as Dice, ...this.#source.dice(slot, amount as Dice) };
    this.rolls.push(made);
    return seenBy(this, made);
  }
}

/** What a roll shows to the formulas of one frame. */
export function seenBy(frame: Frame, made: MadeRoll): Seen {
  const items: readonly Value[] = "cards" in made ? made.cards : made.rolled.kept;
  const views: number[] = [];
  return {
    total: "cards" in made ? 0 : made.rolled.total,
    view: (index) => {
      views[index] ??= look(viewOf(made.slot.looks[index] as Look, frame), items);
      return views[index];
    },
  };
}

/** Resolves one attempt. Only the rolls that it needs are made. `verdict` is an outcome that the game master has chosen. */
export function play(action: Action, scene: Scene, chance: Chance, verdict?: Outcome): Played {
  checkAble(action, scene);
  const frame = new PlayFrame(action, scene, chance);
  const natural = frame.outcome();
  const { outcome, changes } = resultOf(verdict ?? natural, frame);
  const overruled = outcome === natural ? undefined : natural;
  return { action, scene, outcome, changes, rolls: frame.rolls, known: frame.known, overruled };
}
