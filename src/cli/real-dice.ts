import { createInterface, type Interface } from "node:readline";
import type { Command } from "commander";
import { problemsOf, refuse } from "../problem/problem.js";
import { problemText } from "../report/problems.js";
import { promptText } from "../report/prompt.js";
import type { Wording } from "../report/wording.js";
import type { TypedRolls, Wanted } from "../resolve/chance-source.js";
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

/** The dice and cards that a person has thrown, from `--roll` and from prompts. */
export class RealDice {
  readonly #wording: Wording;
  readonly #asks: boolean;
  readonly #queues = new Map<string, string[][]>();
  #input: { readonly reader: Interface; readonly lines: AsyncIterator<string> } | undefined;

  constructor(wording: Wording, { roll = [], ask = false }: RealDiceOptions) {
    this.#wording = wording;
    this.#asks = ask;
    for (const [name, faces] of roll.map(splitAssignment))
      this.#queues.set(name, [...(this.#queues.get(name) ?? []), itemsIn(faces)]);
  }

  /** The rolls of the next attempt. With `--ask`, it prompts until `wanted` wants no more. */
  async next(wanted: (typed: TypedRolls) => Wanted | undefined): Promise<TypedRolls> {
    let typed: TypedRolls = new Map(
      [...this.#queues].flatMap(([name, [first]]) => (first ? [[name, first] as const] : [])),
    );
    for (let need = this.#asks ? wanted(typed) : undefined; need; ) {
      const longer = new Map(typed).set(need.roll.name, [...need.given, ...itemsIn(await this.#ask(need))]);
      try {
        need = wanted(longer);
        typed = longer;
      } catch (error) {
        printAside(problemText(this.#wording.voice, problemsOf(error)[0]));
      }
    }
    return typed;
  }

  /** A roll that an attempt didn't need waits for the next. */
  spend(names: Iterable<string>): void {
    for (const name of names) this.#queues.get(name)?.shift();
  }

  close(): void {
    this.#input?.reader.close();
  }

  /** Plain lines work alike from a keyboard and from a pipe. */
  async #ask(need: Wanted): Promise<string> {
    if (!this.#input) {
      const reader = createInterface({ input: process.stdin, terminal: false });
      this.#input = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    process.stderr.write(safeText(`${promptText(this.#wording, need)} > `));
    const { done, value } = await this.#input.lines.next();
    if (!process.stdin.isTTY || done) printAside(done ? "" : value);
    return done ? refuse("input-ended", { name: need.roll.name }) : value;
  }
}
