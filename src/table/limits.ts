/** The bounds of the live table. `docs/playing/live-table.md` states them. */
export const TABLE_LIMITS = {
  /** On one server. */
  tables: 500,
  sockets: 5_000,
  /** At one table, watchers included. It also bounds the devices that are connected to it. */
  seats: 24,
  /** Played from one seat. */
  characters: 20,
  playerName: 40,
  /** Bytes in one message. */
  guestMessage: 32_000,
  hostMessage: 1_000_000,
  /** Messages from one socket, and arrivals at one table, in `rateSeconds`. */
  guestRate: 50,
  hostRate: 10_000,
  arrivalRate: 120,
  rateSeconds: 10,
  /** Bytes that may wait for a socket that isn't reading. */
  backlog: 4_000_000,
  /** Combatants and entries of the log in one view. */
  rows: 300,
  logEntries: 400,
} as const;
