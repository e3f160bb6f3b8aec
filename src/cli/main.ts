#!/usr/bin/env node
import { Command } from "commander";
import { reportFailure } from "./failure.js";
import { outputRefusal } from "./terminal.js";

type Definition = () => Promise<{ define(command: Command): void }>;

/** Each command is loaded only when it is named, which keeps the start quick. */
const COMMANDS = new Map<string, Definition>([
  ["serve", () => import("./commands/serve.js")],
  ["roll", () => import("./commands/roll.js")],
  ["attack", () => import("./commands/attack.js")],
  ["odds", () => import("./commands/odds.js")],
  ["duel", () => import("./commands/duel.js")],
  ["sweep", () => import("./commands/sweep.js")],
  ["fight", () => import("./commands/fight.js")],
  ["simulate", () => import("./commands/simulate.js")],
  ["balance", () => import("./commands/balance.js")],
  ["rules", () => import("./commands/rules.js")],
  ["import", () => import("./commands/import.js")],
  ["export", () => import("./commands/export.js")],
  ["init", () => import("./commands/init.js")],
  ["check", () => import("./commands/check.js")],
  ["batch", () => import("./commands/batch.js")],
]);

/** `-1d4` is dice, not an option. Notation takes any dash for a minus. */
function withoutFalseOptions(argument: string, position: number, all: readonly string[]): string {
  return /^-(\d|[dk]\d|\()/.test(argument) && ["roll", "odds"].includes(all[0] ?? "") && position > 0
    ? `−${argument.slice(1)}`
    : argument;
}

async function run(given: readonly string[]): Promise<void> {
  const program = new Command("tohit")
    .description("Explained attacks, exact odds, fight forecasts and a combat tracker, from one file of rules.")
    .version(import.meta.env.VERSION)
    .addHelpText("after", '\nExample:\n  tohit attack d12-matrix Galaherne "Orc 1"')
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  const named = [...COMMANDS].filter(([name]) => name === given[0]);
  for (const [name, load] of named.length > 0 ? named : COMMANDS) (await load()).define(program.command(name));
  await program.parseAsync(given.map(withoutFalseOptions), { from: "user" });
}

// A reader that has closed the pipe, such as `head`, has all that it wanted.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(outputRefusal(error), process.argv.slice(2));
  process.exit();
});

const commandLine = process.argv.slice(2);
const isBare = /^(--lan|--(port|host)(=.*)?)?$/.test(commandLine[0] ?? "");
run(isBare ? ["serve", ...commandLine] : commandLine).catch((error: unknown) => reportFailure(error, commandLine));
