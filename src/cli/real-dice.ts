import { createInterface } from "node:readline";
import type { Command } from "commander";
import { type TypedQueue, withAnswer } from "../encounter/play-turn.js";
import { problemsOf, refuse } from "../problem/problem.js";
import { problemText } from "../report/problems.js";
import { promptText } from "../report/prompt.js";
import type { Wording } from "../report/wording.js";
import { type Wanted, wantedBy } from "../resolve/chance-source.js";
import { labelsOf } from "../rulebook/phrases.js";
import { collect, splitAssignment } from "./options.js";
import { printAside, safeText } from "./terminal.js";

export interface RealDiceOptions {
  readonly roll?: readonly string[];
  readonly ask?: boolean;
}

export function withRealDice(command: Command): Command {
  return command
    .option("--roll <name=faces>", "real dice or cards, such as damage=3,5; repeat a name for each attempt", collect)
    .option("--ask", "ask for each die or card as it is needed");
}

function itemsIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter((item) => item !== "");
}

export function typedRolls({ roll = [] }: RealDiceOptions): TypedQueue {
  return roll.map(splitAssignment).map(([name, faces]) => [name, itemsIn(faces)]);
}

/** Plain lines work alike from a keyboard and from a pipe. */
async function ask(wording: Wording, wanted: Wanted, lines: AsyncIterator<string>): Promise<string[]> {
  process.stderr.write(safeText(`${promptText(wording, wanted)} > `));
  const { done, value } = await lines.next();
  if (!process.stdin.isTTY || done) printAside(done ? "" : value);
  return done ? refuse("input-ended", { name: wanted.slot.name }, { labels: labelsOf([wanted.slot]) }) : itemsIn(value);
}

/** The dice and cards that a person has thrown: those of `--roll`, and with `--ask`, all that `tryPlay` still wants. */
export async function realDice(
  wording: Wording,
  options: RealDiceOptions,
  tryPlay: (typed: TypedQueue) => unknown,
): Promise<TypedQueue> {
  let typed = typedRolls(options);
  let wanted = options.ask ? wantedBy(() => tryPlay(typed)) : undefined;
  if (!wanted) return typed;
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  try {
    while (wanted) {
      const items = await ask(wording, wanted, lines);
      const longer: TypedQueue = items.length > 0 ? withAnswer(typed, wanted, items) : typed;
      try {
        wanted = wantedBy(() => tryPlay(longer));
        typed = longer;
      } catch (error) {
        printAside(problemText(wording.voice, problemsOf(error)[0]));
      }
    }
    return typed;
  } finally {
    reader.close();
  }
}
