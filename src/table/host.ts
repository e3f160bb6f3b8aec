import { type Game, renamedBetween } from "./game.js";
import { Guest } from "./guest.js";
import { TABLE_LIMITS } from "./limits.js";
import type { Arrival, Dismissal, FromGuest, FromHost, ToHost, Told } from "./protocol.js";
import { isOffered, type SeatAnswer, type SeatQuestion } from "./question.js";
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

/** How much of the log tells one moment from another, for an action that waits. */
const TELLING_ENTRIES = 3;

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

  /** What the seat is being asked, in the game master's language. */
  questionOf({ plays }: Seat, language: string): SeatQuestion | undefined {
    return plays.length > 0 ? this.#game?.viewFor({ plays, language, logLength: 0 })?.question : undefined;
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

  requireApproval(needsApproval: boolean): void {
    this.#update({ ...this.#seating, needsApproval });
  }

  approve(key: string): void {
    const seat = seatOf(this.#seating, key);
    if (!seat?.held || !this.#game?.isCurrent()) return;
    const { plays, held } = seat;
    // It is let go first, or the change that it makes would count as overtaking it.
    this.#seating = withSeatChanged(this.#seating, key, { held: undefined });
    const text = this.#game.answer({ plays, language: held.language, logLength: 0 }, held.act);
    if (text !== undefined) this.#release(key, { type: "problem", text });
  }

  disapprove(key: string): void {
    this.#release(key, { type: "word", word: "not-approved" });
  }

  /** The invitation is withdrawn too, or it would let them straight back in. */
  remove(key: string): void {
    for (const [id, guest] of this.#guests) if (guest.key === key) this.#dismiss(id, "removed");
    this.#update({ ...withoutSeat(this.#seating, key), invitation: newSecret() });
  }

  renewInvitation(): void {
    this.#update({ ...this.#seating, invitation: newSecret() });
  }

  close(): void {
    for (const id of this.#guests.keys()) this.#dismiss(id, "closed");
  }

  #receive(arrival: Arrival): void {
    const { guest: id, key, invitation } = arrival;
    const seating = this.#withSeatFor(key, invitation);
    if (typeof seating === "string") {
      this.#dismiss(id, seating);
      return;
    }
    this.#guests.set(id, new Guest(arrival, (message) => this.#outlets.send({ type: "tell", guest: id, message })));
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
      case "answer":
        this.#takeAnswer(guest, message.to, message.answer);
        break;
      case "take-back":
        this.#release(guest.key);
        break;
      case "speak":
        guest.language = message.language;
        this.#refresh(guest);
        break;
      case "earlier-log":
        guest.lengthenLog();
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

  #takeAnswer(guest: Guest, to: string, answer: SeatAnswer): void {
    const question = guest.questionIn(to);
    const { key, language } = guest;
    const { plays = [] } = seatOf(this.#seating, key) ?? {};
    if (!question || !this.#game?.isCurrent()) guest.tell({ type: "word", word: "too-late" });
    else if (!isOffered(question, answer)) guest.tell({ type: "word", word: "not-offered" });
    else if (answer.do === "act" && this.#seating.needsApproval) {
      const held = { act: answer, language, seen: this.#seenBy(plays, language) ?? "" };
      this.#update(withSeatChanged(this.#seating, key, { held }));
    } else {
      const text = this.#game.answer({ plays, language, logLength: 0 }, answer);
      if (text !== undefined) guest.tell({ type: "problem", text });
      else if (guest.questionIn(to)) guest.closeQuestion();
    }
  }

  #seenBy(plays: readonly string[], language: string): string | undefined {
    return JSON.stringify(this.#game?.viewFor({ plays, language, logLength: TELLING_ENTRIES }));
  }

  #isOvertaken({ plays, held }: Seat): boolean {
    return held !== undefined && (this.#seenBy(plays, held.language) ?? held.seen) !== held.seen;
  }

  /** The seat's action waits no longer. */
  #release(key: string, word?: Told): void {
    this.#update(withSeatChanged(this.#seating, key, { held: undefined }));
    if (word) this.#tell(key, word);
  }

  #characters(): string[] {
    return [...(this.#game?.characters.values() ?? [])].slice(0, TABLE_LIMITS.rows);
  }

  #update(seating: Seating): void {
    this.#seating = seating;
    const overtaken = seating.seats.find((seat) => this.#isOvertaken(seat));
    if (overtaken) {
      this.#release(overtaken.key, { type: "word", word: "too-late" });
      return;
    }
    this.#outlets.changed();
    for (const guest of this.#guests.values()) this.#refresh(guest);
  }

  #viewFor({ key, language, logLength }: Guest): SeatView | undefined {
    const { plays = [], asksFor = [], held } = seatOf(this.#seating, key) ?? {};
    const fight = this.#game?.viewFor({ plays, language, logLength });
    if (this.#game && !fight) return undefined;
    const taken = new Set(this.#seating.seats.flatMap((seat) => (seat.key === key ? [] : seat.plays)));
    const characters = this.#characters().map((name) => ({ name, isTaken: taken.has(name) }));
    return { characters, plays, asksFor, isHeld: held !== undefined, fight };
  }

  #refresh(guest: Guest): void {
    guest.show(() => this.#viewFor(guest));
  }

  #guestsAt(key: string): Guest[] {
    return [...this.#guests.values()].filter((guest) => guest.key === key);
  }

  #tell(key: string, message: Told): void {
    for (const guest of this.#guestsAt(key)) guest.tell(message);
  }

  #dismiss(id: number, reason: Dismissal): void {
    this.#guests.delete(id);
    this.#outlets.send({ type: "dismiss", guest: id, reason });
  }
}
