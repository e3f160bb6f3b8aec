import * as z from "zod/mini";
import type { Plain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";

// Saved fights hold these shapes: a change here is a change of their format.

/** A union would build an issue for each type that doesn't fit, and a long fight has a million of these values. */
export const plainSchema = z.custom<Plain>(
  (value) => Number.isFinite(value) || typeof value === "string" || typeof value === "boolean",
);
export const statsSchema = z.record(z.string(), plainSchema);

const conditionSchema = z.object({
  name: z.string(),
  /** Absent for one that lasts until it is lifted. It ends in `round`, at the start or the end of a fighter's turn. */
  ends: z.optional(z.object({ round: z.int(), turnOf: z.int(), at: z.enum(["start", "end"]) })),
});

const fighterSchema = z.object({
  /** Never used again in the same fight, and ascending in the listed order. */
  id: z.int(),
  name: z.string(),
  side: z.string(),
  hidden: z.boolean(),
  notes: z.optional(z.string()),
  /** What was given, and everything that the fight can change. */
  stats: statsSchema,
  fullHp: plainSchema,
  weapons: z.array(z.object({ name: z.string(), stats: statsSchema })),
  wields: z.optional(z.string()),
  conditions: z.array(conditionSchema),
  initiative: z.optional(z.number()),
  /** A typed initiative is never rolled again. */
  isInitiativeTyped: z.optional(z.boolean()),
  /** How it stands in this round: one of the marks of `encounter/turns`. */
  mark: z.literal([0, 1, 2, 3]),
});

export const stateSchema = z.object({
  title: z.optional(z.string()),
  /** The players' side. What players are shown holds no numbers of any other. */
  party: z.optional(z.string()),
  rulings: statsSchema,
  /** By id. */
  fighters: z.record(z.string(), fighterSchema),
  nextId: z.int(),
  order: z.array(z.int()).check(z.maxLength(LIMITS.combatants)),
  /** An order that was set by hand holds until initiative is rolled again. */
  isOrderByHand: z.boolean(),
  round: z.int(),
  /** Whose turn it is. */
  current: z.optional(z.int()),
  /** Until something has happened in a round, a change of order also changes who begins it. */
  isRoundUnderWay: z.boolean(),
  random: z.array(z.int()),
});

export type Stats = z.infer<typeof statsSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Fighter = Readonly<z.infer<typeof fighterSchema>>;
export type FightState = Readonly<z.infer<typeof stateSchema>>;
