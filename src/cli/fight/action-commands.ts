import type { Command } from "commander";
import type { ActCommand, AmendCommand } from "../../journal/commands.js";
import { currentFighter, type Fight } from "../../journal/fight.js";
import { rehearse } from "../../journal/journal.js";
import { repeatCommand, tacticCommand } from "../../journal/suggest.js";
import { refuse } from "../../problem/problem.js";
import { collect, type OutputOptions, settingsOf } from "../options.js";
import { type RealDiceOptions, realDice, typedRolls, withRealDice } from "../real-dice.js";
import { withAlly } from "../scene.js";
import { carryOut, fightCommand, openFight, wordingOf } from "./saved.js";

type Options = OutputOptions & RealDiceOptions & { set?: string[]; by?: string; ally?: string; outcome?: string };

function circumstancesOf({ set = [] }: Options): Pick<ActCommand, "situation" | "overrides"> {
  const of = (role: string): string[] =>
    set.filter((text) => text.startsWith(`${role}.`)).map((text) => text.slice(role.length + 1));
  return {
    situation: settingsOf(set.filter((text) => !/^(attacker|target)\./.test(text))),
    overrides: { attacker: settingsOf(of("attacker")), target: settingsOf(of("target")) },
  };
}

/** Prompts come first, so that the file isn't held while a person looks for dice. */
async function withDice(
  file: string,
  options: Options,
  commandFor: (fight: Fight) => ActCommand | AmendCommand,
): Promise<void> {
  const asked = options.ask ? openFight(file) : undefined;
  const rolls = asked
    ? await realDice(wordingOf(asked, options), options, (typed) =>
        rehearse(asked, { ...commandFor(asked), rolls: typed }),
      )
    : typedRolls(options);
  await carryOut(file, options, (fight) => ({ ...commandFor(fight), rolls }));
}

function act(file: string, action: string | undefined, targets: string[], options: Options): Promise<void> {
  return withDice(file, options, () => ({
    do: "act",
    attacker: options.by,
    action,
    targets,
    ally: options.ally,
    ...circumstancesOf(options),
  }));
}

function withCircumstances(command: Command): Command {
  return withRealDice(command).option(
    "--set <field=value>",
    "a situation field; or just this once, attacker.STAT or target.STAT",
    collect,
  );
}

function withActor(command: Command): Command {
  return withAlly(withCircumstances(command)).option("--by <name>", "who acts (default: whoever's turn it is)");
}

export function defineActions(fight: Command): void {
  withActor(
    fightCommand(fight, "attack", "attack one target, or several in a burst", '"Orc 1" --set fromBehind --roll hit=17'),
  )
    .argument("<target...>")
    .action((file: string, targets: string[], options: Options) => act(file, undefined, targets, options));
  withActor(fightCommand(fight, "act", "take any action of the rulebook", "reload"))
    .argument("<action>")
    .argument("[target...]")
    .action(act);
  withRealDice(
    fightCommand(fight, "auto", "act by the rulebook's tactic, against the first enemy who stands", ""),
  ).action((file: string, options: Options) =>
    withDice(
      file,
      options,
      (now) => tacticCommand(now) ?? refuse("no-tactic", { name: currentFighter(now.state)?.name ?? "–" }),
    ),
  );
  withRealDice(fightCommand(fight, "repeat", "take the last action again, with new dice", "")).action(
    (file: string, options: Options) =>
      withDice(file, options, (now) => repeatCommand(now) ?? refuse("nothing-to-repeat")),
  );
  withCircumstances(
    fightCommand(
      fight,
      "amend",
      "add a forgotten modifier to the last attack, or overrule it; its dice stay",
      "--set modifier=2",
    ),
  )
    .option("--outcome <name>", "overrule the dice")
    .action((file: string, options: Options) =>
      withDice(file, options, () => ({ do: "amend", outcome: options.outcome, ...circumstancesOf(options) })),
    );
  fightCommand(fight, "next", "pass the turn on", "").action((file: string, options: Options) =>
    carryOut(file, options, { do: "next" }),
  );
}
