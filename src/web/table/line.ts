import ReconnectingSocket from "partysocket/ws";
import type * as z from "zod/mini";
import { BEAT, type Opening, readJson, SOCKET_PATH } from "../../table/protocol.js";

/** A socket that has been silent for this long is dead, though it may still look open. */
const LONGEST_SILENCE = 2.5 * BEAT;
/** On waking there is no time to be that patient. */
const LONGEST_NAP = 1.2 * BEAT;

interface LineEnds<In> {
  readonly schema: z.ZodMiniType<In>;
  /** Sent first, on every connection. */
  opening(): Opening;
  hear(message: In): void;
  /** The line is down, and is being tried again. */
  lose(): void;
}

/** A connection to the relay that comes back by itself. It queues nothing, so it never sends anything twice. */
export class RelayLine<In, Out> {
  readonly #socket: ReconnectingSocket;
  readonly #listening = new AbortController();
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #heardAt = Date.now();

  constructor({ schema, opening, hear, lose }: LineEnds<In>) {
    const address = new URL(SOCKET_PATH, location.href).href.replace(/^http/, "ws");
    const socket = new ReconnectingSocket(address, undefined, {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 500,
      maxReconnectionDelay: 3000,
      connectionTimeout: 2 * BEAT,
    });
    this.#socket = socket;
    const options = { signal: this.#listening.signal };
    const onOpen = (): void => {
      this.#noteLife();
      socket.send(JSON.stringify(opening()));
    };
    const onMessage = ({ data }: MessageEvent<string>): void => {
      this.#noteLife();
      const message = readJson(schema, data);
      if (message) hear(message);
    };
    const onClose = (): void => {
      clearTimeout(this.#watchdog);
      lose();
    };
    const onWaking = (): void => {
      if (!document.hidden && Date.now() - this.#heardAt > LONGEST_NAP) socket.reconnect();
    };
    socket.addEventListener("open", onOpen, options);
    socket.addEventListener("message", onMessage, options);
    socket.addEventListener("close", onClose, options);
    document.addEventListener("visibilitychange", onWaking, options);
    for (const change of ["online", "offline"]) addEventListener(change, () => socket.reconnect(), options);
  }

  send(message: Out): void {
    if (!this.#listening.signal.aborted) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    clearTimeout(this.#watchdog);
    this.#socket.close();
  }

  /** The timer of a tab in the background is late, never early, so it can't cut a line that is alive. */
  #noteLife(): void {
    this.#heardAt = Date.now();
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), LONGEST_SILENCE);
  }
}
