import { BINARY, type Num } from "../../chance/number.js";
import { scalar, treeOf } from "../../document/tree.js";
import { type CarriedRules, rulebookFrom } from "../../encounter/carried-rules.js";
import { type Combatant, type Encounter, type HeldCondition, nearestAlly, sheetOf } from "../../encounter/encounter.js";
import { type ConditionData, readHeldCondition } from "../../encounter/held-conditions.js";
import { isAveraged } from "../../forecast/left-out.js";
import type { SweepBase } from "../../forecast/sweep.js";
import type { Sheet } from "../../formula/frame.js";
import type { Value, Values } from "../../formula/value.js";
import { foldName } from "../../problem/names.js";
import { inContext, unlessRefused } from "../../problem/problem.js";
import type { Duellists } from "../../report/duel.js";
import { findAction, type Scene } from "../../resolve/scene.js";
import { type FieldGroup, FieldReader, type Given, withDefaults } from "../../rulebook/given.js";
import { readHitPoints } from "../../rulebook/hit-points.js";
import { type Action, ALLY } from "../../rulebook/parts/action.js";
import type { Field } from "../../rulebook/parts/field.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { stands } from "../../rulebook/sheet.js";
import { involvesAlly } from "./terms.js";

/** Values as they were typed, by the name of their field. They need not be valid. A blank one has its default. */
export type Texts = Readonly<Record<string, string>>;

interface MemberWeapon {
  readonly name: string;
  readonly stats: Texts;
  /** The edits that were made while it was in hand. They wait here until it is again. */
  readonly edits?: Texts;
}

/** A combatant whose stats can be changed, and put back. */
export interface Member {
  readonly name: string;
  readonly side: string;
  readonly stats: Texts;
  readonly weapons: readonly MemberWeapon[];
  readonly wields?: string;
  /** They stand over its own stats and its weapon's. */
  readonly edits: Texts;
  /** Its hit points when unhurt, if it came with others. */
  readonly fullHp?: string;
  readonly conditions?: readonly ConditionData[];
  /** The players don't know that it is there. */
  readonly hidden?: boolean;
}

/** Who attacks whom, among whom, and by what rules. It is plain data, so it can be stored or posted to a worker. */
export interface Lineup {
  readonly rules: CarriedRules;
  readonly cast: readonly Member[];
  /** The name of the players' side. */
  readonly party?: string;
  /** Two different positions in the cast. */
  readonly attacker: number;
  readonly target: number;
  readonly action?: string;
  /** The odds are of the whole action, and not of its first attempt. */
  readonly isWhole?: boolean;
  readonly situation: Texts;
  readonly rulings: Texts;
}

export interface StagedLineup extends SweepBase {
  readonly action: Action;
  readonly scene: Scene;
  /** The combatants of the scene's sheets. */
  readonly cast: readonly (Combatant | undefined)[];
}

export function uneditedTexts({ stats, weapons, wields }: Member): Texts {
  return { ...stats, ...weapons.find(({ name }) => name === wields)?.stats };
}

export function currentTexts(member: Member): Texts {
  return { ...uneditedTexts(member), ...member.edits };
}

/** One whose name was cleared goes by its number. */
export function nameAt({ cast }: Lineup, position: number): string {
  return cast[position]?.name.trim() || `#${position + 1}`;
}

export function duellistsOf(lineup: Lineup): Duellists {
  return { attacker: nameAt(lineup, lineup.attacker), target: nameAt(lineup, lineup.target) };
}

/** One that names no side is a side of its own. */
function typedSideAt(lineup: Lineup, position: number): string {
  return lineup.cast[position]?.side.trim() || nameAt(lineup, position);
}

/** Each member's side. As in an encounter, a side is the same whatever its case, and its first spelling stands. */
export function sidesOf(lineup: Lineup): string[] {
  const spellings = new Map<string, string>();
  return lineup.cast.map((_, position) => {
    const side = typedSideAt(lineup, position);
    if (!spellings.has(foldName(side))) spellings.set(foldName(side), side);
    return spellings.get(foldName(side)) ?? side;
  });
}

/** The players' side, or the first one if nobody is on that. */
export function partyOf(lineup: Lineup): string {
  const sides = sidesOf(lineup);
  return sides.find((side) => foldName(side) === foldName(lineup.party ?? "")) ?? sides[0] ?? "";
}

function givenIn(rulebook: Rulebook, group: FieldGroup, texts: Texts): Given {
  const reader = new FieldReader(rulebook);
  const given = new Map<Field, Value>();
  for (const field of rulebook[group]) {
    const text = Object.hasOwn(texts, field.name) ? texts[field.name]?.trim() : undefined;
    // The bonus of a `3+1` wins over what its own field holds.
    for (const [read, value] of text ? reader.read(field, scalar(text)) : []) {
      if (read !== field || !given.has(field)) given.set(read, value);
    }
  }
  return given;
}

export function settingsOf(lineup: Lineup, group: "situation" | "rulings"): Values {
  const rulebook = rulebookFrom(lineup.rules);
  return withDefaults(rulebook[group], givenIn(rulebook, group, lineup[group]));
}

/** Under another version of the rules, one may no longer be readable. */
export function conditionsOf(rulebook: Rulebook, { conditions = [] }: Member): HeldCondition[] {
  return conditions.flatMap(
    (data) => unlessRefused(() => readHeldCondition(new FieldReader(rulebook), treeOf(data))) ?? [],
  );
}

