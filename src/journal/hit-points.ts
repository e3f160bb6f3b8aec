// The game master's own damage, healing and rests.

import type { Dice } from "../chance/dice.js";
import { add, BINARY, compare, divide, floor, type Num, subtract } from "../chance/number.js";
import type { Aftermath } from "../combat/combat.js";
import { newAftermath } from "../combat/reactions.js";
import { isInReach } from "../combat/targets.js";
import { treeOf } from "../document/tree.js";
import { renewed, withStat } from "../encounter/changes.js";
import { DICE } from "../formula/expression.js";
import type { Sheet } from "../formula/frame.js";
import { toPlain, type Value } from "../formula/value.js";
import { inContext } from "../problem/problem.js";
import { withinRange } from "../resolve/change.js";
import type { Field } from "../rulebook/parts/field.js";
import { hitPoints } from "../rulebook/sheet.js";
import { readValue } from "../rulebook/values.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import { readAmount } from "./arguments.js";
import { changesIn } from "./changes.js";
import type { CommandOf, HitPointsCommand } from "./commands.js";
import { beginFight, errandOf, react } from "./drive.js";
import { logRoll } from "./free-roll.js";
import type { Scribe } from "./scribe.js";

function amountOf(scribe: Scribe, amount: number | string): Num {
  if (!HAS_DIE.test(String(amount))) return readAmount(scribe, "amount", amount);
  const dice = inContext(
    { within: "amount" },
    () => readValue({ type: DICE, allowsFractions: false }, treeOf(amount)) as Dice,
  );
  const total = BINARY.max(0, logRoll(scribe, dice, { secret: true }));
  return scribe.rulebook.hp.allowsFractions ? total : floor(total);
}

/** Runs a change of one fighter. Gives what the rules must react to. */
export function befall(scribe: Scribe, who: number, change: () => Partial<Aftermath> | undefined): Aftermath {
  const hadFallen = scribe.machine.reactions.hasFallen(who);
  let rest: Partial<Aftermath> | undefined;
  scribe.changing([who], () => {
    rest = change();
  });
  return newAftermath(who, hadFallen, rest);
}

function shift(scribe: Scribe, kind: HitPointsCommand["do"], who: number, amount: Num): Partial<Aftermath> {
  const { battlefield, rulebook, machine } = scribe;
  const combatant = battlefield.combatant(who);
  const [before, hadFallen] = [hitPoints(rulebook, battlefield.ownSheet(who)), machine.reactions.hasFallen(who)];
  const healed = BINARY.max(before, BINARY.min(add(before, amount), combatant.fullHp as Num));
  const after = withinRange(rulebook.hp, kind === "heal" ? healed : subtract(before, amount)) as Num;
  const moved = kind === "heal" ? subtract(after, before) : amount;
  battlefield.put(who, withStat(combatant, rulebook.hp, after));
  scribe.log({
    ...{ kind, who: scribe.who(who), amount: toPlain(moved), before: toPlain(before), after: toPlain(after) },
    offered: compare(moved, amount) === 0 ? undefined : toPlain(amount),
    falls: !hadFallen && machine.reactions.hasFallen(who),
  });
  return kind === "heal" ? { regained: moved } : { lost: moved };
}

export function shiftHitPoints(scribe: Scribe, command: HitPointsCommand): void {
  const { battlefield } = scribe;
  const isHurt = (who: number): boolean =>
    compare(hitPoints(scribe.rulebook, battlefield.ownSheet(who)), battlefield.combatant(who).fullHp as Num) < 0;
  const find = (name: string): number =>
    command.do === "heal" ? scribe.find(name, isHurt) : scribe.findStanding(name);
  const halved = new Set(command.half?.map(find));
  const all = new Set([...command.who.map(find), ...halved]);
  const amount = amountOf(scribe, command.amount);
  beginFight(scribe);
  const aftermaths = [...all].map((who) =>
    befall(scribe, who, () => shift(scribe, command.do, who, halved.has(who) ? floor(divide(amount, 2)) : amount)),
  );
  react(scribe, aftermaths, errandOf(scribe, command));
}

/** A rest doesn't raise the dead, nor bring back those who fled. */
export function rest(scribe: Scribe, command: CommandOf<"rest">): void {
  const { battlefield, rulebook, machine } = scribe;
  const isRestored = (stat: Field): boolean => stat.isRestored === true;
  const valueOn =
    (sheet: Sheet) =>
    (stat: Field): Value | undefined =>
      sheet.values[stat.index];
  const resting = scribe.findAll(command.who).filter((who) => isInReach(machine.analysis, battlefield, who));
  const aftermaths = resting.map((who) =>
    befall(scribe, who, () => {
      const before = battlefield.ownSheet(who);
      battlefield.put(who, renewed(rulebook, battlefield.combatant(who), isRestored));
      const changes = changesIn(rulebook.stats.filter(isRestored), valueOn(before), valueOn(battlefield.ownSheet(who)));
      scribe.log({ kind: "rests", who: scribe.who(who), changes });
      return { mishap: "rest" };
    }),
  );
  react(scribe, aftermaths, errandOf(scribe, command));
}
