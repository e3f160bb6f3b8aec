// Format 1 to 2. A state of format 1 is one of format 2 as it stands. Its events lack their commands, which amending
// needs: those that it must play again are read from the log, and it applies the patch of any other.

import type { ActCommand, FightCommand } from "./commands.js";
import type { AttemptEntry } from "./entry.js";
import type { FightEvent } from "./fight.js";

function actOf(attempts: readonly AttemptEntry[], { trace, cast, situation, overrides }: AttemptEntry): ActCommand {
  const targets = [...new Set(attempts.flatMap((each) => each.cast.target?.name ?? []))];
  return {
    do: "act",
    attacker: cast.attacker?.name,
    action: trace.action,
    targets,
    ally: cast.ally?.name ?? null,
    situation,
    overrides,
  };
}

function commandOf({ round, entries }: FightEvent): FightCommand | undefined {
  const attempts = entries.filter((entry) => entry.kind === "attempt");
  const [attempt] = attempts;
  if (attempt) return attempt.amends === undefined ? actOf(attempts, attempt) : { do: "amend" };
  const shifts = entries.filter((entry) => "amount" in entry);
  const [shift] = shifts;
  if (shift) return { do: shift.kind, who: shifts.map(({ who }) => who.name), amount: String(shift.amount) };
  const kinds = new Set(entries.map(({ kind }) => kind));
  const passing = ["turn", "round", "condition-ends", ...(kinds.has("round") ? ["initiative"] : [])];
  return round > 0 && kinds.has("turn") && [...kinds].every((kind) => passing.includes(kind))
    ? { do: "next" }
    : undefined;
}

export function withCommand(event: FightEvent): FightEvent {
  const command = event.command ?? commandOf(event);
  return command ? { ...event, command } : event;
}
