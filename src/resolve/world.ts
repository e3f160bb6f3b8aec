import { toPlain, type Value } from "../formula/value.js";
import { problemsOf } from "../problem/problem.js";
import type { Outcome } from "../rulebook/rulebook.js";
import { type Answers, givenAnswer } from "./choices.js";
import type { Layout, SlotLayout } from "./layout.js";
import { ActionFrame, Glimpse, Unrolled } from "./scene.js";

/** The slots that one branch of chance fills, and with what. */
export type Branch = readonly (readonly [number, Value | Glimpse])[];

/** What a choice's slot holds in a world that has come to it, and waits for its answer. */
export const ASKED = new Glimpse(0);

/** One way in which the rolls so far may have fallen. Evaluation stops with `Unrolled` where it needs another. */
export class World extends ActionFrame {
  readonly layout: Layout;
  /** The self-contained step that is being weighed, and so is opened up rather than waited for. */
  readonly #opened: number | undefined;
  /** The bits of the rolls that have been made. */
  #rolled = 0;
  chosen: Outcome | undefined;
  /** Answers to choices that stand in for the usual ones. */
  readonly answers: Answers | undefined;
  /** A choice that has no answer, and more than one option, stops evaluation as a roll does. */
  waitsForChoices: boolean;

  constructor(from: ActionFrame, layout: Layout, opened: number | undefined, answers?: Answers) {
    super(from.action, from, from.known.slice());
    this.layout = layout;
    this.#opened = opened;
    this.answers = answers;
    this.waitsForChoices = from instanceof World && from.waitsForChoices;
  }

  layoutOf(slot: number): SlotLayout {
    return this.layout.slots.get(slot) as SlotLayout;
  }

  after(branch: Branch): World {
    const next = new World(this, this.layout, this.#opened, this.answers);
    next.chosen = this.chosen;
    next.#rolled = this.#rolled;
    for (const [slot, value] of branch) {
      next.known[slot] = value;
      next.#rolled |= this.layoutOf(slot).rolls;
    }
    return next;
  }

  override step(slot: number): Value {
    const value = this.known[slot];
    if (value !== undefined) return value as Value;
    if (slot !== this.#opened && this.layoutOf(slot).isSelfContained) throw new Unrolled(slot);
    if (this.answers) this.known[slot] ??= givenAnswer(this.slotAt(slot), this, this.answers);
    const { choice, expression } = this.slotAt(slot);
    if (choice && this.waitsForChoices && this.known[slot] === undefined && choice.options(this).length > 1) {
      // At the table too, what the usual answer reads is rolled before the question is put.
      expression.run(this);
      throw new Unrolled(slot);
    }
    return super.step(slot);
  }

  /**
   * Names what can still matter to formulas that read `roots`. Worlds with the same key have the same future.
   * A step that can be computed now stands in for its rolls, which is what lets many worlds merge. `kept` gets what
   * the key is made of.
   */
  keyFor(roots: readonly number[], kept?: Map<number, Value | Glimpse>): string {
    const reached = new Set(roots);
    let key = "";
    for (const slot of reached) {
      const { rolls, reads } = this.layoutOf(slot);
      if (rolls === 0) continue;
      const value = this.known[slot] ?? ((rolls & ~this.#rolled) === 0 ? this.#computed(slot) : undefined);
      if (value === undefined) for (const read of reads) reached.add(read);
      else {
        key += `${slot}=${value instanceof Glimpse ? value : JSON.stringify(toPlain(value as Value))};`;
        kept?.set(slot, value as Value | Glimpse);
      }
    }
    return key;
  }

  /** A step that fails here may never be needed, so its problem waits until it is. */
  #computed(slot: number): Value | undefined {
    try {
      return this.slotAt(slot).kind === "step" ? this.step(slot) : undefined;
    } catch (error) {
      if (!(error instanceof Unrolled)) problemsOf(error);
      return undefined;
    }
  }
}
