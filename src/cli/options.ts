import type { Command } from "commander";
import { type Mapping, scalar, type Tree } from "../document/tree.js";
import { inContext, refuse } from "../problem/problem.js";
import { LANGUAGES } from "../report/language.js";
import { readWholeNumber } from "../rulebook/values.js";

export interface OutputOptions {
  readonly json?: boolean;
  readonly lang?: string;
}

function withLanguage(command: Command): Command {
  return command.option("--lang <code>", `the language: ${Object.keys(LANGUAGES).join(", ")} (default: your locale)`);
}

/** The description, the example, and the options of every command that prints a result. */
export function describe(command: Command, description: string, ...examples: string[]): Command {
  return withLanguage(command)
    .description(description)
    .option("--json", "print the result as JSON")
    .addHelpText("after", `\nExample:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

export function withSeed(command: Command): Command {
  return command.option("--seed <text>", "the same seed gives the same rolls");
}

/** An option's value, to be read as a file's would be. */
export function given(text: string | undefined): Tree | undefined {
  return text === undefined ? undefined : scalar(text);
}

/** `NAME=VALUES`, or a name alone. */
export function variationOf(text: string): { name: string; values?: string } {
  const [name, values] = text.includes("=") ? splitAssignment(text) : [text.trim()];
  return { name, values };
}

/** Lets an option be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function splitAssignment(text: string): [name: string, value: string] {
  const at = text.indexOf("=");
  return at > 0 ? [text.slice(0, at).trim(), text.slice(at + 1).trim()] : refuse("expected-assignment", { text });
}

/** A field alone is switched on. */
function pairsOf(texts: readonly string[]): (readonly [string, string])[] {
  return texts.map((text) => (text.includes("=") ? splitAssignment(text) : [text, "yes"]));
}

/** `FIELD=VALUE` arguments as a mapping. */
export function assignmentsOf(texts: readonly string[] = []): Mapping {
  return {
    kind: "mapping",
    entries: pairsOf(texts).map(([name, value]) => ({ key: scalar(name), value: scalar(value) })),
  };
}

/** An object would silently keep only the last of two values under one name. */
export function withoutRepeats<T>(pairs: readonly (readonly [string, T])[]): Record<string, T> {
  const repeated = pairs.find(([name], position) => pairs.findIndex(([other]) => other === name) !== position);
  return repeated ? refuse("repeated-key", { name: repeated[0] }) : Object.fromEntries(pairs);
}

export function settingsOf(texts: readonly string[]): Record<string, string | undefined> {
  return withoutRepeats(pairsOf(texts));
}

export function wholeNumber(name: string, text: string): number {
  return inContext({ within: name }, () => readWholeNumber(scalar(text)));
}
