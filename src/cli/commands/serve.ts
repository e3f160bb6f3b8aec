import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { refuse } from "../../problem/problem.js";
import { EVERY_NETWORK, ownAddress, sharedAddresses, THIS_COMPUTER } from "../../server/addresses.js";
import { staticFiles } from "../../server/static-files.js";
import { serveTables } from "../../server/table-socket.js";
import { describe, type OutputOptions } from "../options.js";
import { printResult, terminalVoice } from "../terminal.js";

/** A browser keeps saved fights by address, so the port must be the same at every start. */
const USUAL_PORT = 4120;
const HIGHEST_PORT = 65_535;
const NOT_OUR_ADDRESS = ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EINVAL"];

function readPort(text: string): number {
  const isPort = /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT;
  return isPort ? Number(text) : refuse("bad-port", { value: text });
}

function readHost(text: string): string {
  if (text === "localhost") return THIS_COMPUTER;
  return isIP(text) ? text : refuse("bad-host", { value: text });
}

/** The app is built beside the command. */
function appFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), "../../web");
  return existsSync(join(folder, "index.html")) ? folder : refuse("app-not-built");
}

async function listen(host: string, port: number): Promise<AddressInfo> {
  const server = createServer(staticFiles(appFolder())).listen(port, host);
  await once(server, "listening").catch(({ code = "" }: NodeJS.ErrnoException) =>
    NOT_OUR_ADDRESS.includes(code)
      ? refuse("bad-host", { value: host })
      : refuse("port-unusable", {
          code,
          port: String(port),
          address: ownAddress({ address: host, port }),
          other: String(port === USUAL_PORT ? USUAL_PORT + 1 : USUAL_PORT),
        }),
  );
  serveTables(server);
  return server.address() as AddressInfo;
}

async function run(options: OutputOptions & { port: string; lan?: boolean; host?: string }): Promise<void> {
  const voice = terminalVoice(options.lang);
  const host = options.host === undefined ? (options.lan ? EVERY_NETWORK : THIS_COMPUTER) : readHost(options.host);
  const listening = await listen(host, readPort(options.port));
  const [address, shared] = [ownAddress(listening), sharedAddresses(listening)];
  const reach = shared.length > 0 ? voice.text("cli-serving-network", { addresses: shared.join(", ") }) : undefined;
  const warning = options.lan && !reach ? voice.text("cli-serving-no-network") : undefined;
  printResult(
    options,
    () => (host === THIS_COMPUTER ? { address } : { address, network: shared }),
    () => [voice.text("cli-serving", { address }), reach, warning].filter(Boolean).join("\n"),
  );
}

export function define(command: Command): void {
  describe(command, "serve the web app and the live table (what a bare `tohit` does)", "tohit serve --lan")
    .option("--port <number>", "the port; 0 takes any free one", String(USUAL_PORT))
    .option("--lan", "listen on the home network too, for players' phones")
    .option("--host <address>", "listen on this IP address alone; it overrides --lan")
    .action(run);
}
