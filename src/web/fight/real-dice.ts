// Whose dice are real. A fight can say so for each side; until it does, the habit of this device holds.

import { type FightCommand, type Journal, listedFighters, perform } from "../../api/tracker.js";
import { preference } from "../storage/preferences.js";

const habit = preference("dice", ["rolled", "real", "players"]);

/** The commands that can stop for a person. */
const ASKING: ReadonlySet<string> = new Set(["act", "auto", "begin", "next", "turn", "damage", "heal", "rest"]);

export function sidesIn({ state }: Journal): string[] {
  return [...new Set(listedFighters(state).map(({ side }) => side))];
}

export function realSides(fight: Journal): string[] {
  const { realDice, party } = fight.state;
  const byHabit = (side: string): boolean => habit.value === "real" || (habit.value === "players" && side === party);
  return sidesIn(fight).filter((side) => realDice?.includes(side) ?? byHabit(side));
}

export function rollsRealDice(fight: Journal, who: number | undefined): boolean {
  return realSides(fight).includes(fight.state.fighters[who ?? -1]?.side ?? "");
}

/** Makes it the habit, where it can be one. Gives the command that tells the fight, if the habit isn't enough. */
export function chooseRealSides(fight: Journal, sides: readonly string[]): FightCommand | undefined {
  const { realDice, party } = fight.state;
  const isAll = sides.length === sidesIn(fight).length;
  if (sides.length === 0) habit.value = "rolled";
  else if (isAll) habit.value = "real";
  else if (sides.every((side) => side === party)) habit.value = "players";
  return realDice === undefined && (isAll || sides.length === 0) ? undefined : { do: "describe", realDice: sides };
}

/** The fight and the command, made to stop for choices and for the dice that are real. */
export function asking(fight: Journal, command: FightCommand): [Journal, FightCommand] {
  if (!ASKING.has(command.do)) return [fight, command];
  const usual = fight.state.realDice === undefined ? habit.value : undefined;
  const told = usual === "players" ? perform(fight, { do: "describe", realDice: realSides(fight) }) : fight;
  return [told, { ...command, ask: usual === "real" ? "all" : true } as FightCommand];
}
