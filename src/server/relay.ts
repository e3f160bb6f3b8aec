import { createHash } from "node:crypto";
import { TABLE_LIMITS } from "../table/limits.js";
import {
  type Arrival,
  fromGuestSchema,
  fromHostSchema,
  type Opening,
  openingSchema,
  PROTOCOL,
  readJson,
  versionedSchema,
} from "../table/protocol.js";
import { SECRET_BYTES } from "../table/secret.js";
import { allowance } from "./allowance.js";
import type { Peer } from "./peer.js";

interface Table {
  host: Peer;
  readonly guests: Map<number, { readonly peer: Peer; readonly arrival: Arrival }>;
  readonly mayArrive: () => boolean;
  lastGuest: number;
}

const AS_GUEST = { mostBytes: TABLE_LIMITS.guestMessage, rate: TABLE_LIMITS.guestRate };
const AS_HOST = { mostBytes: TABLE_LIMITS.hostMessage, rate: TABLE_LIMITS.hostRate };

function tableNamedBy(hostKey: string): string {
  return createHash("sha256").update(hostKey).digest().subarray(0, SECRET_BYTES).toString("base64url");
}

/**
 * Passes messages between each host and its guests. A table lasts only while its host is connected, and all that
 * matters is kept by the host, so a restart loses nothing.
 */
export class Relay {
  readonly #tables = new Map<string, Table>();

  /** `addresses` are told to the peer if it turns out to be a host. */
  receive(peer: Peer, addresses: readonly string[]): void {
    peer.listen({
      ...AS_GUEST,
      schema: versionedSchema,
      hear: ({ protocol }, text) => {
        const opening = readJson(openingSchema, text);
        if (protocol !== PROTOCOL) peer.turnAway("other-version");
        else if (!opening) peer.turnAway("malformed");
        else if (opening.type === "host") this.#host(peer, tableNamedBy(opening.key), addresses);
        else this.#join(peer, opening);
      },
    });
  }

  /** A table has one host, and the newest has it. That is why two tabs can never both carry out a request. */
  #host(peer: Peer, id: string, addresses: readonly string[]): void {
    const open = this.#tables.get(id);
    if (!open && this.#tables.size >= TABLE_LIMITS.tables) {
      peer.turnAway("server-full");
      return;
    }
    const before = open?.host;
    const table: Table = open ?? {
      host: peer,
      guests: new Map(),
      mayArrive: allowance(TABLE_LIMITS.arrivalRate),
      lastGuest: 0,
    };
    table.host = peer;
    this.#tables.set(id, table);
    before?.turnAway("replaced");
    peer.listen({
      ...AS_HOST,
      schema: fromHostSchema,
      hear: (message) => {
        const guest = table.guests.get(message.guest)?.peer;
        if (message.type === "tell") guest?.send(message.message);
        else guest?.turnAway(message.reason);
      },
      leave: () => {
        if (table.host !== peer) return;
        this.#tables.delete(id);
        for (const guest of table.guests.values()) guest.peer.turnAway("no-host");
      },
    });
    peer.send({ type: "hosting", table: id, addresses: [...addresses] });
    for (const { arrival } of table.guests.values()) peer.send(arrival);
  }

  #join(peer: Peer, { table: id, invitation, key, language }: Opening & { type: "join" }): void {
    const table = this.#tables.get(id);
    if (!table) peer.turnAway("no-host");
    else if (table.guests.size >= TABLE_LIMITS.seats) peer.turnAway("table-full");
    else if (!table.mayArrive()) peer.turnAway("too-fast");
    else seat(table, peer, { type: "arrived", guest: ++table.lastGuest, invitation, key, language });
  }
}

/** A guest hears nothing until the host, who alone knows the invitation, has chosen to tell it something. */
function seat(table: Table, peer: Peer, arrival: Arrival): void {
  const { guest } = arrival;
  table.guests.set(guest, { peer, arrival });
  peer.listen({
    ...AS_GUEST,
    schema: fromGuestSchema,
    hear: (message) => {
      if (message.type === "speak") arrival.language = message.language;
      table.host.send({ type: "said", guest, message });
    },
    leave: () => {
      table.guests.delete(guest);
      table.host.send({ type: "left", guest });
    },
  });
  table.host.send(arrival);
}
