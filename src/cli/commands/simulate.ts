import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { readCount, readSimulationOptions, simulateAnswer } from "../../api/simulate.js";
import {
  planSimulation,
  type Simulation,
  summarise,
  TARGET_CHOICES,
  type Tally,
  USUAL_MAX_ROUNDS,
  USUAL_RUNS,
} from "../../api/simulation.js";
import { LIMITS } from "../../problem/limits.js";
import { simulationText } from "../../report/simulation.js";
import type { Voice } from "../../report/voice.js";
import { openEncounter } from "../files.js";
import { assignmentsOf, collect, describe, given, type OutputOptions, withSeed } from "../options.js";
import { INTERRUPTED, interruption, showProgress } from "../progress.js";
import { readSettings } from "../scene.js";
import { runOnThreads } from "../simulation/threads.js";
import { printAside, printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions &
  Partial<Record<"runs" | "threads" | "seed" | "targets" | "maxRounds", string>> & { set?: readonly string[] };

/** Runs times combatants. A thread takes about as long to start as to do this much. */
const WORK_A_THREAD = 500_000;

function usualThreads({ entrants }: Simulation, runs: number): number {
  return Math.min(availableParallelism(), LIMITS.threads, Math.ceil((runs * entrants.length) / WORK_A_THREAD));
}

async function runUntilStopped(voice: Voice, plan: Simulation, runs: number, threads: number): Promise<Tally> {
  const onProgress = (done: number): void =>
    showProgress(voice.text("cli-simulate-progress", { done, runs, share: voice.percent(done / runs, 0) }));
  try {
    return await runOnThreads(plan, { runs, threads, signal: interruption(), onProgress });
  } finally {
    showProgress("");
  }
}

async function run(file: string, options: Options): Promise<void> {
  const voice = terminalVoice(options.lang);
  const { runs, ...chosen } = readSimulationOptions({
    runs: given(options.runs),
    targets: given(options.targets),
    maxRounds: given(options.maxRounds),
  });
  const threads = readCount("threads", given(options.threads), LIMITS.threads);
  const encounter = openEncounter(file);
  const { situation, rulings } = readSettings(encounter, assignmentsOf(options.set).entries);
  const plan = planSimulation({ ...encounter, rulings }, { ...chosen, situation, seed: options.seed });
  const tally = await runUntilStopped(voice, plan, runs, Math.min(runs, threads ?? usualThreads(plan, runs)));
  if (tally.runs < runs) {
    process.exitCode = INTERRUPTED;
    printAside(voice.text("cli-simulate-stopped", { done: tally.runs, runs }));
    if (tally.runs === 0) return;
  }
  const summary = summarise(plan, tally);
  printResult(
    options,
    () => simulateAnswer(summary),
    () => `${simulationText(voice, summary)}\n\n${voice.text("cli-seed", { seed: plan.seed })}`,
  );
}

export function define(command: Command): void {
  describe(
    command,
    "side against side, sampled, with error bars",
    "tohit simulate thac0",
    "tohit simulate ambush.yaml --runs 1000000 --targets weakest",
  )
    .argument("<encounter>", "a file, or the name of a bundled example")
    .option("--runs <count>", `how many fights (default: ${USUAL_RUNS})`)
    .option("--targets <choice>", `whom everyone attacks: ${TARGET_CHOICES.join(", ")} (default: order)`)
    .option("--set <field=value>", "a situation field for every attack, or a ruling", collect)
    .option("--max-rounds <count>", `a fight that lasts longer is a draw (default: ${USUAL_MAX_ROUNDS})`)
    .option("--threads <count>", "it changes no result (default: as many as help, up to your cores)")
    .action(run);
  withSeed(command);
}
