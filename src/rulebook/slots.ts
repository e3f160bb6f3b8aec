import { readOneOf } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asDice, asValue } from "../formula/coerce.js";
import type { Scope } from "../formula/context.js";
import { type Expression, expression, type Inspection, NUMBER, type Type } from "../formula/expression.js";
import { foldFaces } from "../formula/folds.js";
import { GROUPS } from "../formula/frame.js";
import { placeOf, type Span } from "../formula/syntax.js";
import { refuse } from "../problem/problem.js";
import { readChoice, withEffects } from "./choices.js";
import { readFromHand } from "./decks.js";
import { once } from "./once.js";
import { stepReference, totalOf } from "./reads.js";
import { ATTACKER, type Formula, ROLES, type Slot, TARGET } from "./rulebook.js";
import { readSay, type Speaker } from "./say.js";
import { combatantAt, factOf, groupNames, type Names, readFormula, scopeOf } from "./scope.js";
import { ACTION_PLACEHOLDERS } from "./sentence.js";
import type { Definition, Workshop } from "./workshop.js";

type OpenSlot = { -readonly [Key in keyof Slot]: Slot[Key] } & { looks: Inspection[] };

function rollReference(slot: OpenSlot, at: Span): Expression {
  const { index, looks, expression: source } = slot;
  const total = totalOf(slot);
  const type: Type & { kind: "roll" } = {
    kind: "roll",
    draw: source.type.kind === "draw" ? source.type : undefined,
    total: () => (slot.deck ? foldFaces(type, "sum", at) : total),
    look: (look) => {
      if (slot.isShared) refuse("shared-roll-dice", { name: slot.name }, { place: placeOf(at) });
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
  /** The sheet behind each name of a combatant. */
  readonly #roles = new Map<string, number>([
    ...ROLES.map((role, sheet) => [role, sheet] as const),
    ["self", ATTACKER],
  ]);

  constructor(workshop: Workshop, own: readonly Definition[], more: Names = new Map()) {
    this.#workshop = workshop;
    const names: Names = new Map([...this.#roles].map(([role, sheet]) => [role, () => combatantAt(workshop, sheet)]));
    if (more.has("source")) this.#roles.set("source", TARGET);
    const implied = new Map([...groupNames(workshop, GROUPS), ["attempt", () => factOf("attempt")], ...more]);
    this.scope = scopeOf(workshop, names, true, implied);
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

  /** The choices that have been used, each after those that it reads. Their effects may bring in more. */
  choices(): Slot[] {
    for (const slot of this.slots) {
      const keys = this.#definitions.get(slot.name)?.choice;
      if (keys) slot.choice = withEffects(this.#workshop, slot, keys, this.scope);
    }
    return this.slots.filter(({ choice }) => choice);
  }

  /** Call it last: it checks what nothing has used, and reads the sentences, which may name their own step. */
  finish(own: readonly Definition[]): void {
    const { problems } = this.#workshop;
    for (const { name } of own) problems.attempt(() => this.#builders.get(name)?.());
    for (const slot of this.slots) {
      const say = this.#definitions.get(slot.name)?.keys.say;
      if (say) slot.say = problems.attempt(() => readSay(this.#workshop, slot.key, say, this));
    }
  }

  #build({ name, key, label, kind, body, isLabelled, keys, choice: question }: Definition): OpenSlot {
    const workshop = this.#workshop;
    const roleIn = (tree: Tree | undefined): number | undefined =>
      tree && this.#roles.get(readOneOf(tree, [...this.#roles.keys()]));
    const by = roleIn(keys.by) ?? ATTACKER;
    const { choice, ...formula }: Formula & Pick<Slot, "choice"> = question
      ? readChoice(workshop, by, question, this.scope)
      : readFormula(body, this.scope, kind === "step" ? asValue : asRoll, kind === "step");
    const { type } = formula.expression;
    const deck = type.kind === "draw" ? type.deck : undefined;
    const isShared = keys.each !== undefined && readOneOf(keys.each, ["attempt", "action"]) === "action";
    if (isShared && deck) refuse("shared-not-dice", { name }, { place: keys.each?.place });
    const fromHand = keys.fromHand && readFromHand(workshop, deck, keys.fromHand, this.scope);
    const manner = { by, isShared, fromHand, tells: roleIn(keys.tells), isLabelled };
    const slot: OpenSlot = {
      ...formula,
      ...manner,
      name,
      key,
      label,
      kind,
      deck,
      choice,
      looks: [],
      index: this.slots.length,
    };
    this.slots.push(slot);
    return slot;
  }
}
