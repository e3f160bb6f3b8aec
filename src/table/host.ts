import { type Game, renamedBetween } from "./game.js";
import { TABLE_LIMITS } from "./limits.js";
import type { Arrival, Dismissal, FromGuest, FromHost, ToHost, Told } from "./protocol.js";
import {
  type Seat,
  type Seating,
  seatOf,
  withCharacters,
  withNewSeat,
  withoutSeat,
  withRenamed,
  withSeatChanged,
} from "./seating.js";
import { newSecret } from "./secret.js";
import type { SeatView } from "./view.js";

/** Entries of the log that a guest is sent at first, and again each time that it asks for earlier ones. */
const LOG_PAGE = 40;
/** In characters, each of which may take three bytes, with room to spare for the envelope. */
const LONGEST_VIEW = TABLE_LIMITS.hostMessage / 4;

interface Guest {
  readonly id: number;
  /** Of its seat. Two tabs of one phone are two guests in one seat. */
  readonly key: string;
  language: string;
  logLength: number;
  /** The last view that it was sent, as JSON. */
  shown?: string;
}

export interface HostOutlets {
  send(message: FromHost): void;
  /** Called after any change, and before a guest hears of it: the moment to store the seating. */
  changed(): void;
}

/** The game master's end of a table. It seats the guests, and keeps each one's view up to date. */
export class Host {
  #seating: Seating;
  #game: Game | undefined;
  readonly #guests = new Map<number, Guest>();
  readonly #outlets: HostOutlets;

  constructor(seating: Seating, outlets: HostOutlets) {
    this.#seating = seating;
    this.#outlets = outlets;
  }

  get seating(): Seating {
    return this.#seating;
  }

  isPresent({ key }: Seat): boolean {
    return this.#guestsAt(key).length > 0;
  }

  show(game: Game | undefined): void {
    const renamed = renamedBetween(this.#game, game);
    this.#game = game;
    this.#update(renamed.size > 0 ? withRenamed(this.#seating, renamed) : this.#seating);
  }

  hear(message: ToHost): void {
    if (message.type === "arrived") this.#receive(message);
    else if (message.type === "said") this.#listen(message.guest, message.message);
    else if (message.type === "left" && this.#guests.delete(message.guest)) this.#outlets.changed();
  }

  give(key: string, characters: readonly string[]): void {
    this.#update(withCharacters(this.#seating, key, characters));
  }

  turnDown(key: string): void {
    this.#update(withSeatChanged(this.#seating, key, { asksFor: [] }));
    this.#tell(key, { type: "word", word: "not-let-in" });
  }

  /** The invitation is withdrawn too, or it would let them straight back in. */
  remove(key: string): void {
    for (const { id } of this.#guestsAt(key)) this.#dismiss(id, "removed");
    this.#update({ ...withoutSeat(this.#seating, key), invitation: newSecret() });
  }

  renewInvitation(): void {
    this.#update({ ...this.#seating, invitation: newSecret() });
  }

  close(): void {
    for (const id of this.#guests.keys()) this.#dismiss(id, "closed");
  }

  #receive({ guest: id, key, invitation, language }: Arrival): void {
    const seating = this.#withSeatFor(key, invitation);
    if (typeof seating === "string") {
      this.#dismiss(id, seating);
      return;
    }
    this.#guests.set(id, { id, key, language, logLength: LOG_PAGE });
    this.#update(seating);
  }

  #withSeatFor(key: string, invitation: string): Seating | Dismissal {
    if (seatOf(this.#seating, key)) return this.#seating;
    if (invitation !== this.#seating.invitation) return "not-invited";
    return withNewSeat(this.#seating, key, (seat) => this.isPresent(seat)) ?? "table-full";
  }

  #listen(id: number, message: FromGuest): void {
    const guest = this.#guests.get(id);
    if (!guest) return;
    switch (message.type) {
      case "ask-for":
        this.#noteRequest(guest.key, message);
        break;
      case "speak":
        guest.language = message.language;
        this.#refresh(guest);
        break;
      case "earlier-log":
        guest.logLength = Math.min(guest.logLength + LOG_PAGE, TABLE_LIMITS.logEntries);
        this.#refresh(guest);
        break;
    }
  }

  /** Giving characters up needs nobody's leave. */
  #noteRequest(key: string, { name, characters }: FromGuest & { type: "ask-for" }): void {
    const had = seatOf(this.#seating, key)?.plays ?? [];
    const wanted = [...new Set([...this.#characters(), ...had])].filter((each) => characters.includes(each));
    const asksFor = wanted.every((each) => had.includes(each)) ? [] : wanted;
    const plays = had.filter((each) => wanted.includes(each));
    this.#update(withSeatChanged(this.#seating, key, { name: name.replace(/\p{C}/gu, "").trim(), plays, asksFor }));
  }

  #characters(): string[] {
    return [...(this.#game?.characters.values() ?? [])].slice(0, TABLE_LIMITS.rows);
  }

  #update(seating: Seating): void {
    this.#seating = seating;
    this.#outlets.changed();
    for (const guest of this.#guests.values()) this.#refresh(guest);
  }

  #viewFor({ key, language, logLength }: Guest): SeatView | undefined {
    const { plays = [], asksFor = [] } = seatOf(this.#seating, key) ?? {};
    const fight = this.#game?.viewFor({ plays, language, logLength });
    if (this.#game && !fight) return undefined;
    const taken = new Set(this.#seating.seats.flatMap((seat) => (seat.key === key ? [] : seat.plays)));
    const characters = this.#characters().map((name) => ({ name, isTaken: taken.has(name) }));
    return { characters, plays, asksFor, fight };
  }

  /** A view that hasn't changed is not sent, so a secret event doesn't even show as traffic. */
  #refresh(guest: Guest): void {
    const view = this.#viewFor(guest);
    const shown = JSON.stringify(view);
    if (!view || shown === guest.shown) return;
    if (shown.length > LONGEST_VIEW) {
      this.#shortenLog(guest);
      return;
    }
    guest.shown = shown;
    this.#outlets.send({ type: "tell", guest: guest.id, message: { type: "view", view } });
  }

  #shortenLog(guest: Guest): void {
    if (guest.logLength === 0) return;
    guest.logLength = Math.floor(guest.logLength / 2);
    this.#refresh(guest);
  }

  #guestsAt(key: string): Guest[] {
    return [...this.#guests.values()].filter((guest) => guest.key === key);
  }

  #tell(key: string, message: Told): void {
    for (const { id } of this.#guestsAt(key)) this.#outlets.send({ type: "tell", guest: id, message });
  }

  #dismiss(id: number, reason: Dismissal): void {
    this.#guests.delete(id);
    this.#outlets.send({ type: "dismiss", guest: id, reason });
  }
}
