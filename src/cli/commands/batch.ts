import { once } from "node:events";
import type { Command } from "commander";
import { answerLine } from "../../api/batch.js";
import type { Rules } from "../../api/request.js";
import { isRulebookText } from "../../encounter/read-encounter.js";
import { LIMITS } from "../../problem/limits.js";
import { readRulebook, rulesPath } from "../files.js";
import { linesOf } from "../lines.js";
import { describe, type OutputOptions } from "../options.js";
import { safeJson, terminalVoice, write } from "../terminal.js";

function findRules(name: string): Rules {
  const path = isRulebookText(name) ? undefined : rulesPath(name);
  return path === undefined ? name : readRulebook(path);
}

async function run(options: OutputOptions): Promise<void> {
  const lang = terminalVoice(options.lang).language;
  for await (const lines of linesOf(process.stdin.setEncoding("utf8"), LIMITS.batchLineLength)) {
    for (const line of lines) {
      if (line.trim() === "") continue;
      // Waiting for a slow reader keeps memory flat.
      if (!write(`${safeJson(answerLine(line, { lang, findRules }))}\n`)) await once(process.stdout, "drain");
    }
  }
}

export function define(command: Command): void {
  const example = `echo '{"op":"dice","notation":"2d6"}' | tohit batch`;
  describe(command, "answer JSON requests, one a line, from standard input", example).action(run);
}
