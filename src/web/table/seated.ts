import { signal } from "@preact/signals";
import { type FightCommand, type Journal, listedFighters } from "../../api/tracker.js";

/** The characters that have a seat, for as long as this tab runs the table. */
export const seated = signal<readonly string[]>([]);

/** Those whose dice a command leaves to their players. An action that is taken with one tap rolls its taker's own. */
export function diceOnPhones({ state }: Journal, command: FightCommand): number[] {
  const current = state.fighters[state.current ?? -1]?.name;
  const isTurnPlayed = command.do === "auto" && command.until !== "players";
  const taker = command.do === "act" ? (command.attacker ?? current) : isTurnPlayed ? current : undefined;
  const isAsked = (name: string): boolean => name !== taker && seated.peek().includes(name);
  return listedFighters(state)
    .filter(({ name, side, hidden }) => side === state.party && !hidden && isAsked(name))
    .map(({ id }) => id);
}
