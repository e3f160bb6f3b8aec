import { add, type Num, subtract } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import { treeOf } from "../document/tree.js";
import type { Value } from "../formula/value.js";
import { refuse } from "../problem/problem.js";
import { withinRange } from "../resolve/change.js";
import { rollsOf, traceOf } from "../resolve/explain.js";
import { play } from "../resolve/play.js";
import { findAction, findOutcome } from "../resolve/scene.js";
import type { ChangeLine, Trace } from "../resolve/trace.js";
import type { FieldGroup } from "../rulebook/given.js";
import { type Field, ROLES, type Role } from "../rulebook/rulebook.js";
import { readValue } from "../rulebook/values.js";
import { castOf, readCircumstances, sceneOf } from "./act.js";
import type { AmendCommand, Settings } from "./commands.js";
import type { Draft } from "./draft.js";
import type { Attempt } from "./entry.js";
import { type Fight, rulesOf } from "./fight.js";
import type { FightRules } from "./fighter.js";
import { patched } from "./patch.js";
import type { Fighter } from "./state.js";

function attemptIn(fight: Fight, event: number): Attempt | undefined {
  return fight.events[event]?.entries.findLast((entry) => entry.kind === "attempt");
}

/** The latest attempt, as amended so far, and the position of the event in which it was first made. */
export function lastAttempt(fight: Fight): { attempt: Attempt; madeAt: number } | undefined {
  const event = fight.events.findLastIndex((_, index) => attemptIn(fight, index));
  const attempt = attemptIn(fight, event);
  return attempt && { attempt, madeAt: attempt.amends ?? event };
}

/** What a trace did to one combatant, oldest first. */
function movesOf(rules: FightRules, trace: Trace, role: Role): { field: Field; before?: Value; after: Value }[] {
  const lines = trace.lines.filter((line): line is ChangeLine => line.kind === "change" && line.role === role);
  return lines.flatMap(({ key, before, after }) => {
    const field = rules.rulebook.stats.find((stat) => stat.key === key);
    if (!field) return [];
    return [
      {
        field,
        before: before === undefined ? undefined : readValue(field, treeOf(before)),
        after: readValue(field, treeOf(after)),
      },
    ];
  });
}

/** Numbers move by the difference, so that whatever has happened since is kept. */
function shifted(
  rules: FightRules,
  fighter: Fighter,
  field: Field,
  from: Value | undefined,
  to: Value | undefined,
): Fighter {
  const now = rules.sheet(fighter).values[field.index];
  if (field.type.kind !== "number" || now === undefined || from === undefined || to === undefined)
    return rules.withStat(fighter, field, to);
  return rules.withStat(fighter, field, withinRange(field, add(now as Num, subtract(to as Num, from as Num))));
}

function reverted(rules: FightRules, fighter: Fighter, trace: Trace, role: Role): Fighter {
  return movesOf(rules, trace, role).reduceRight(
    (changed, { field, before, after }) => shifted(rules, changed, field, after, before),
    fighter,
  );
}

function applied(rules: FightRules, fighter: Fighter, trace: Trace, role: Role): Fighter {
  return movesOf(rules, trace, role).reduce(
    (changed, { field, before, after }) => shifted(rules, changed, field, before, after),
    fighter,
  );
}

/** A new value replaces the old one of its field, however the field is written this time. */
function laidOver({ reader }: FightRules, group: FieldGroup, old: Settings = {}, given: Settings = {}): Settings {
  const replaced = new Set(Object.keys(given).map((name) => reader.find(group, name)?.name));
  return { ...Object.fromEntries(Object.entries(old).filter(([name]) => !replaced.has(name))), ...given };
}

/** Plays the last attempt again from where it started, and exchanges its old effects for the new ones. */
export function amend(draft: Draft, command: AmendCommand, random: Random | undefined): void {
  const { fight, rulebook } = draft;
  const { attempt, madeAt } = lastAttempt(fight) ?? refuse("nothing-to-amend");
  const then = patched(
    fight.start,
    fight.events.slice(0, madeAt + 1).map(({ patch }) => patch),
  );
  const rules = rulesOf({ ...fight, state: then });
  const first = attemptIn(fight, madeAt) ?? attempt;
  const cast = ROLES.map((role) => {
    const fighter = then.fighters[attempt.cast[role]?.id ?? -1];
    return fighter && reverted(rules, fighter, first.trace, role);
  });
  const statsOf = (role: "attacker" | "target"): Settings =>
    laidOver(rules, "stats", attempt.overrides?.[role], command.overrides?.[role]);
  const circumstances = readCircumstances(rules, {
    situation: laidOver(rules, "situation", attempt.situation, command.situation),
    overrides: { attacker: statsOf("attacker"), target: statsOf("target") },
  });
  const action = findAction(rulebook, attempt.trace.action);
  const verdict = command.outcome === undefined && attempt.trace.overruled ? attempt.trace.outcome : command.outcome;
  // A roll that one amendment had no use for is still on the table for the next.
  const versions = fight.events.slice(madeAt).flatMap((_, since) => attemptIn(fight, madeAt + since) ?? []);
  const chance = {
    random,
    typed: new Map(command.rolls),
    kept: new Map(versions.flatMap(({ trace }) => [...rollsOf(trace)])),
  };
  const played = play(
    action,
    sceneOf(rules, cast, circumstances),
    chance,
    verdict ? findOutcome(action, verdict) : undefined,
  );
  const trace = traceOf(played);
  ROLES.forEach((role, index) => {
    const now = draft.state.fighters[cast[index]?.id ?? -1];
    if (!now) return;
    // Shots belong to the weapon that was fired, even if another is in hand by now.
    const armed = reverted(draft.rules, { ...now, wields: cast[index]?.wields }, attempt.trace, role);
    draft.put({ ...applied(draft.rules, armed, trace, role), wields: now.wields });
  });
  draft.log({ kind: "attempt", trace, cast: castOf(draft, cast, played), ...circumstances, amends: madeAt });
}
