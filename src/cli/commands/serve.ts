import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { refuse } from "../../problem/problem.js";
import { describe, type OutputOptions } from "../options.js";
import { staticFiles } from "../static-files.js";
import { printResult, terminalVoice } from "../terminal.js";

const HOST = "127.0.0.1";
/** A browser keeps saved fights by address, so the port must be the same at every start. */
const USUAL_PORT = 4120;
const HIGHEST_PORT = 65_535;

function readPort(text: string): number {
  const isPort = /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT;
  return isPort ? Number(text) : refuse("bad-port", { value: text });
}

/** The app is built beside the command. */
function appFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), "../../web");
  return existsSync(join(folder, "index.html")) ? folder : refuse("app-not-built");
}

async function listen(port: number): Promise<string> {
  const server = createServer(staticFiles(appFolder())).listen(port, HOST);
  await once(server, "listening").catch(({ code = "" }: NodeJS.ErrnoException) =>
    refuse("port-unusable", {
      code,
      port: String(port),
      address: `http://${HOST}:${port}/`,
      other: String(port === USUAL_PORT ? USUAL_PORT + 1 : USUAL_PORT),
    }),
  );
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

async function run(options: OutputOptions & { port: string }): Promise<void> {
  const voice = terminalVoice(options.lang);
  const address = await listen(readPort(options.port));
  printResult(
    options,
    () => ({ address }),
    () => voice.text("cli-serving", { address }),
  );
}

export function define(command: Command): void {
  describe(command, "serve the web app on this computer (what a bare `tohit` does)", "tohit serve --port 8080")
    .option("--port <number>", "the port; 0 takes any free one", String(USUAL_PORT))
    .action(run);
}
