import type { Command } from "commander";
import {
  type ActCommand,
  type AmendCommand,
  type FightCommand,
  type Journal,
  perform,
  repeatCommand,
  waitingFor,
} from "../../api/tracker.js";
import { refuse } from "../../problem/problem.js";
import { collect, type OutputOptions, settingsOf, wholeNumber } from "../options.js";
import {
  answerIn,
  answersFor,
  type RealDiceOptions,
  rollsToAmend,
  typedRolls,
  withChoices,
  withRealDice,
} from "../real-dice.js";
import { withAlly } from "../scene.js";
import { carryOut, fightCommand, openFight, wordingOf } from "./saved.js";

interface Options extends OutputOptions, RealDiceOptions {
  readonly set?: string[];
  readonly choose?: string[];
  readonly by?: string;
  readonly ally?: string;
  readonly with?: string[];
  readonly weapon?: string;
  readonly attempts?: string;
  readonly attempt?: string;
  readonly outcome?: string;
  readonly untilPlayers?: boolean;
  readonly half?: string[];
}

type Rolling = FightCommand & Pick<ActCommand, "rolls" | "ask">;

function circumstancesOf({ set = [], choose = [] }: Options): Pick<ActCommand, "situation" | "overrides" | "choices"> {
  const of = (role: string): string[] =>
    set.filter((text) => text.startsWith(`${role}.`)).map((text) => text.slice(role.length + 1));
  return {
    situation: settingsOf(set.filter((text) => !/^(attacker|target)\./.test(text))),
    overrides: { attacker: settingsOf(of("attacker")), target: settingsOf(of("target")) },
    choices: settingsOf(choose),
  };
}

/** Prompts come first, so that the file isn't held while a person looks for dice. */
async function withDice(file: string, options: Options, given: Rolling | ((fight: Journal) => Rolling)): Promise<void> {
  const commandFor = (fight: Journal): Rolling => ({
    ...(typeof given === "function" ? given(fight) : given),
    rolls: typedRolls(options),
    ask: options.ask && "all",
  });
  const asked = options.ask ? openFight(file) : undefined;
  const answers = asked
    ? await answersFor(wordingOf(asked, options), perform(asked, commandFor(asked)), { isKept: true })
    : [];
  await carryOut(file, options, commandFor, answers);
}

function act(file: string, action: string | undefined, targets: string[], options: Options): Promise<void> {
  const { by: attacker, ally, weapon } = options;
  const attempts = options.attempts === undefined ? undefined : wholeNumber("--attempts", options.attempts);
  return withDice(file, options, {
    do: "act",
    attacker,
    action,
    targets,
    ally,
    weapon,
    attempts,
    with: options.with,
    ...circumstancesOf(options),
  });
}

async function amend(file: string, options: Options): Promise<void> {
  const attempt = options.attempt === undefined ? undefined : wholeNumber("--attempt", options.attempt);
  const command: AmendCommand = {
    do: "amend",
    attempt,
    outcome: options.outcome,
    rolls: typedRolls(options),
    ...circumstancesOf(options),
  };
  const asked = options.ask ? openFight(file) : undefined;
  const rolls = asked ? await rollsToAmend(wordingOf(asked, options), asked, command) : command.rolls;
  await carryOut(file, options, { ...command, rolls });
}

function withCircumstances(command: Command): Command {
  return withChoices(withRealDice(command)).option(
    "--set <field=value>",
    "a situation field; or just this once, attacker.STAT or target.STAT",
    collect,
  );
}

function withActor(command: Command): Command {
  return withAlly(withCircumstances(command))
    .option("--by <name>", "who acts (default: whoever's turn it is)")
    .option("--weapon <name>", "take this weapon in hand first")
    .option("--attempts <number>", "make no more attempts than this")
    .option("--with <name>", "one who joins in, where several can act together", collect);
}

export function defineActions(fight: Command): void {
  const rolling = (name: string, description: string, example = ""): Command =>
    withRealDice(fightCommand(fight, name, description, example));
  withActor(
    fightCommand(fight, "attack", "attack one target, or several in a burst", '"Orc 1" --set fromBehind --roll hit=17'),
  )
    .argument("<target...>")
    .action((file: string, targets: string[], options: Options) => act(file, undefined, targets, options));
  withActor(fightCommand(fight, "act", "take any action of the rulebook, or call for a trigger", "reload"))
    .argument("<action>")
    .argument("[target...]")
    .action(act);
  rolling("auto", "play this turn by the rulebook's tactic, against the first enemies in sight")
    .option("--until-players", "play every turn up to the next of the players' side")
    .action((file: string, options: Options) =>
      withDice(file, options, { do: "auto", until: options.untilPlayers ? "players" : "turn" }),
    );
  rolling("repeat", "take the last action again, with new dice").action((file: string, options: Options) =>
    withDice(file, options, (now) => repeatCommand(now) ?? refuse("nothing-to-repeat")),
  );
  fightCommand(fight, "answer", "answer the question that the fight waits at; with no words, as usual", "yes")
    .argument("[words...]")
    .action((file: string, words: string[], options: Options) =>
      carryOut(
        file,
        options,
        (now) =>
          answerIn(now, waitingFor(now) ?? refuse("nothing-to-answer"), words.join(" ")) ?? {
            do: "answer",
            usual: true,
          },
      ),
    );
  withCircumstances(
    fightCommand(
      fight,
      "amend",
      "add a forgotten modifier to the last action, or overrule it; its dice stay",
      "--set modifier=2",
    ),
  )
    .option("--outcome <name>", "overrule the dice")
    .option("--attempt <number>", "which attempt since that action began (default: its last)")
    .action(amend);
  rolling("begin", "start a fight that has been prepared").action((file: string, options: Options) =>
    withDice(file, options, { do: "begin" }),
  );
  rolling("next", "pass the turn on").action((file: string, options: Options) =>
    withDice(file, options, { do: "next" }),
  );
  rolling("turn", "give the turn to one who hasn't had it in this round", "Aino")
    .argument("<who>")
    .action((file: string, who: string, options: Options) => withDice(file, options, { do: "turn", who }));
  for (const [verb, description, example] of [
    ["damage", "take hit points from one combatant or several", '3d6 "Orc 1" --half "Orc 2"'],
    ["heal", "give hit points back, up to the full number", "4 Aino"],
  ] as const) {
    rolling(verb, description, example)
      .arguments("<amount> <who...>")
      .option("--half <name>", "one who takes half", collect)
      .action((file: string, amount: string, who: string[], options: Options) =>
        withDice(file, options, { do: verb, amount, who, half: options.half }),
      );
  }
  rolling("rest", "restore what the rulebook says a rest does", "Aino Veikko")
    .argument("<who...>")
    .action((file: string, who: string[], options: Options) => withDice(file, options, { do: "rest", who }));
}
