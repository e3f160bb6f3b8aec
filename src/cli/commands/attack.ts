import type { Command } from "commander";
import { attackAnswer } from "../../api/attack.js";
import { newSeed, Random } from "../../chance/random.js";
import { sheetOf } from "../../encounter/encounter.js";
import { playTurn } from "../../encounter/play-turn.js";
import { Wording } from "../../report/wording.js";
import { findAction } from "../../resolve/scene.js";
import { TARGET } from "../../rulebook/rulebook.js";
import { describe, type OutputOptions, withSeed } from "../options.js";
import { type RealDiceOptions, realDice, withRealDice } from "../real-dice.js";
import { openScene, type SceneOptions, withAlly, withScene } from "../scene.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & SceneOptions & RealDiceOptions & { seed?: string; action?: string };

async function run(file: string, attacker: string, targetNames: string[], options: Options): Promise<void> {
  const voice = terminalVoice(options.lang);
  const { encounter, targets, scene } = openScene(file, attacker, targetNames, options);
  const turn = {
    action: findAction(scene.rulebook, options.action),
    scene,
    targets: targets.map((target) => sheetOf(encounter, target)),
  };
  const typed = await realDice(new Wording(voice, scene.rulebook), options, (soFar) =>
    playTurn({ ...turn, typed: soFar }, undefined),
  );
  const seed = options.seed ?? newSeed();
  const { attempts: played, isCutShort } = playTurn({ ...turn, typed }, Random.fromSeed(seed));
  const attempts = played.map((each) => ({
    target: each.scene.sheets[TARGET]?.name,
    ...attackAnswer(voice, each, seed),
  }));
  const endings = [...(isCutShort ? [voice.text("burst-ends")] : []), voice.text("cli-seed", { seed })];
  printResult(
    options,
    () => ({ ...attempts[0], ...(attempts.length > 1 && { attempts }) }),
    () => [...attempts.map(({ explanation }) => explanation), ...endings].join("\n"),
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
  for (const addOptions of [withScene, withAlly, withRealDice, withSeed]) addOptions(command);
}
