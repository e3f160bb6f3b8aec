import type { Command } from "commander";
import { type AttackAnswer, attackAnswer } from "../../api/attack.js";
import { newSeed, Random } from "../../chance/random.js";
import { checkTargets, goesOn } from "../../encounter/attempts.js";
import { sheetOf } from "../../encounter/encounter.js";
import { Wording } from "../../report/wording.js";
import { applyChanges } from "../../resolve/change.js";
import { nextWanted, play } from "../../resolve/play.js";
import { findAction, type Scene, standingAlly } from "../../resolve/scene.js";
import { type MatchupOptions, openMatchup, withAlly, withMatchup } from "../matchup.js";
import { describe, type OutputOptions, withSeed } from "../options.js";
import { RealDice, type RealDiceOptions, withRealDice } from "../real-dice.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & MatchupOptions & RealDiceOptions & { seed?: string; action?: string };

async function run(file: string, attacker: string, targetNames: string[], options: Options): Promise<void> {
  const voice = terminalVoice(options.lang);
  const { encounter, targets, scene: opening } = openMatchup(file, attacker, targetNames, options);
  const { rulebook, rulings } = encounter;
  const action = findAction(rulebook, options.action);
  checkTargets(
    action,
    opening,
    targets.map(({ name }) => name),
  );
  const seed = options.seed ?? newSeed();
  const random = Random.fromSeed(seed);
  const realDice = new RealDice(new Wording(voice, rulebook), options);
  const attempts: (AttackAnswer & { target?: string })[] = [];
  let scene: Scene = opening;
  let isCutShort = false;
  try {
    for (const [position, target] of (targets.length > 0 ? targets : [undefined]).entries()) {
      scene = { ...scene, sheets: scene.sheets.with(1, target && sheetOf(encounter, target)) };
      isCutShort ||= position > 0 && !goesOn(action, scene, position, 0);
      for (let time = 0; attempts.length === 0 || goesOn(action, scene, position, time); time++) {
        const typed = await realDice.next((soFar) => nextWanted(action, scene, soFar));
        const played = play(action, scene, { random, typed });
        realDice.spend(played.rolls.map(({ slot }) => slot.name));
        attempts.push({ target: target?.name, ...attackAnswer(voice, played, seed) });
        const [own, other, ally] = applyChanges(scene.sheets, played.changes);
        scene = { ...scene, sheets: [own, other, standingAlly(rulebook, ally, rulings)] };
      }
    }
  } finally {
    realDice.close();
  }
  const endings = [...(isCutShort ? [voice.text("cli-burst-ends")] : []), voice.text("cli-seed", { seed })];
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
  for (const addOptions of [withMatchup, withAlly, withRealDice, withSeed]) addOptions(command);
}
