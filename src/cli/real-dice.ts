import { createInterface } from "node:readline";
import type { Command } from "commander";
import {
  type AmendCommand,
  type AnswerCommand,
  type Journal,
  perform,
  type RealRolls,
  type Stop,
  waitingFor,
  wantedToAmend,
  withAnswer,
} from "../api/tracker.js";
import { toFloat } from "../chance/number.js";
import { parseNumber } from "../document/literals.js";
import { inContext, problemsOf, refuse } from "../problem/problem.js";
import { lineText } from "../report/explanation.js";
import { problemText } from "../report/problems.js";
import { promptText, questionText } from "../report/prompt.js";
import type { Voice } from "../report/voice.js";
import type { Wording } from "../report/wording.js";
import type { Wanted } from "../resolve/chance-source.js";
import { linesSoFar } from "../resolve/explain.js";
import { namesIn } from "../resolve/scene.js";
import { TARGET } from "../rulebook/parts/action.js";
import type { Named } from "../rulebook/parts/field.js";
import { labelsOf } from "../rulebook/phrases.js";
import { collect, splitAssignment } from "./options.js";
import { printAside, safeText } from "./terminal.js";

export interface RealDiceOptions {
  readonly roll?: readonly string[];
  readonly ask?: boolean;
}

export function withRealDice(command: Command): Command {
  return command
    .option(
      "--roll <name=faces>",
      "real dice or cards, such as damage=3,5 or the total damage==8; repeat a name for each attempt",
      collect,
    )
    .option("--ask", "ask for each die, card and choice as it is needed");
}

export function withChoices(command: Command): Command {
  return command.option(
    "--choose <name=answer>",
    "answer a choice, such as smite=yes (default: its usual answer)",
    collect,
  );
}

function itemsIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter((item) => item !== "");
}

export function typedRolls({ roll = [] }: RealDiceOptions): RealRolls {
  return roll.map(splitAssignment).map(([name, faces]) => [name, itemsIn(faces)]);
}

/** What a typed line answers. An empty one takes the usual answer, where a question has one. `-` is none. */
export function answerIn({ state }: Journal, stop: Stop, line: string): AnswerCommand | undefined {
  const text = line.trim();
  const wanted = stop.kind === "attempt" ? stop.paused.wanted : undefined;
  if (text === "") return wanted?.kind === "die" || wanted?.kind === "card" ? undefined : { do: "answer", usual: true };
  if (stop.kind === "initiative") {
    const scores = itemsIn(text)
      .slice(0, stop.rollers.length)
      .map((item, at) => [state.fighters[stop.rollers[at] ?? 0]?.name, readScore("initiative", item)]);
    return { do: "answer", initiative: Object.fromEntries(scores) };
  }
  if (!wanted) return { do: "answer", target: text === "-" ? null : text };
  const { name } = wanted.slot;
  if (wanted.kind === "choice") return { do: "answer", choices: { [name]: text } };
  return { do: "answer", rolls: [[name, wanted.kind === "hand" && text === "-" ? [] : itemsIn(text)]] };
}

export function readScore(name: string, text: string): number {
  return inContext({ within: name }, () =>
    toFloat(parseNumber(text) ?? refuse("expected-number-value", { value: text })),
  );
}

/** Plain lines work alike from a keyboard and from a pipe. */
async function ask(prompt: string, lines: AsyncIterator<string>): Promise<string | undefined> {
  process.stderr.write(safeText(`${prompt} > `));
  const { done, value } = await lines.next();
  if (!process.stdin.isTTY || done) printAside(done ? "" : value);
  return done ? undefined : value;
}

/** Asks until `next` has no more prompts. A line that `take` refuses is asked for again. `canWait` says that the input may end. */
async function converse(
  voice: Voice,
  next: () => [string, Named?] | undefined,
  take: (line: string) => void,
  canWait = (): boolean => false,
): Promise<void> {
  let question = next();
  if (!question) return;
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  try {
    for (; question; question = next()) {
      const [prompt, slot] = question;
      const line = await ask(prompt, lines);
      if (line === undefined && canWait()) return;
      if (line === undefined)
        refuse("input-ended", { name: slot?.name ?? prompt }, { labels: labelsOf(slot ? [slot] : []) });
      try {
        take(line);
      } catch (error) {
        printAside(problemText(voice, problemsOf(error)[0]));
      }
    }
  } finally {
    reader.close();
  }
}

function promptFor(wording: Wording, fight: Journal, stop: Stop): [string, Named?] {
  if (stop.kind !== "attempt") return [questionText(wording, fight, stop)];
  const { wanted, scene } = stop.paused;
  const setting = { names: Object.fromEntries(namesIn(scene)) };
  const known =
    wanted.kind === "choice" ? linesSoFar(stop.paused).map((line) => `  ${lineText(wording, line, setting)}\n`) : [];
  const prompt = isDecision(stop) ? questionText(wording, fight, stop) : promptText(wording, wanted);
  const isForOneOfSeveral = stop.activity.targets.length > 1 && !wanted.slot.isShared;
  const target = isForOneOfSeveral ? ` → ${scene.sheets[TARGET]?.name}` : "";
  return [known.join("") + prompt + target, wanted.slot];
}

function isDecision(stop: Stop): boolean {
  return stop.kind === "attempt" ? ["choice", "hand"].includes(stop.paused.wanted.kind) : stop.kind !== "initiative";
}

/** The answers that a person gives to all that a fight stops for. One that `isKept` can be left waiting for a decision. */
export async function answersFor(
  wording: Wording,
  stopped: Journal,
  { isKept = false } = {},
): Promise<AnswerCommand[]> {
  const answers: AnswerCommand[] = [];
  let fight = stopped;
  const next = (): [string, Named?] | undefined => {
    const stop = waitingFor(fight);
    return stop && promptFor(wording, fight, stop);
  };
  const take = (line: string): void => {
    const answer = answerIn(fight, waitingFor(fight) as Stop, line);
    if (!answer) return;
    fight = perform(fight, answer);
    answers.push(answer);
  };
  await converse(wording.voice, next, take, () => isKept && isDecision(waitingFor(fight) as Stop));
  return answers;
}

/** The real dice and cards that an amendment needs, beyond those that it has. */
export async function rollsToAmend(wording: Wording, fight: Journal, command: AmendCommand): Promise<RealRolls> {
  let rolls = command.rolls ?? [];
  let wanted = wantedToAmend(fight, command);
  await converse(
    wording.voice,
    () => wanted && [promptText(wording, wanted), wanted.slot],
    (line) => {
      const longer = withAnswer(rolls, wanted as Wanted, itemsIn(line));
      wanted = wantedToAmend(fight, { ...command, rolls: longer });
      rolls = longer;
    },
  );
  return rolls;
}
