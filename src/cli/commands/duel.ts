import type { Command } from "commander";
import { duelAnswer, solveDuel } from "../../api/duel.js";
import type { Combatant } from "../../encounter/encounter.js";
import { duelText } from "../../report/duel.js";
import { describe, type OutputOptions } from "../options.js";
import { openScene, type SceneOptions, withScene } from "../scene.js";
import { printResult, terminalVoice } from "../terminal.js";

function run(file: string, attackerName: string, targetName: string, options: OutputOptions & SceneOptions): void {
  const voice = terminalVoice(options.lang);
  const { scene, attacker, targets } = openScene(file, attackerName, [targetName], options);
  const target = targets[0] as Combatant;
  const duel = solveDuel({ ...scene, attacker, target }, { lengths: true, strikingSecond: true });
  printResult(
    options,
    () => duelAnswer(duel),
    () => duelText(voice, { attacker: attacker.name, target: target.name }, duel),
  );
}

export function define(command: Command): void {
  describe(
    command,
    "the solved odds of a fight to the finish",
    "tohit duel thac0 Aino Ogre",
    "tohit duel d12-matrix Galaherne Orc --set simultaneous --set target.hp=14",
  )
    .argument("<encounter>", "an encounter file, or the name of a bundled example")
    .argument("<attacker>", "who strikes first in every round")
    .argument("<target>", "the opponent")
    .action(run);
  withScene(command);
}
