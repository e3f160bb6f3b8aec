import type { Command } from "commander";
import { MEASURES, type Sweep, type SweepBase, sweepAnswer, sweepOver } from "../../api/sweep.js";
import { readOneOf } from "../../document/read.js";
import { scalar } from "../../document/tree.js";
import type { Combatant } from "../../encounter/encounter.js";
import { inContext, refuse } from "../../problem/problem.js";
import { allSynonyms } from "../../report/embedded.js";
import { labelledSweepCsv, reasonsOf, sweepCsv, sweepText } from "../../report/sweep.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import { findAction } from "../../resolve/scene.js";
import { ALLY } from "../../rulebook/rulebook.js";
import { collect, describe, type OutputOptions, variationOf } from "../options.js";
import { showProgress } from "../progress.js";
import { openScene, type SceneOptions, withAlly, withScene } from "../scene.js";
import { labelsCsv, print, printAside, printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & SceneOptions & { vary?: string[]; measure: string; action?: string; csv?: boolean };

function sweepShowingProgress(voice: Voice, base: SweepBase, options: Options): Sweep {
  const measure = inContext({ within: "--measure" }, () => readOneOf(scalar(options.measure), MEASURES));
  if (measure === "duel" && (options.ally ?? options.action) !== undefined) refuse("sweep-duel-alone");
  const onProgress = (done: number, total: number): void => showProgress(voice.text("sweep-progress", { done, total }));
  try {
    return sweepOver(base, (options.vary ?? []).map(variationOf), measure, { synonyms: allSynonyms, onProgress });
  } finally {
    showProgress("");
  }
}

function run(file: string, attackerName: string, targetName: string, options: Options): void {
  const voice = terminalVoice(options.lang);
  if (options.csv && options.json) refuse("sweep-two-formats");
  const { scene, attacker, targets } = openScene(file, attackerName, [targetName], options);
  const target = targets[0] as Combatant;
  const action = findAction(scene.rulebook, options.action);
  const swept = sweepShowingProgress(voice, { ...scene, attacker, target, ally: scene.sheets[ALLY], action }, options);
  const wording = new Wording(voice, scene.rulebook);
  const names = { attacker: attacker.name, target: target.name };
  if (options.csv) {
    print(labelsCsv(voice) ? labelledSweepCsv(wording, names, swept) : sweepCsv(swept));
    for (const reason of reasonsOf(voice, swept)) printAside(reason);
    return;
  }
  printResult(
    options,
    () => sweepAnswer(voice, swept),
    () => sweepText(wording, names, swept),
  );
}

export function define(command: Command): void {
  describe(
    command,
    "odds across one or two stats or rulings, as a table or CSV",
    "tohit sweep thac0 Aino Ogre --vary attacker.level=1..12 --vary attacker.class=fighter,thief,halfling",
    "tohit sweep thac0 Aino Ogre --vary target.hp=10..50:10 --measure duel --csv",
  )
    .argument("<encounter>", "an encounter file, or the name of a bundled example")
    .argument("<attacker>", "who attacks")
    .argument("<target>", "who is attacked")
    .option(
      "--vary <field[=values]>",
      "attacker.STAT, target.STAT, a ruling or a situation field, over 1..20, 0..100:10 or a,b,c (default: all its values)",
      collect,
    )
    .option("--measure <name>", `what to work out: ${MEASURES.join(", ")}`, "hit")
    .option("--action <name>", "another action than attack")
    .option("--csv", "print the table as CSV")
    .action(run);
  withAlly(withScene(command));
}