/** Hit points that are typed over those of someone unhurt, or above the full ones, are its full ones too. */
function fullHpOf(rulebook: Rulebook, member: Member, stats: Given): Num | undefined {
  const { hp } = rulebook;
  if (member.fullHp === undefined || member.fullHp === uneditedTexts(member)[hp.name]) return undefined;
  const full = unlessRefused(
    () => givenIn(rulebook, "stats", { [hp.name]: member.fullHp ?? "" }).get(hp) as Num | undefined,
  );
  return full === undefined ? undefined : BINARY.max(full, (stats.get(hp) ?? full) as Num);
}

/** The dice that stand for its hit points. It must have stats that can be read. */
function dueHpOf(rulebook: Rulebook, member: Member): Pick<Combatant, "hpRoll"> {
  const text = currentTexts(member)[rulebook.hp.name]?.trim();
  const hpRoll = text ? readHitPoints(rulebook.hp, scalar(text)).roll : undefined;
  return hpRoll?.isDue ? { hpRoll } : {};
}

function combatantAt(rulebook: Rulebook, lineup: Lineup, position: number): Combatant {
  const name = nameAt(lineup, position);
  const member = lineup.cast[position] as Member;
  const stats = inContext({ within: name }, () => givenIn(rulebook, "stats", currentTexts(member)));
  const [fullHp, conditions] = [fullHpOf(rulebook, member, stats), conditionsOf(rulebook, member)];
  const due = fullHp === undefined && dueHpOf(rulebook, member);
  return { name, side: typedSideAt(lineup, position), stats, fullHp, ...due, conditions, weapons: [], hidden: false };
}

/** With all its weapons, each as it would be if it were taken in hand. One attack needs only the one that is. */
export function armedAt(rulebook: Rulebook, lineup: Lineup, position: number): Combatant {
  const combatant = combatantAt(rulebook, lineup, position);
  const { stats, weapons, wields, edits } = lineup.cast[position] as Member;
  const read = (texts: Texts): Given => inContext({ within: combatant.name }, () => givenIn(rulebook, "stats", texts));
  const editsOf = (ofWeapon: boolean): Texts =>
    Object.fromEntries(
      Object.entries(edits).filter(([name]) => weapons.some((each) => Object.hasOwn(each.stats, name)) === ofWeapon),
    );
  return {
    ...combatant,
    stats: read({ ...stats, ...(wields === undefined ? edits : editsOf(false)) }),
    weapons: weapons.map((weapon) => ({
      name: weapon.name,
      stats: read({ ...weapon.stats, ...(weapon.name === wields ? editsOf(true) : weapon.edits) }),
    })),
    wields,
  };
}

export function encounterOf(lineup: Lineup): Encounter {
  const rulebook = rulebookFrom(lineup.rules);
  const combatants = sidesOf(lineup).map((side, position) => ({ ...armedAt(rulebook, lineup, position), side }));
  return { rulebook, rulings: settingsOf(lineup, "rulings"), party: partyOf(lineup), combatants };
}

/** One whose stats can't be read is taken to stand. */
export function hasFallenAt(lineup: Lineup, position: number): boolean {
  const rulebook = rulebookFrom(lineup.rules);
  const isDown = (): boolean => {
    const rulings = settingsOf(lineup, "rulings");
    return !stands(rulebook, sheetOf({ rulebook, rulings }, combatantAt(rulebook, lineup, position)), rulings);
  };
  return unlessRefused(isDown) ?? false;
}

/** The names of those among `positions` whom exact odds take at the average of what they would roll. */
export function averagedAmong(lineup: Lineup, positions: readonly number[]): string[] {
  const rulebook = rulebookFrom(lineup.rules);
  const isAt = (position: number): boolean =>
    isAveraged({ rulebook, rulings: settingsOf(lineup, "rulings") }, combatantAt(rulebook, lineup, position));
  return positions.filter((position) => unlessRefused(() => isAt(position))).map((at) => nameAt(lineup, at));
}

function allyIn(lineup: Lineup, rulebook: Rulebook, rulings: Values): Combatant | undefined {
  const { cast, attacker, target } = lineup;
  const sheetAt = (position: number): Sheet => sheetOf({ rulebook, rulings }, combatantAt(rulebook, lineup, position));
  const sides = sidesOf(lineup);
  const isStandingAlly = (position: number): boolean =>
    position !== target && sides[position] === sides[attacker] && stands(rulebook, sheetAt(position), rulings);
  const nearest = nearestAlly(cast.length, attacker, isStandingAlly);
  return nearest === undefined ? undefined : combatantAt(rulebook, lineup, nearest);
}

/** Reads what was typed, or refuses it. The attacker has its nearest ally, as in a fight, where the action uses one. */
export function stageOf(lineup: Lineup): StagedLineup {
  const rulebook = rulebookFrom(lineup.rules);
  const action = findAction(rulebook, lineup.action);
  const [situation, rulings] = [settingsOf(lineup, "situation"), settingsOf(lineup, "rulings")];
  const attacker = combatantAt(rulebook, lineup, lineup.attacker);
  const target = combatantAt(rulebook, lineup, lineup.target);
  const ally = involvesAlly(action) ? allyIn(lineup, rulebook, rulings) : undefined;
  const cast = [attacker, target, ally];
  const sheets = cast.map((combatant) => combatant && sheetOf({ rulebook, rulings }, combatant));
  const setting = { rulebook, situation, rulings };
  return { ...setting, attacker, target, cast, ally: sheets[ALLY], action, scene: { ...setting, sheets } };
}
