import type { Command } from "commander";
import { attackAnswer } from "../../api/attack.js";
import { type ActCommand, asideFrom, type Journal, perform } from "../../api/tracker.js";
import { newSeed } from "../../chance/random.js";
import { changedSettings } from "../../encounter/write-encounter.js";
import { allSynonyms } from "../../report/embedded.js";
import { logItems, printItems } from "../../report/log.js";
import { Wording } from "../../report/wording.js";
import type { Played } from "../../resolve/play.js";
import { ALLY, TARGET } from "../../rulebook/rulebook.js";
import { describe, type OutputOptions, settingsOf, withSeed } from "../options.js";
import { answersFor, type RealDiceOptions, typedRolls, withChoices, withRealDice } from "../real-dice.js";
import { openScene, type SceneOptions, withAlly, withScene } from "../scene.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & SceneOptions & RealDiceOptions & { seed?: string; action?: string; choose?: string[] };

async function run(file: string, attackerName: string, targetNames: string[], options: Options): Promise<void> {
  const voice = terminalVoice(options.lang);
  const { encounter, attacker, targets, scene } = openScene(file, attackerName, targetNames, options);
  const wording = new Wording(voice, encounter.rulebook);
  const combatants = encounter.combatants.map(
    (each) => [attacker, ...targets].find(({ name }) => name === each.name) ?? each,
  );
  const seed = options.seed ?? newSeed();
  const before = {
    ...asideFrom({ ...encounter, combatants }, seed, combatants.indexOf(attacker)),
    synonyms: allSynonyms,
  };
  const command: ActCommand = {
    do: "act",
    action: options.action,
    targets: targets.map(({ name }) => name),
    ally: scene.sheets[ALLY]?.name ?? null,
    situation: changedSettings(encounter.rulebook.situation, scene.situation),
    choices: settingsOf(options.choose ?? []),
    rolls: typedRolls(options),
    ask: options.ask && "all",
  };
  const answers = await answersFor(wording, perform(before, command));
  const attempts: object[] = [];
  const onAttempt = (played: Played): unknown =>
    attempts.push({ target: played.scene.sheets[TARGET]?.name, ...attackAnswer(voice, played, seed) });
  const after = [command, ...answers].reduce((fight, each) => perform(fight, each, { onAttempt }), before as Journal);
  printResult(
    options,
    () => ({ ...attempts[0], ...(attempts.length > 1 && { attempts }) }),
    () => [printItems(wording, logItems(after.events)), voice.text("cli-seed", { seed })].join("\n"),
  );
}

export function define(command: Command): void {
  describe(
    command,
    "resolve and explain one attack",
    'tohit attack d12-matrix Galaherne "Orc 1" --roll hit=3 --roll damage=5',
    "tohit attack thac0 Aino Ogre --set fromBehind --ask",
  )
    .argument("<encounter>", "an encounter file, or the name of a bundled example")
    .argument("<attacker>")
    .argument("[target...]", "several make a burst")
    .option("--action <name>", "another action than attack")
    .action(run);
  for (const addOptions of [withScene, withAlly, withChoices, withRealDice, withSeed]) addOptions(command);
}
