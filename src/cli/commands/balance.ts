import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import { type Balancer, balanceAnswer, balancerFor, readGoal } from "../../api/balance.js";
import { readSimulationOptions } from "../../api/simulate.js";
import { TARGET_CHOICES, USUAL_MAX_ROUNDS, USUAL_RUNS } from "../../api/simulation.js";
import { balanceText } from "../../report/balance.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import { openEncounter } from "../files.js";
import { assignmentsOf, collect, describe, given, type OutputOptions, variationOf, withSeed } from "../options.js";
import { INTERRUPTED, interruption, showProgress } from "../progress.js";
import { readSettings } from "../scene.js";
import { printAside, printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions &
  Partial<Record<"wins" | "losesNobody" | "runs" | "seed" | "targets" | "maxRounds", string>> &
  Partial<Record<"vary" | "set", readonly string[]>>;

async function runUntilStopped(voice: Voice, balancer: Balancer): Promise<void> {
  const signal = interruption();
  try {
    do {
      balancer.step();
      showProgress(voice.text("cli-balance-progress", { share: voice.percent(balancer.progress, 0) }));
      await setImmediate();
    } while (!balancer.isDone && !signal.aborted);
  } finally {
    showProgress("");
  }
}

async function run(file: string, options: Options): Promise<void> {
  const voice = terminalVoice(options.lang);
  const { runs, targets, maxRounds, wins, losesNobody, seed, vary = [] } = options;
  const sampling = readSimulationOptions({ runs: given(runs), targets: given(targets), maxRounds: given(maxRounds) });
  const aims = { wins: given(wins), losesNobody: given(losesNobody) };
  const goal = readGoal(aims, { wins: "--wins", losesNobody: "--loses-nobody" });
  const encounter = openEncounter(file);
  const { situation, rulings } = readSettings(encounter, assignmentsOf(options.set).entries);
  const chosen = { ...sampling, ...goal, situation, seed };
  const balancer = balancerFor({ ...encounter, rulings }, vary.map(variationOf), chosen);
  await runUntilStopped(voice, balancer);
  const { balance, isDone } = balancer;
  if (!isDone) {
    process.exitCode = INTERRUPTED;
    printAside(voice.text("cli-balance-stopped"));
  }
  const text = (): string => balanceText(new Wording(voice, encounter.rulebook), balance, isDone);
  printResult(
    options,
    () => balanceAnswer(balance),
    () => `${text()}\n\n${voice.text("cli-seed", { seed: balance.seed })}`,
  );
}

export function define(command: Command): void {
  describe(
    command,
    "vary a count or a stat until the players have the chance that you want",
    "tohit balance thac0 --vary Orc.count=1..20 --wins 75%",
    "tohit balance thac0 --vary Ogre.hp=5..60 --loses-nobody 30%",
  )
    .argument("<encounter>", "a file, or the name of a bundled example")
    .option("--vary <entry.stat[=values]>", "an entry's count or any stat, over 1..20, 0..100:10 or a,b,c", collect)
    .option("--wins <chance>", "the wanted chance that the players' side wins, such as 75%")
    .option("--loses-nobody <chance>", "or the wanted chance that it loses nobody")
    .option("--runs <count>", `how many fights the answer rests on (default: ${USUAL_RUNS})`)
    .option("--targets <choice>", `whom everyone attacks: ${TARGET_CHOICES.join(", ")} (default: order)`)
    .option("--set <field=value>", "a situation field for every attack, or a ruling", collect)
    .option("--max-rounds <count>", `a fight that lasts longer is a draw (default: ${USUAL_MAX_ROUNDS})`)
    .action(run);
  withSeed(command);
}
