import type { SeatAnswer } from "./question.js";
import type { FightView } from "./view.js";

/** Who a view is for. */
export interface Reader {
  readonly plays: readonly string[];
  readonly language: string;
  /** How many entries of the log are wanted. */
  readonly logLength: number;
}

/** The fight on the table, as it stands at one moment. The host knows nothing else of it. */
export interface Game {
  /** The same at every moment of one fight. */
  readonly id: string;
  /** The names of those whom a player may play, by their ids in the fight. */
  readonly characters: ReadonlyMap<number, string>;
  /** `undefined` until the reader's language has been loaded. */
  viewFor(reader: Reader): FightView | undefined;
  /** False once the fight has moved on, even if the host has not been shown that yet. */
  isCurrent(): boolean;
  /** Answers the question in the reader's view. If the rules refuse, it gives their reason in the reader's words. */
  answer(reader: Reader, answer: SeatAnswer): string | undefined;
}

/** The new names of characters, by their old ones. */
export function renamedBetween(before: Game | undefined, after: Game | undefined): Map<string, string> {
  if (!before || before.id !== after?.id) return new Map();
  const names = [...before.characters].map(([id, name]) => [name, after.characters.get(id) ?? name] as const);
  return new Map(names.filter(([old, now]) => old !== now));
}
