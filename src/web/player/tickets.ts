// What a player's browser stores: a change here is a change of its format.
import * as z from "zod/mini";
import { readJson } from "../../table/protocol.js";
import { newSecret, secretSchema } from "../../table/secret.js";
import { recall, remember } from "../storage/preferences.js";

const MOST_TICKETS = 20;

const ticketSchema = z.object({
  table: secretSchema,
  /** The key to the seat. Each table has its own, so no game master learns one that works at another's. */
  key: secretSchema,
  name: z.string(),
  isWatching: z.boolean(),
});

const ticketsSchema = z.object({ format: z.literal(1), tickets: z.array(ticketSchema) });

export type Ticket = z.infer<typeof ticketSchema>;

/** The newest first. */
function storedTickets(): Ticket[] {
  return readJson(ticketsSchema, recall("tickets"))?.tickets ?? [];
}

export function keepTicket(ticket: Ticket): Ticket {
  const tickets = [ticket, ...storedTickets().filter(({ table }) => table !== ticket.table)].slice(0, MOST_TICKETS);
  remember("tickets", JSON.stringify({ format: 1, tickets }));
  return ticket;
}

export function ticketFor(table: string): Ticket {
  const stored = storedTickets();
  const fresh = { table, key: newSecret(), name: stored[0]?.name ?? "", isWatching: false };
  return keepTicket(stored.find((ticket) => ticket.table === table) ?? fresh);
}
