import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { serveTables } from "../../src/server/table-socket.js";

/** A server on the loopback address that lasts for one test. It starts again on the same port, remembering nothing. */
export async function startRelay(pages?: RequestListener, path?: string) {
  let stop = () => {};
  const start = async (port: number) => {
    const server = createServer(pages);
    const cutSockets = serveTables(server, path);
    await once(server.listen(port, "127.0.0.1"), "listening");
    stop = () => {
      cutSockets();
      server.close().closeAllConnections();
    };
    return (server.address() as AddressInfo).port;
  };
  const port = await start(0);
  onTestFinished(() => stop());
  return { port, stop: () => stop(), restart: () => start(port) };
}
