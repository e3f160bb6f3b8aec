// The game master's own damage, healing, rests and dice.

import type { Dice } from "../chance/dice.js";
import { add, BINARY, compare, divide, floor, type Num, subtract } from "../chance/number.js";
import { printDice } from "../chance/print-dice.js";
import { randomFaces, rollDice, rollTyped } from "../chance/roll.js";
import type { Aftermath } from "../combat/combat.js";
import { newAftermath } from "../combat/reactions.js";
import { isInReach } from "../combat/targets.js";
import { treeOf } from "../document/tree.js";
import { renewed, withStat } from "../encounter/changes.js";
import { readName } from "../encounter/names.js";
import { DICE } from "../formula/expression.js";
import type { Sheet } from "../formula/frame.js";
import { parseDice } from "../formula/notation.js";
import { toPlain, type Value } from "../formula/value.js";
import { inContext } from "../problem/problem.js";
import { withinRange } from "../resolve/change.js";
import { facesOf } from "../resolve/explain.js";
import type { Field } from "../rulebook/parts/field.js";
import { hitPoints } from "../rulebook/sheet.js";
import { readValue } from "../rulebook/values.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import { changesIn } from "./changes.js";
import type { CommandOf, HitPointsCommand } from "./commands.js";
import { beginFight, errandOf, react } from "./drive.js";
import type { Entry } from "./entry.js";
import type { Scribe } from "./scribe.js";

export function readAmount({ rulebook }: Scribe, name: string, amount: number | string): Num {
  return inContext({ within: name }, () => readValue({ ...rulebook.hp, range: { from: 0 } }, treeOf(amount)) as Num);
}

function logRoll(scribe: Scribe, dice: Dice, { faces, label, secret }: Omit<CommandOf<"roll">, "do" | "dice">): Num {
  const rolled = faces ? rollTyped(dice, faces) : rollDice(dice, randomFaces(scribe.ownRandom));
  const origin = faces ? "typed" : "rolled";
  const line = {
    kind: "dice",
    name: "",
    key: "",
    origin,
    notation: printDice(dice),
    ...facesOf(rolled),
    total: toPlain(rolled.total),
  } as const;
  scribe.log({ kind: "roll", line, label: readName(treeOf(label)) || undefined, isSecret: secret === true } as Entry);
  return rolled.total;
}

export function roll(scribe: Scribe, command: CommandOf<"roll">): void {
  logRoll(
    scribe,
    inContext({ within: "dice" }, () => parseDice(command.dice)),
    command,
  );
}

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
  const { field, rulebook, machine } = scribe;
  const combatant = field.combatant(who);
  const [before, hadFallen] = [hitPoints(rulebook, field.ownSheet(who)), machine.reactions.hasFallen(who)];
  const healed = BINARY.max(before, BINARY.min(add(before, amount), combatant.fullHp as Num));
  const after = withinRange(rulebook.hp, kind === "heal" ? healed : subtract(before, amount)) as Num;
  const moved = kind === "heal" ? subtract(after, before) : amount;
  field.put(who, withStat(combatant, rulebook.hp, after));
  scribe.log({
    ...{ kind, who: scribe.who(who), amount: toPlain(moved), before: toPlain(before), after: toPlain(after) },
    offered: compare(moved, amount) === 0 ? undefined : toPlain(amount),
    falls: !hadFallen && machine.reactions.hasFallen(who),
  });
  return kind === "heal" ? { regained: moved } : { lost: moved };
}

export function shiftHitPoints(scribe: Scribe, command: HitPointsCommand): void {
  const { field } = scribe;
  const isHurt = (who: number): boolean =>
    compare(hitPoints(scribe.rulebook, field.ownSheet(who)), field.combatant(who).fullHp as Num) < 0;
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
  const { field, rulebook, machine } = scribe;
  const isRestored = (stat: Field): boolean => stat.isRestored === true;
  const valueOn =
    (sheet: Sheet) =>
    (stat: Field): Value | undefined =>
      sheet.values[stat.index];
  const resting = scribe.findAll(command.who).filter((who) => isInReach(machine.analysis, field, who));
  const aftermaths = resting.map((who) =>
    befall(scribe, who, () => {
      const before = field.ownSheet(who);
      field.put(who, renewed(rulebook, field.combatant(who), isRestored));
      const changes = changesIn(rulebook.stats.filter(isRestored), valueOn(before), valueOn(field.ownSheet(who)));
      scribe.log({ kind: "rests", who: scribe.who(who), changes });
      return { mishap: "rest" };
    }),
  );
  react(scribe, aftermaths, errandOf(scribe, command));
}
