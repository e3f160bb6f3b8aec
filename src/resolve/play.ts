import type { Card } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import type { Random } from "../chance/random.js";
import type { Rolled } from "../chance/roll.js";
import { look, type View } from "../chance/view.js";
import type { Inspection } from "../formula/expression.js";
import type { Frame, Seen } from "../formula/frame.js";
import { toPlain, type Value } from "../formula/value.js";
import type { Action, Answer, Choice, Outcome, Slot } from "../rulebook/rulebook.js";
import {
  type Chance,
  ChanceSource,
  type Items,
  type KeptRolls,
  type Origin,
  Waiting,
  type Wanted,
} from "./chance-source.js";
import { type Result, resultOf } from "./change.js";
import { givenAnswer } from "./choices.js";
import { ActionFrame, checkAble, type Scene } from "./scene.js";

export type MadeRoll = { readonly slot: Slot; readonly origin: Origin } & (
  | { readonly dice: Dice; readonly rolled: Rolled }
  | { readonly cards: readonly Card[] }
);

export interface MadeChoice {
  readonly slot: Slot;
  readonly answer: Answer;
  /** Nobody gave the answer. */
  readonly isUsual: boolean;
  /** How many rolls had been made when it was put. */
  readonly after: number;
}

/** An attempt as far as it has got. */
export interface Progress {
  readonly action: Action;
  readonly scene: Scene;
  /** In the order in which they were made. */
  readonly rolls: readonly MadeRoll[];
  /** Those that were offered. */
  readonly choices: readonly MadeChoice[];
  /** What was computed and rolled, by slot. */
  readonly known: ActionFrame["known"];
}

export interface Played extends Progress, Result {
  /** What the dice gave, if the game master chose another outcome. */
  readonly overruled?: Outcome;
}

export interface Paused extends Progress {
  readonly wanted: Wanted;
}

export function viewOf({ fold, variable, score }: Inspection, frame: Frame): View<Value> {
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
  readonly choices: MadeChoice[] = [];
  readonly #chance: Chance;
  readonly #source: ChanceSource;

  constructor(action: Action, scene: Scene, chance: Chance) {
    super(action, scene);
    this.#chance = chance;
    this.#source = new ChanceSource(action, chance);
  }

  override roll(index: number): Seen {
    this.known[index] ??= this.#make(this.slotAt(index));
    return this.known[index] as Seen;
  }

  override step(index: number): Value {
    const slot = this.slotAt(index);
    if (slot.choice) this.known[index] ??= this.#put(slot, slot.choice);
    return super.step(index);
  }

  #put(slot: Slot, choice: Choice): Answer {
    const { answers, asks } = this.#chance;
    const options = choice.options(this);
    const usual = slot.expression.run(this) as Answer;
    if (options.length === 0) return usual;
    const given = answers && givenAnswer(slot, this, answers);
    if (given === undefined && options.length > 1 && asks?.(slot, "choice"))
      throw new Waiting({ kind: "choice", slot, given: [], options, usual });
    this.choices.push({ slot, answer: given ?? usual, isUsual: given === undefined, after: this.rolls.length });
    return given ?? usual;
  }

  #make(slot: Slot): Seen {
    const made = this.#throw(slot);
    this.rolls.push(made);
    return seenBy(this, made);
  }

  #throw(slot: Slot): MadeRoll {
    const picked = this.#source.picked(slot, this);
    if (picked) return { slot, ...picked };
    const amount = slot.expression.run(this);
    return slot.deck
      ? { slot, ...this.#source.cards(slot, slot.deck, amount as number) }
      : { slot, dice: amount as Dice, ...this.#source.dice(slot, amount as Dice) };
  }
}

/** What a roll shows to the formulas of one frame. */
export function seenBy(frame: Frame, made: MadeRoll): Seen {
  const items: readonly Value[] = "cards" in made ? made.cards : made.rolled.kept;
  const views: number[] = [];
  return {
    total: "cards" in made ? 0 : made.rolled.total,
    view: (index) => {
      views[index] ??= look(viewOf(made.slot.looks[index] as Inspection, frame), items);
      return views[index];
    },
  };
}

/**
 * Resolves one attempt, or as much of it as needs nothing from a person. Only the rolls that it needs are made.
 * `verdict` is an outcome that the game master has chosen.
 */
export function playOrPause(action: Action, scene: Scene, chance: Chance, verdict?: Outcome): Played | Paused {
  checkAble(action, scene);
  const frame = new PlayFrame(action, scene, chance);
  const { rolls, choices, known } = frame;
  try {
    const natural = frame.outcome();
    const { outcome, changes, carried } = resultOf(verdict ?? natural, frame);
    const overruled = outcome === natural ? undefined : natural;
    return { action, scene, rolls, choices, known, outcome, changes, carried, overruled };
  } catch (stop) {
    if (stop instanceof Waiting) return { action, scene, rolls, choices, known, wanted: stop.wanted };
    throw stop;
  }
}

/** Resolves one attempt where there is nobody to ask. */
export function play(action: Action, scene: Scene, chance: Omit<Chance, "asks"> & { readonly random: Random }): Played {
  return playOrPause(action, scene, chance) as Played;
}

function itemsOfRoll(made: MadeRoll): Items {
  if ("cards" in made) return made.cards.map(({ name }) => name);
  const { dice, total } = made.rolled;
  return dice.length > 0 || made.dice.kind === "constant" ? dice.map(({ face }) => face) : [`=${toPlain(total)}`];
}

/** The dice and cards of an attempt, to try it again with them. */
export function keptRolls({ rolls }: Pick<Progress, "rolls">): KeptRolls {
  return new Map(rolls.map((made) => [made.slot.name, { items: itemsOfRoll(made), origin: made.origin }]));
}
