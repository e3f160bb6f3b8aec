import type { Command } from "commander";
import { rollAnswer } from "../../api/dice.js";
import { printDice } from "../../chance/print-dice.js";
import { newSeed, Random } from "../../chance/random.js";
import { randomFaces, rollDice } from "../../chance/roll.js";
import { parseDice } from "../../formula/notation.js";
import { toPlain } from "../../formula/value.js";
import { facesText } from "../../report/explanation.js";
import { facesOf } from "../../resolve/explain.js";
import { describe, type OutputOptions, withSeed } from "../options.js";
import { printResult, terminalVoice } from "../terminal.js";

function run(words: string[], options: OutputOptions & { seed?: string }): void {
  const voice = terminalVoice(options.lang);
  const dice = parseDice(words.join(" "));
  const seed = options.seed ?? newSeed();
  const rolled = rollDice(dice, randomFaces(Random.fromSeed(seed)));
  const text = (): string => {
    const total = toPlain(rolled.total);
    const result = voice.text(rolled.dice.length > 0 ? "cli-roll" : "cli-roll-no-dice", {
      dice: voice.dice(printDice(dice)),
      total: typeof total === "number" ? voice.number(total) : String(total),
      faces: facesText(voice, facesOf(rolled)),
    });
    return `${result}\n${voice.text("cli-seed", { seed })}`;
  };
  printResult(options, () => rollAnswer(rolled, seed), text);
}

export function define(command: Command): void {
  withSeed(describe(command, "roll dice, showing each die", "tohit roll 4d6kh3"))
    .argument("<dice...>", "dice notation")
    .action(run);
}
