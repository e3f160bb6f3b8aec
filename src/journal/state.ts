import * as z from "zod/mini";
import type { Num } from "../chance/number.js";
import { STAGES } from "../combat/combat.js";
import type { Plain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { ROLES } from "../rulebook/rulebook.js";

// Saved fights hold these shapes: a change here is a change of their format.

/** A union would build an issue for each type that doesn't fit, and a long fight has a million of these values. */
export const plainSchema = z.custom<Plain>(
  (value) => Number.isFinite(value) || typeof value === "string" || typeof value === "boolean",
);
export const statsSchema = z.record(z.string(), plainSchema);

const [text, whole, maybe] = [z.string(), z.int(), z.optional];
const [ids, texts, flag] = [z.array(whole), z.array(text), z.optional(z.boolean())];

const conditionSchema = z.object({
  name: text,
  /** Absent for one that lasts until it is lifted. It ends in `round`, at the start or the end of a fighter's turn. */
  ends: maybe(z.object({ round: whole, turnOf: whole, at: z.enum(["start", "end"]), isNew: maybe(z.literal(true)) })),
  remembers: maybe(statsSchema),
});

const fighterSchema = z.object({
  /** Never used again in the same fight, and ascending in the listed order. */
  id: whole,
  name: text,
  side: text,
  hidden: z.boolean(),
  notes: maybe(text),
  /** What was given, and everything that the fight can change. */
  stats: statsSchema,
  fullHp: plainSchema,
  full: maybe(statsSchema),
  weapons: z.array(z.object({ name: text, stats: statsSchema })),
  wields: maybe(text),
  conditions: z.array(conditionSchema),
  initiative: maybe(z.number()),
  /** A typed initiative is never rolled again. */
  isInitiativeTyped: flag,
  /** How it stands in this round: one of the marks of `combat/order`. */
  mark: z.literal([0, 1, 2, 3, 4]),
});

const num: z.ZodMiniType<Num> = z.union([z.number(), z.object({ numerator: whole, denominator: whole })]);
const adjustment = { kind: z.literal("adjustment"), who: whole };

const taskSchema = z.union([
  z.object({
    kind: z.literal("activity"),
    ...{ action: whole, attacker: whole, helpers: ids, line: whole, isDying: z.boolean(), amount: num },
    ...{ felled: z.boolean(), phase: z.enum(["new", "aiming", "aimed", "ready", "made"]), targets: ids },
    ...{ target: whole, ally: whole, position: whole, time: whole, made: whole, fallen: whole },
    carried: maybe(z.record(text, num)),
  }),
  z.object({
    kind: z.literal("aftermath"),
    ...{ who: whole, source: whole, hadFallen: z.boolean(), lost: num, regained: num, gained: texts },
    mishap: maybe(z.enum(["rest", "fightEnd"])),
  }),
  z.object({ ...adjustment, do: z.literal("age") }),
  z.object({ ...adjustment, do: z.literal("lose"), names: texts }),
  z.object({ ...adjustment, do: z.literal("wield"), weapon: text }),
  z.object({
    ...adjustment,
    do: z.literal("time"),
    source: maybe(text),
    hasSourceActed: z.boolean(),
    hasActed: z.boolean(),
  }),
]);

/** The part of `Combat` that the rest of the state doesn't hold. */
const turnSchema = z.object({
  stage: z.enum(STAGES),
  ...{ mayAct: z.boolean(), isDying: z.boolean(), left: ids, joined: ids, opened: ids, chosen: whole },
  agenda: z.array(taskSchema),
});

const items = z.array(z.union([z.number(), text]));
const answers = z.array(z.tuple([text, z.union([z.boolean(), text])]));
export const overridesSchema = z.partialRecord(z.enum(ROLES), statsSchema);

/** A command that is being carried out, as far as the machine needs to know it. It is saved while a question waits. */
const errandSchema = z.object({
  ask: maybe(z.union([z.boolean(), z.literal("all")])),
  /** Fighters whose dice are asked for, whatever their side. */
  diceOf: maybe(ids),
  /** The tactic plays the present turn, or all turns up to the next of a player. */
  auto: maybe(z.enum(["turn", "players"])),
  /** The action that the game master chose, and what was given for it. */
  action: maybe(whole),
  targets: maybe(ids),
  attempts: maybe(whole),
  situation: maybe(statsSchema),
  overrides: maybe(overridesSchema),
  choices: maybe(answers),
  /** Real dice and cards that no attempt has used yet. */
  rolls: maybe(z.array(z.tuple([text, items]))),
  /** Of the attempt under way: what was rolled and answered before it stopped, and the rolls that need not be asked for. */
  kept: maybe(z.array(z.tuple([text, z.object({ items, origin: z.enum(["typed", "rolled"]) })]))),
  answers: maybe(answers),
  unasked: maybe(texts),
  /** The initiative that has been given for this round, by fighter. `null` is to be rolled. */
  scores: maybe(z.array(z.tuple([whole, z.nullable(z.number())]))),
});

export const stateSchema = z.object({
  title: maybe(text),
  /** The players' side. What players are shown holds no numbers of any other. */
  party: maybe(text),
  /** The texts of the rulebook that has taken the place of the first one, and of those that it extends. */
  rules: maybe(texts),
  rulings: statsSchema,
  /** The sides whose dice are real. */
  realDice: maybe(texts),
  /** By id. */
  fighters: z.record(text, fighterSchema),
  nextId: whole,
  order: ids.check(z.maxLength(LIMITS.combatants)),
  /** An order that was set by hand holds until initiative is rolled again. */
  isOrderByHand: z.boolean(),
  round: whole,
  /** Whose turn it is, or in a fight that hasn't begun, will be first. */
  current: maybe(whole),
  /** The fight hasn't begun: no rule has run, and the players are told nothing. */
  isPreparing: flag,
  /** Until something has happened in a round, a change of order also changes who begins it. */
  isRoundUnderWay: z.boolean(),
  /** Absent in format 1, where a turn had no parts. */
  turn: maybe(turnSchema),
  /** Present while a question waits. */
  errand: maybe(errandSchema),
  /** A deck's name with its hands, by the fighter's id or `SHARED_HAND`, and its discards. */
  piles: maybe(z.array(z.tuple([text, z.object({ hands: z.record(text, texts), discards: texts })]))),
  random: ids,
});

export type StoredStats = z.infer<typeof statsSchema>;
export type Errand = z.infer<typeof errandSchema>;
/** A combatant as a fight stores it, with its place in the round. */
export type Fighter = Readonly<z.infer<typeof fighterSchema>>;
export type FightState = Readonly<z.infer<typeof stateSchema>>;
