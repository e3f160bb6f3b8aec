// All that a phone is ever shown. It comes as finished text in the seat's language, so a phone holds no rules.
// Combatants stand by name: a gap in their ids would give away a hidden one.
import * as z from "zod/mini";
import { cardSchema, questionSchema } from "./question.js";

const rowSchema = z.object({
  name: z.string(),
  side: z.string(),
  /** Numbers the sides from 0, the players' first. */
  sideNumber: z.int(),
  isCurrent: z.boolean(),
  isStanding: z.boolean(),
  badges: z.array(z.object({ text: z.string(), tone: z.enum(["plain", "harm", "brass"]) })),
  /** Only for the players' side. `share` runs from 0 to 1. */
  hp: z.optional(z.object({ now: z.string(), full: z.string(), share: z.number() })),
});

const logLineSchema = z.object({
  round: z.int(),
  headline: z.string(),
  reasons: z.array(z.string()),
  look: z.enum(["aside", "action", "hit"]),
});

const sheetSchema = z.object({
  name: z.string(),
  stats: z.array(z.object({ label: z.string(), value: z.string() })),
  hand: z.array(cardSchema),
});

const fightViewSchema = z.object({
  round: z.int(),
  /** Whose turn it is, or how the fight has ended. */
  headline: z.string(),
  rows: z.array(rowSchema),
  /** The newest first. */
  log: z.array(logLineSchema),
  /** How many lines at the head of the log came together, as those of a spell with several targets do. */
  latestLines: z.optional(z.int()),
  hasEarlierLog: z.boolean(),
  sheets: z.array(sheetSchema),
  question: z.optional(questionSchema),
});

export const seatViewSchema = z.object({
  /** The characters that can be asked for. */
  characters: z.array(z.object({ name: z.string(), isTaken: z.boolean() })),
  plays: z.array(z.string()),
  /** Asked for, and not yet granted or refused. */
  asksFor: z.array(z.string()),
  /** Its action waits for the game master's approval. */
  isHeld: z.boolean(),
  /** Absent while the game master has no fight open. */
  fight: z.optional(fightViewSchema),
});

export type RowView = z.infer<typeof rowSchema>;
export type LogLine = z.infer<typeof logLineSchema>;
export type SheetView = z.infer<typeof sheetSchema>;
export type FightView = z.infer<typeof fightViewSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
