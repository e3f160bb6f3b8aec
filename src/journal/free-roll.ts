// Dice that belong to no action.

import type { Dice } from "../chance/dice.js";
import type { Num } from "../chance/number.js";
import { printDice } from "../chance/print-dice.js";
import { randomFaces, rollDice, rollTyped } from "../chance/roll.js";
import { treeOf } from "../document/tree.js";
import { readName } from "../encounter/names.js";
import { parseDice } from "../formula/notation.js";
import { toPlain } from "../formula/value.js";
import { inContext } from "../problem/problem.js";
import { facesOf } from "../resolve/explain.js";
import type { CommandOf } from "./commands.js";
import type { Entry } from "./entry.js";
import type { Scribe } from "./scribe.js";

export function logRoll(
  scribe: Scribe,
  dice: Dice,
  { faces, label, secret }: Omit<CommandOf<"roll">, "do" | "dice">,
): Num {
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
