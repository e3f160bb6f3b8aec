import type { WebSocket } from "ws";
import type * as z from "zod/mini";
import { TABLE_LIMITS } from "../table/limits.js";
import { type RefusalReason, readJson, type ToGuest, type ToHost } from "../table/protocol.js";
import { allowance } from "./allowance.js";

/** Beats that a socket may leave unanswered, or let pass before its first message. */
const PATIENCE = 3;

interface Listener<Message> {
  readonly schema: z.ZodMiniType<Message>;
  readonly mostBytes: number;
  readonly rate: number;
  hear(message: Message, text: string): void;
  /** Called once, however the socket ends. */
  leave?(): void;
}

/** One socket, held to the limits. Nothing that it sends gets past here unchecked. */
export class Peer {
  readonly #socket: WebSocket;
  #read: ((data: Buffer) => void) | undefined;
  #leave: (() => void) | undefined;
  #hasSpoken = false;
  #silentBeats = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.on("message", (data: Buffer, isBinary) => {
      this.#hasSpoken = true;
      if (isBinary) this.turnAway("malformed");
      else this.#read?.(data);
    });
    // A browser answers a ping by itself, even for a tab whose timers it has stopped.
    socket.on("pong", () => {
      if (this.#hasSpoken) this.#silentBeats = 0;
    });
    socket.on("close", () => this.#end());
    socket.on("error", () => this.#end());
  }

  /** Takes the place of the listener before. */
  listen<Message>({ schema, mostBytes, rate, hear, leave }: Listener<Message>): void {
    const isAllowed = allowance(rate);
    this.#leave = leave;
    this.#read = (data) => {
      if (data.length > mostBytes) return this.turnAway("too-large");
      if (!isAllowed()) return this.turnAway("too-fast");
      const text = data.toString();
      const message = readJson(schema, text);
      return message === undefined ? this.turnAway("malformed") : hear(message, text);
    };
  }

  send(message: ToGuest | ToHost): void {
    if (this.#socket.bufferedAmount > TABLE_LIMITS.backlog) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  turnAway(reason: RefusalReason): void {
    this.send({ type: "refused", reason });
    this.#socket.close();
    this.#end();
  }

  /** A page can't see pings, so it is sent a sign of life of its own. */
  beat(): void {
    if (++this.#silentBeats > PATIENCE) {
      this.#socket.terminate();
      return;
    }
    this.#socket.ping();
    this.send({ type: "beat" });
  }

  #end(): void {
    const leave = this.#leave;
    this.#read = this.#leave = undefined;
    leave?.();
  }
}
