import { batch, type Signal, signal } from "@preact/signals";
import type { Invitation } from "../../table/invitation.js";
import { type FromGuest, PROTOCOL, type RefusalReason, type ToGuest, toGuestSchema } from "../../table/protocol.js";
import type { SeatAnswer } from "../../table/question.js";
import type { SeatView } from "../../table/view.js";
import { t, voice } from "../shell/voice.js";
import { RelayLine } from "../table/line.js";
import { toast } from "../ui/toast.js";
import { keepTicket, type Ticket, ticketFor } from "./tickets.js";

/** After these, trying again would not help. */
const FINAL: readonly RefusalReason[] = ["not-invited", "removed", "closed", "other-version"];

const WORDS = {
  "not-let-in": "player-not-let-in",
  "too-late": "player-too-late",
  "not-offered": "player-not-offered",
  "not-approved": "player-not-approved",
};

/** This device's stay at a table. */
export class Visit {
  /** The last one heard of. It stays in sight while the line is down. */
  readonly view = signal<SeatView>();
  readonly state = signal<"connecting" | "live" | "lost" | "ended">("connecting");
  /** Why it isn't live, if the other end has said. */
  readonly refusal = signal<RefusalReason>();
  /** An answer has gone, and nothing has come back yet. No other can be given meanwhile. */
  readonly isAnswering = signal(false);
  /** Why the rules refused the last answer. */
  readonly problem = signal<string>();
  readonly ticket: Signal<Ticket>;
  readonly #line: RelayLine<ToGuest, FromGuest>;
  #viewId = "";

  constructor({ table, invitation }: Invitation) {
    this.ticket = signal(ticketFor(table));
    const { key } = this.ticket.peek();
    this.#line = new RelayLine({
      schema: toGuestSchema,
      opening: () => ({ type: "join", protocol: PROTOCOL, table, invitation, key, language: voice.peek().language }),
      hear: (message) => batch(() => this.#hear(message)),
      lose: () => {
        this.state.value = "lost";
      },
    });
    voice.subscribe(({ language }) => this.send({ type: "speak", language }));
  }

  send(message: FromGuest): void {
    this.#line.send(message);
  }

  /** With no characters, it is to watch. */
  askFor(name: string, characters: readonly string[]): void {
    this.ticket.value = keepTicket({ ...this.ticket.peek(), name, isWatching: characters.length === 0 });
    this.send({ type: "ask-for", name, characters: [...characters] });
  }

  /** It is never sent again: after a break, the new view shows whether it arrived. */
  readonly answer = (answer: SeatAnswer): void => {
    if (this.isAnswering.peek() || this.state.peek() !== "live") return;
    this.isAnswering.value = true;
    this.problem.value = undefined;
    this.send({ type: "answer", to: this.#viewId, answer });
  };

  #hear(message: ToGuest): void {
    if (message.type === "beat") return;
    if (message.type === "refused") {
      this.#beRefused(message.reason);
      return;
    }
    if (message.type === "view") this.#see(message.id, message.view);
    else if (message.type === "word") toast(t(WORDS[message.word]), { tone: "danger" });
    else this.problem.value = message.text;
    this.isAnswering.value = false;
  }

  #see(id: string, view: SeatView): void {
    const wasCutOff = this.isAnswering.peek() && this.state.peek() === "lost";
    if (wasCutOff && JSON.stringify(view) === JSON.stringify(this.view.peek()))
      toast(t("player-answer-lost"), { tone: "danger" });
    this.#viewId = id;
    this.view.value = view;
    this.state.value = "live";
    this.refusal.value = this.problem.value = undefined;
  }

  #beRefused(reason: RefusalReason): void {
    this.refusal.value = reason;
    this.state.value = FINAL.includes(reason) ? "ended" : "lost";
    if (FINAL.includes(reason)) this.#line.close();
  }
}
