import type { Command } from "commander";
import { type Duel, duelAnswer, readBest, solveDuel } from "../../api/duel.js";
import { treeOf } from "../../document/tree.js";
import type { Combatant } from "../../encounter/encounter.js";
import { bestPlayRemarks } from "../../report/best-play.js";
import { duelText } from "../../report/duel.js";
import { Wording } from "../../report/wording.js";
import { collect, describe, type OutputOptions } from "../options.js";
import { showProgress } from "../progress.js";
import { openScene, type SceneOptions, withScene } from "../scene.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & SceneOptions & { best?: string[] };

function run(file: string, attackerName: string, targetName: string, options: Options): void {
  const voice = terminalVoice(options.lang);
  const { scene, attacker, targets } = openScene(file, attackerName, [targetName], options);
  const target = targets[0] as Combatant;
  const names = { attacker: attacker.name, target: target.name };
  const roles = new Map([
    [targetName, "target"],
    [attackerName, "attacker"],
  ]);
  const given = (options.best ?? []).flatMap((text) => (roles.has(text) ? text : text.split(",")));
  const best = readBest(treeOf(given.map((word) => roles.get(word) ?? word.trim())), "--best");
  const isBest = best.length > 0;
  const onProgress = (done: number, total: number): void => {
    if (isBest) showProgress(voice.text("best-progress", { share: voice.fixed(done / total, 0, "percent") }));
  };
  const solve = (): Duel => {
    try {
      return solveDuel(
        { ...scene, attacker, target },
        { best, advice: isBest, lengths: true, strikingSecond: true, onProgress },
      );
    } finally {
      if (isBest) showProgress("");
    }
  };
  const duel = solve();
  const wording = new Wording(voice, scene.rulebook);
  printResult(
    options,
    () => duelAnswer(wording, names, duel),
    () => duelText(voice, names, duel, bestPlayRemarks(wording, names, best, duel)),
  );
}

export function define(command: Command): void {
  describe(
    command,
    "the solved odds of a fight to the finish",
    "tohit duel thac0 Aino Ogre",
    "tohit duel d12-matrix Galaherne Orc --set simultaneous --set target.hp=14",
    'tohit duel d20-adventure Brannoch "Bog witch" --best attacker',
  )
    .argument("<encounter>", "an encounter file, or the name of a bundled example")
    .argument("<attacker>", "who strikes first in every round")
    .argument("<target>", "the opponent")
    .option("--best <who>", "who plays best instead of following the tactic: attacker, target or both", collect)
    .action(run);
  withScene(command);
}
