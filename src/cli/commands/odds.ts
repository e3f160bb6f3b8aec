import type { Command } from "commander";
import { diceAnswer } from "../../api/dice.js";
import { oddsAnswer, wholeOddsOf } from "../../api/odds.js";
import { noticeableCutOff } from "../../chance/cut-off.js";
import { weighDice } from "../../chance/weigh-dice.js";
import { parseDice } from "../../formula/notation.js";
import { Budget } from "../../problem/budget.js";
import { refuse } from "../../problem/problem.js";
import { cutOffErrorNotes, readingNotes } from "../../report/dice-notes.js";
import { diceOddsText, oddsText } from "../../report/odds.js";
import { Wording } from "../../report/wording.js";
import { oddsOf } from "../../resolve/odds.js";
import { findAction } from "../../resolve/scene.js";
import { isEncounterName } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { openScene, type SceneOptions, withAlly, withScene } from "../scene.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & SceneOptions & { action?: string; whole?: boolean };

function weighNotation(notation: string, options: Options): void {
  const voice = terminalVoice(options.lang);
  if (options.set ?? options.weapon ?? options.ally ?? options.action ?? options.whole) refuse("odds-arguments");
  const dice = parseDice(notation);
  const distribution = weighDice(dice, new Budget());
  const readings = readingNotes(voice, notation, dice);
  const cutOffError = cutOffErrorNotes(voice, noticeableCutOff([dice]));
  printResult(
    options,
    () => diceAnswer(dice, distribution, [...readings, ...cutOffError]),
    () => diceOddsText(voice, dice, distribution, { readings, cutOffError }),
  );
}

function weighAttack([file = "", attacker, ...targets]: string[], options: Options): void {
  const voice = terminalVoice(options.lang);
  if (attacker === undefined || targets.length > 1) refuse("odds-arguments");
  const { scene, cast } = openScene(file, attacker, targets, options);
  const action = findAction(scene.rulebook, options.action);
  const odds = options.whole ? wholeOddsOf(action, scene, cast) : oddsOf(action, scene);
  printResult(
    options,
    () => oddsAnswer(odds),
    () => oddsText(new Wording(voice, scene.rulebook), odds),
  );
}

/** `2d6 + 3` may come as three words, like an encounter and two names. A name has letters that no dice have. */
function run(words: string[], options: Options): void {
  const [first = "", second = ""] = words;
  const namesCombatant = /^\p{L}{2}/u.test(second) && !/\d|\(/.test(second.replace(/ \d+$/, ""));
  if (isEncounterName(first) || /\.(ya?ml|json)$/i.test(first) || namesCombatant) weighAttack(words, options);
  else weighNotation(words.join(" "), options);
}

export function define(command: Command): void {
  describe(
    command,
    "the exact odds of some dice, or of an attack",
    "tohit odds 4d6kh3",
    "tohit odds thac0 Aino Ogre --set modifier=2",
  )
    .usage("[options] <dice> | <encounter> <attacker> <target>")
    .argument("<what...>", "dice notation; or an encounter, an attacker and a target")
    .option("--action <name>", "another action than attack")
    .option("--whole", "every attempt of the action at that target, not only the first")
    .action(run);
  withAlly(withScene(command));
}
