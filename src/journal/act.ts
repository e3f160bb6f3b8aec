import type { Random } from "../chance/random.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { allyAmong } from "../encounter/encounter.js";
import { playTurn } from "../encounter/play-turn.js";
import { refuse } from "../problem/problem.js";
import { valueAfter } from "../resolve/change.js";
import { traceOf } from "../resolve/explain.js";
import type { Played } from "../resolve/play.js";
import { findAction, type Scene } from "../resolve/scene.js";
import { withDefaults } from "../rulebook/given.js";
import { type Action, ROLES, type Role, TARGET } from "../rulebook/rulebook.js";
import { plainValues } from "../rulebook/sheet.js";
import { hasSimultaneousTurn } from "./clock.js";
import type { ActCommand } from "./commands.js";
import type { Draft } from "./draft.js";
import type { Attempt } from "./entry.js";
import { currentFighter, findFighter, listedFighters, type Moment, rulesOf } from "./fight.js";
import type { FightRules } from "./fighter.js";
import type { Fighter } from "./state.js";

export type Cast = readonly (Fighter | undefined)[];
type Circumstances = Pick<Attempt, "situation" | "overrides">;

/** An action that is about to be taken. Its scene, with the first target, also serves for odds and previews. */
export interface Staged extends Circumstances {
  readonly action: Action;
  readonly scene: Scene;
  readonly attacker: Fighter;
  readonly targets: readonly Fighter[];
  readonly ally?: Fighter;
}

/** Checks what was given for one action, and writes it as a saved fight holds it. */
export function readCircumstances(
  rules: FightRules,
  { situation, overrides }: Pick<ActCommand, "situation" | "overrides">,
): Circumstances {
  const stats = Object.entries(overrides ?? {}).map(
    ([role, given]) => [role, plainValues(rules.given(given ?? {}))] as const,
  );
  const changed = stats.filter(
    ([role, given]) => (role === "attacker" || role === "target") && Object.keys(given).length > 0,
  );
  return {
    situation: plainValues(rules.reader.readEntries("situation", entriesOf(treeOf(situation)))),
    overrides: changed.length > 0 ? Object.fromEntries(changed) : undefined,
  };
}

export function sceneOf(rules: FightRules, cast: Cast, { situation, overrides }: Circumstances): Scene {
  const { rulebook, rulings, reader } = rules;
  const sheets = ROLES.map(
    (role, index) => cast[index] && rules.sheet(rules.withOverrides(cast[index], overrides?.[role])),
  );
  const given = reader.readEntries("situation", entriesOf(treeOf(situation)));
  return { rulebook, rulings, sheets, situation: withDefaults(rulebook.situation, given) };
}

export function stage(moment: Moment, command: Omit<ActCommand, "do">): Staged {
  const { state, rulebook } = moment;
  const rules = rulesOf(moment);
  const attacker =
    command.attacker === undefined
      ? (currentFighter(state) ?? refuse("nobody-stands"))
      : findFighter(state, command.attacker);
  const targets = (command.targets ?? []).map((name) => findFighter(state, name));
  const ally =
    command.ally === null
      ? undefined
      : allyAmong(listedFighters(state), { attacker, targets, name: command.ally }, (other) => rules.isStanding(other));
  const circumstances = readCircumstances(rules, command);
  const scene = sceneOf(rules, [attacker, targets[0], ally], circumstances);
  return { ...circumstances, action: findAction(rulebook, command.action), scene, attacker, targets, ally };
}

export function castOf(draft: Draft, cast: Cast, { scene }: Played): Attempt["cast"] {
  const present = ROLES.flatMap((role, index): [Role, Attempt["cast"][Role]][] =>
    cast[index] && scene.sheets[index] ? [[role, draft.who(cast[index])]] : [],
  );
  return Object.fromEntries(present);
}

/** Without `random`, it stops at the first roll that wasn't typed. */
export function act(draft: Draft, command: ActCommand, random: Random | undefined): void {
  const { rules } = draft;
  const { action, scene, attacker, targets, ally, situation, overrides } = stage(draft, command);
  if (!rules.isStanding(attacker) && !hasSimultaneousTurn(draft, attacker))
    refuse("attacker-down", { name: attacker.name });
  const sheets = targets.map((target) => rules.sheet(rules.withOverrides(target, overrides?.target)));
  const { attempts, isCutShort } = playTurn({ action, scene, targets: sheets, typed: command.rolls }, random);
  for (const played of attempts) {
    const cast = [attacker, targets.find(({ name }) => name === played.scene.sheets[TARGET]?.name), ally];
    for (const change of played.changes) {
      const fighter = draft.state.fighters[(cast[change.effect.sheet] as Fighter).id] as Fighter;
      draft.put(rules.withStat(fighter, change.effect.field, valueAfter(rules.sheet(fighter), change)));
    }
    draft.log({ kind: "attempt", trace: traceOf(played), cast: castOf(draft, cast, played), situation, overrides });
  }
  if (isCutShort) draft.log({ kind: "cut-short", who: draft.who(attacker) });
  draft.set({ isRoundUnderWay: true });
}
