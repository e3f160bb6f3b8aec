import { TABLE_LIMITS } from "./limits.js";
import type { Arrival, Told } from "./protocol.js";
import type { SeatQuestion } from "./question.js";
import { newSecret } from "./secret.js";
import type { SeatView } from "./view.js";

/** Entries of the log that a guest is sent at first, and again each time that it asks for earlier ones. */
const LOG_PAGE = 40;
/** In characters, each of which may take three bytes, with room to spare for the envelope. */
const LONGEST_VIEW = TABLE_LIMITS.hostMessage / 4;

/** One device at the table, as the host knows it. Two tabs of one phone are two guests in one seat. */
export class Guest {
  /** Of its seat. */
  readonly key: string;
  readonly tell: (message: Told) => void;
  language: string;
  logLength = LOG_PAGE;
  /** The last view that it was sent, as JSON, and the question in it. */
  #shown: { readonly text: string; readonly id: string; readonly question?: SeatQuestion } | undefined;

  constructor({ key, language }: Arrival, tell: (message: Told) => void) {
    this.key = key;
    this.language = language;
    this.tell = tell;
  }

  lengthenLog(): void {
    this.logLength = Math.min(this.logLength + LOG_PAGE, TABLE_LIMITS.logEntries);
  }

  /**
   * A view that hasn't changed is not sent, so a secret event doesn't even show as traffic.
   * Each one that is sent has an id that is never used again, not even when an undo brings the same view back.
   */
  show(makeView: () => SeatView | undefined): void {
    const view = makeView();
    const text = JSON.stringify(view);
    if (!view || text === this.#shown?.text) return;
    if (text.length <= LONGEST_VIEW) {
      this.#shown = { text, id: newSecret(), question: view.isHeld ? undefined : view.fight?.question };
      this.tell({ type: "view", id: this.#shown.id, view });
    } else if (this.logLength > 0) {
      this.logLength = Math.floor(this.logLength / 2);
      this.show(makeView);
    }
  }

  /** The question of that view, if it is still open. */
  questionIn(id: string): SeatQuestion | undefined {
    return this.#shown?.id === id ? this.#shown.question : undefined;
  }

  /** Its question has been answered. The next view is sent even if it looks the same. */
  closeQuestion(): void {
    this.#shown = undefined;
  }
}
