import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { sampleFight, usualUpshot } from "../../api/sample-fight.js";
import { readCount, readSimulationOptions, simulateAnswer } from "../../api/simulate.js";
import {
  otherTargetings,
  planSimulation,
  type Simulation,
  type SimulationSummary,
  summarise,
  TARGET_CHOICES,
  type Tally,
  type Targeting,
  targetingOf,
  USUAL_MAX_ROUNDS,
  USUAL_RUNS,
} from "../../api/simulation.js";
import { type Journal, startFight } from "../../api/tracker.js";
import type { Encounter } from "../../encounter/encounter.js";
import { LIMITS } from "../../problem/limits.js";
import { printItems } from "../../report/log.js";
import { basisNotes, outlookBlocks, sampleEnding } from "../../report/outlook.js";
import { detailBlocks } from "../../report/simulation.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import { openEncounter } from "../files.js";
import { assignmentsOf, collect, describe, given, type OutputOptions, withSeed } from "../options.js";
import { INTERRUPTED, interruption, showProgress } from "../progress.js";
import { readSettings } from "../scene.js";
import { runOnThreads } from "../simulation/threads.js";
import { printAside, printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions &
  Partial<Record<"runs" | "threads" | "seed" | "targets" | "maxRounds", string>> & {
    set?: readonly string[];
    intervals?: boolean;
    log?: boolean;
  };

type Runner = (plan: Simulation, runs: number) => Promise<Tally>;

/** Runs times combatants. A thread takes about as long to start as to do this much. */
const WORK_A_THREAD = 500_000;

function usualThreads({ entrants }: Simulation, runs: number): number {
  return Math.min(availableParallelism(), LIMITS.threads, Math.ceil((runs * entrants.length) / WORK_A_THREAD));
}

async function runUntilStopped(
  voice: Voice,
  plan: Simulation,
  runs: number,
  threads: number,
  signal: AbortSignal,
): Promise<Tally> {
  const onProgress = (done: number): void =>
    showProgress(voice.text("cli-simulate-progress", { done, runs, share: voice.percent(done / runs, 0) }));
  try {
    return await runOnThreads(plan, { runs, threads, signal, onProgress });
  } finally {
    showProgress("");
  }
}

/** Ctrl-C gives it up, and the report goes without it. */
async function targetingBeside(
  summary: SimulationSummary,
  plan: Simulation,
  runner: Runner,
): Promise<Targeting | undefined> {
  const { plans, runs } = otherTargetings(plan, summary.runs);
  const summaries = [summary];
  for (const other of plans) {
    const tally = await runner(other, runs);
    if (tally.runs < runs) return undefined;
    summaries.push(summarise(other, tally));
  }
  return targetingOf(summaries);
}

function sampleText(wording: Wording, encounter: Encounter, summary: SimulationSummary): string {
  const { voice } = wording;
  const startAt = (attempt: number): Journal => startFight(encounter, `${summary.seed} ${attempt}`);
  const { items, standing } = sampleFight(startAt, usualUpshot(summary));
  const heading = `${voice.text("outlook-sample")}\n${voice.text("outlook-sample-note")}`;
  return [heading, printItems(wording, items), sampleEnding(voice, standing)].join("\n\n");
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
  const signal = interruption();
  const runner: Runner = (each, count) =>
    runUntilStopped(voice, each, count, Math.min(count, threads ?? usualThreads(each, count)), signal);
  const tally = await runner(plan, runs);
  if (tally.runs < runs) {
    process.exitCode = INTERRUPTED;
    printAside(voice.text("cli-simulate-stopped", { done: tally.runs, runs }));
    if (tally.runs === 0) return;
  }
  const summary = summarise(plan, tally);
  const targeting = options.json || signal.aborted ? undefined : await targetingBeside(summary, plan, runner);
  const wording = new Wording(voice, encounter.rulebook);
  const blocks = (): string[] => [
    ...outlookBlocks(wording, summary, targeting),
    basisNotes(voice, summary).join("\n"),
    ...(options.intervals ? detailBlocks(voice, summary) : []),
    ...(options.log ? [sampleText(wording, { ...encounter, rulings }, summary)] : []),
    ...(options.intervals || options.log ? [] : [voice.text("cli-simulate-more")]),
    voice.text("cli-seed", { seed: plan.seed }),
  ];
  printResult(
    options,
    () => simulateAnswer(summary),
    () => blocks().join("\n\n"),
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
    .option("--intervals", "every figure of every side, with its 95% interval")
    .option("--log", "one fight like these, to read")
    .option("--threads <count>", "it changes no result (default: as many as help, up to your cores)")
    .action(run);
  withSeed(command);
}
