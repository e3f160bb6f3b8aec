// Who sits at a table. The game master's browser stores this shape: a change here is a change of its format.
import * as z from "zod/mini";
import { TABLE_LIMITS } from "./limits.js";
import { actSchema } from "./question.js";
import { newSecret, secretSchema } from "./secret.js";

const seatSchema = z.object({
  /** Made by the player's device, and shown again each time that it comes back. */
  key: secretSchema,
  /** Tells apart those who gave no name. */
  number: z.int(),
  name: z.string(),
  /** Characters stand by name, which is what lasts from one fight to the next. A watcher has none. */
  plays: z.array(z.string()),
  asksFor: z.array(z.string()),
  /** An action that waits for approval. It holds while the seat's view, in that language, still reads as `seen`. */
  held: z.optional(z.object({ act: actSchema, language: z.string(), seen: z.string() })),
});

export const seatingSchema = z.object({
  format: z.literal(1),
  hostKey: secretSchema,
  /** Needed for a new seat, and not for coming back to one. */
  invitation: secretSchema,
  seats: z.array(seatSchema),
  needsApproval: z._default(z.boolean(), false),
});

export type Seat = Readonly<z.infer<typeof seatSchema>>;
export type Seating = Readonly<z.infer<typeof seatingSchema>>;

export function newSeating(): Seating {
  return { format: 1, hostKey: newSecret(), invitation: newSecret(), seats: [], needsApproval: false };
}

export function seatOf({ seats }: Seating, key: string): Seat | undefined {
  return seats.find((seat) => seat.key === key);
}

export function withoutSeat(seating: Seating, key: string): Seating {
  return { ...seating, seats: seating.seats.filter((seat) => seat.key !== key) };
}

/** At a full table, a watcher who has left makes room. `undefined` if there is none. */
export function withNewSeat(seating: Seating, key: string, isPresent: (seat: Seat) => boolean): Seating | undefined {
  if (seating.seats.length >= TABLE_LIMITS.seats) {
    const gone = seating.seats.find((seat) => seat.plays.length === 0 && !isPresent(seat));
    return gone && withNewSeat(withoutSeat(seating, gone.key), key, isPresent);
  }
  const number = 1 + Math.max(0, ...seating.seats.map((seat) => seat.number));
  return { ...seating, seats: [...seating.seats, { key, number, name: "", plays: [], asksFor: [] }] };
}

export function withSeatChanged(seating: Seating, key: string, changes: Partial<Seat>): Seating {
  return { ...seating, seats: seating.seats.map((seat) => (seat.key === key ? { ...seat, ...changes } : seat)) };
}

/** Settles the seat's request. A character has one player, so whoever had one of these loses it. */
export function withCharacters(seating: Seating, key: string, plays: readonly string[]): Seating {
  const seats = seating.seats.map((seat) => ({ ...seat, plays: seat.plays.filter((name) => !plays.includes(name)) }));
  return withSeatChanged({ ...seating, seats }, key, { plays: [...plays], asksFor: [] });
}

/** `renamed` gives each new name by the old one. */
export function withRenamed(seating: Seating, renamed: ReadonlyMap<string, string>): Seating {
  const rename = (names: readonly string[]): string[] => [...new Set(names.map((name) => renamed.get(name) ?? name))];
  const seats = seating.seats.map((seat) => ({ ...seat, plays: rename(seat.plays), asksFor: rename(seat.asksFor) }));
  return { ...seating, seats };
}
