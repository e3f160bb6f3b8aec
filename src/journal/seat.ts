// What a player may do.

import { findNamed } from "../encounter/encounter.js";
import { refuse } from "../problem/problem.js";
import { initiativeAskedOf } from "./asking.js";
import type { FightCommand } from "./commands.js";
import { currentFighter, type Journal, listedFighters } from "./fight.js";

/** The command as the fight takes it from a player. It refuses all that is the game master's to do. */
export function seatsCommand(fight: Journal, command: FightCommand, seat: readonly number[]): FightCommand {
  const { state } = fight;
  const own = listedFighters(state).filter(({ id }) => seat.includes(id));
  const isOwnTurn = !state.isPreparing && !state.errand && own.some(({ id }) => id === state.current);
  if (own.length === 0) refuse("not-for-players");
  if (command.do === "answer") return command;
  if (command.do === "initiative") {
    const asked = initiativeAskedOf(fight, seat).map(({ who }) => state.fighters[who]?.name);
    const isAsked = command.typed && Object.keys(command.typed).every((name) => asked.includes(name));
    return isAsked ? command : refuse("not-for-players");
  }
  if (command.do === "roll") return { ...command, secret: false };
  if (command.do !== "act" && command.do !== "next" && command.do !== "wield") return refuse("not-for-players");
  if (!isOwnTurn) refuse("not-your-turn");
  const name = currentFighter(state)?.name as string;
  if (command.do !== "act" && command.do !== "wield") return { do: "next", ask: true };
  const actor = command.do === "wield" ? command.who : command.attacker;
  if (actor !== undefined && findNamed(own, actor).name !== name) refuse("not-your-turn");
  if (command.do === "wield") return command;
  const { action, targets, attempts, weapon, situation } = command;
  return { do: "act", action, targets, attempts, weapon, situation, ask: true };
}
