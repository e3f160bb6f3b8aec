import { asDice, asValue } from "../formula/coerce.js";
import type { Scope } from "../formula/context.js";
import { type Expression, expression, type Look, NUMBER, type Type } from "../formula/expression.js";
import { foldFaces } from "../formula/folds.js";
import type { Span } from "../formula/syntax.js";
import { once } from "./once.js";
import { ATTACKER, ROLES, type Slot } from "./rulebook.js";
import { readSay, type Speaker } from "./say.js";
import { combatantAt, readFormula, scopeOf } from "./scope.js";
import { ACTION_PLACEHOLDERS } from "./sentence.js";
import type { Definition, Workshop } from "./workshop.js";

type OpenSlot = { -readonly [Key in keyof Slot]: Slot[Key] } & { looks: Look[] };

export function stepReference({ index, expression: { type, exists, depth, diceAt } }: Slot): Expression {
  return expression({
    type,
    shape: { kind: "step", slot: index },
    run: (frame) => frame.step(index),
    exists: exists && ((frame): boolean => frame.hasStep(index)),
    depth,
    diceAt,
  });
}

function rollReference(slot: OpenSlot, at: Span): Expression {
  const { index, looks, expression: source } = slot;
  const total = expression({
    type: NUMBER,
    shape: { kind: "roll", slot: index },
    run: (frame) => frame.roll(index).total,
    depth: source.depth,
  });
  const type: Type & { kind: "roll" } = {
    kind: "roll",
    draw: source.type.kind === "draw" ? source.type : undefined,
    total: () => (slot.deck ? foldFaces(type, "sum", at) : total),
    look: (look) => {
      const view = looks.push(look) - 1;
      const depth = Math.max(source.depth, look.score.depth);
      return expression({
        type: NUMBER,
        shape: { kind: "roll", slot: index, view },
        run: (frame) => frame.roll(index).view(view),
        depth,
      });
    },
  };
  return expression({ type, run: total.run });
}

function asRoll(given: Expression, at: Span): Expression {
  return given.type.kind === "draw" ? given : asDice(given, at);
}

/** The steps and rolls of one action. Each is compiled when it is first used, and the rulebook's formulas join them. */
export class SlotTable implements Speaker {
  readonly scope: Scope;
  readonly given = ACTION_PLACEHOLDERS;
  readonly slots: OpenSlot[] = [];
  readonly #workshop: Workshop;
  readonly #builders = new Map<string, (at?: Span) => OpenSlot>();
  readonly #definitions = new Map<string, Definition>();

  constructor(workshop: Workshop, own: readonly Definition[]) {
    this.#workshop = workshop;
    const names = new Map<string, (at: Span) => Expression>(
      ROLES.map((role, sheet) => [role, () => combatantAt(workshop, sheet)]),
    );
    names.set("self", () => combatantAt(workshop, ATTACKER));
    this.scope = scopeOf(workshop, names, true);
    for (const definition of [...own, ...workshop.formulas.values()]) {
      const { name } = definition;
      this.#definitions.set(name, definition);
      this.#builders.set(
        name,
        once(name, () => this.#build(definition)),
      );
      names.set(name, (at) => {
        const slot = this.use(name, at) as OpenSlot;
        return slot.kind === "step" ? stepReference(slot) : rollReference(slot, at);
      });
    }
  }

  names(): Iterable<string> {
    return this.#builders.keys();
  }

  use(name: string, at?: Span): Slot | undefined {
    const definition = this.#definitions.get(name);
    if (definition) this.#workshop.used.add(definition.at);
    return this.#builders.get(name)?.(at);
  }

  /** Call it last: it checks what nothing has used, and reads the sentences, which may name their own step. */
  finish(own: readonly Definition[]): void {
    const { problems } = this.#workshop;
    for (const { name } of own) problems.attempt(() => this.#builders.get(name)?.());
    for (const slot of this.slots) {
      const say = this.#definitions.get(slot.name)?.say;
      if (say) slot.say = problems.attempt(() => readSay(this.#workshop, slot.key, say, this));
    }
  }

  #build({ name, key, label, kind, body, isLabelled }: Definition): OpenSlot {
    const formula = readFormula(body, this.scope, kind === "step" ? asValue : asRoll, kind === "step");
    const { type } = formula.expression;
    const deck = type.kind === "draw" ? type.deck : undefined;
    const slot: OpenSlot = {
      ...formula,
      name,
      key,
      label,
      kind,
      isLabelled,
      deck,
      looks: [],
      index: this.slots.length,
    };
    this.slots.push(slot);
    return slot;
  }
}
