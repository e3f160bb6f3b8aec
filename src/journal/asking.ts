// What the fight asks of one player, and what that player may know while answering.

import type { Dice } from "../chance/dice.js";
import { castOf } from "../combat/battlefield.js";
import { NOBODY } from "../combat/combat.js";
import { linesSoFar } from "../resolve/explain.js";
import { namesIn } from "../resolve/scene.js";
import type { Trace } from "../resolve/trace.js";
import { ROLES } from "../rulebook/rulebook.js";
import type { Stop } from "./drive.js";
import type { Journal } from "./fight.js";
import { initiativeDice, initiativeRolls } from "./initiative.js";
import { censorOf } from "./players-log.js";
import { Scribe } from "./scribe.js";

/** Before a fight begins, a player may give its initiative once, unless the game master has typed it. */
function isStillToGive({ events, state }: Journal, group: readonly number[]): boolean {
  const isGiven = events.some(
    ({ command, by }) => command?.do === "initiative" && by?.some((who) => group.includes(who)),
  );
  return !isGiven && !group.some((who) => state.fighters[who]?.isInitiativeTyped);
}

/** The rolls of initiative that are wanted of a seat, each under one of its own fighters. */
export function initiativeAskedOf(fight: Journal, seat: readonly number[], stop?: Stop): { who: number; dice: Dice }[] {
  if (!fight.state.isPreparing && stop?.kind !== "initiative") return [];
  const scribe = new Scribe(fight);
  return [...initiativeRolls(scribe)].flatMap(([roller, group]) => {
    const who = group.find((each) => seat.includes(each));
    const isWanted = stop?.kind === "initiative" ? stop.rollers.includes(roller) : isStillToGive(fight, group);
    const dice = who !== undefined && isWanted && initiativeDice(scribe, roller);
    return dice ? { who, dice } : [];
  });
}

/** An attempt that waits, as far as the players may know it. Cards from a hand lie face down until it is over. */
export function seenSoFar(
  fight: Journal,
  { activity, paused }: Stop & { kind: "attempt" },
): Pick<Trace, "names" | "lines"> {
  const scribe = new Scribe(fight);
  const { action, scene } = paused;
  const cast = castOf(scribe.battlefield, activity).flatMap((who, role) =>
    who === NOBODY ? [] : [[ROLES[role], scribe.who(who)]],
  );
  const hasHands = fight.state.piles !== undefined && action.slots.some(({ fromHand }) => fromHand);
  const trace: Trace = {
    ...{ action: action.name, outcome: "", lost: { attacker: 0, target: 0, ally: 0 }, fallen: [], values: {} },
    names: Object.fromEntries(namesIn(scene)),
    lines: hasHands ? [] : linesSoFar(paused),
  };
  const { names, lines } = censorOf(fight).trace(trace, Object.fromEntries(cast));
  return { names, lines };
}
