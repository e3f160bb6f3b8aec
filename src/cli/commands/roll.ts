import type { Command } from "commander";
import { rollAnswer } from "../../api/dice.js";
import type { Dice } from "../../chance/dice.js";
import { isCheck } from "../../chance/pool.js";
import { printDice } from "../../chance/print-dice.js";
import { newSeed, Random } from "../../chance/random.js";
import { type Rolled, randomFaces, rollDice } from "../../chance/roll.js";
import { parseDice } from "../../formula/notation.js";
import { toPlain } from "../../formula/value.js";
import { readingNotes } from "../../report/dice-notes.js";
import { facesText } from "../../report/explanation.js";
import type { Voice } from "../../report/voice.js";
import { facesOf } from "../../resolve/explain.js";
import { describe, type OutputOptions, withSeed } from "../options.js";
import { printResult, terminalVoice } from "../terminal.js";

function rollWith(seed: string, dice: Dice): Rolled {
  return rollDice(dice, randomFaces(Random.fromSeed(seed)));
}

function resultText(voice: Voice, dice: Dice, rolled: Rolled, seed: string): string {
  const totalText = ({ total }: Rolled): string => {
    const plain = toPlain(total);
    return typeof plain === "number" ? voice.number(plain) : String(plain);
  };
  const shown = { dice: voice.dice(printDice(dice)), faces: facesText(voice, facesOf(rolled)) };
  if (!isCheck(dice)) {
    return voice.text(rolled.dice.length > 0 ? "cli-roll" : "cli-roll-no-dice", { ...shown, total: totalText(rolled) });
  }
  // The left side is thrown first, so the same seed gives its total again.
  const total = totalText(rollWith(seed, dice.left));
  return voice.text("cli-roll-check", { ...shown, total, answer: voice.text(rolled.total === 1 ? "yes" : "no") });
}

function run(words: string[], options: OutputOptions & { seed?: string }): void {
  const voice = terminalVoice(options.lang);
  const notation = words.join(" ");
  const dice = parseDice(notation);
  const seed = options.seed ?? newSeed();
  const rolled = rollWith(seed, dice);
  const notes = readingNotes(voice, notation, dice);
  printResult(
    options,
    () => rollAnswer(rolled, seed, notes),
    () => [resultText(voice, dice, rolled, seed), ...notes, voice.text("cli-seed", { seed })].join("\n"),
  );
}

export function define(command: Command): void {
  withSeed(describe(command, "roll dice, showing each die", "tohit roll 4d6kh3"))
    .argument("<dice...>", "dice notation")
    .action(run);
}
