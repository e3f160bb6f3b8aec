import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { TABLE_LIMITS } from "../table/limits.js";
import { isLoopback } from "../table/loopback.js";
import { BEAT, SOCKET_PATH } from "../table/protocol.js";
import { sharedAddresses } from "./addresses.js";
import { Peer } from "./peer.js";
import { Relay } from "./relay.js";

/** A browser names the page that opens a socket. Behind a proxy, `Host` must be passed on as it came. */
function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  return page !== null && page.host === URL.parse(`${page.protocol}//${host}`)?.host;
}

/** Only someone at this computer is told its addresses. A visitor through a proxy has no use for them. */
function isAtThisComputer({ socket, headers }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress ?? "") && isLoopback(URL.parse(`http://${headers.host}`)?.hostname ?? "");
}

/** Adds the live table's socket to a server. The function that it gives cuts every socket off. */
export function serveTables(server: Server, path = `/${SOCKET_PATH}`): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: TABLE_LIMITS.hostMessage });
  const relay = new Relay();
  const peers = new Set<Peer>();
  const objectionTo = (request: IncomingMessage): number | undefined => {
    if (request.url !== path) return 404;
    if (!isFromOwnPage(request)) return 403;
    return peers.size >= TABLE_LIMITS.sockets ? 503 : undefined;
  };
  server.on("upgrade", (request, stream, head) => {
    const status = objectionTo(request);
    if (status) {
      stream.on("error", () => stream.destroy());
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const peer = new Peer(socket);
      peers.add(peer);
      socket.on("close", () => peers.delete(peer));
      relay.receive(peer, isAtThisComputer(request) ? sharedAddresses(server.address() as AddressInfo) : []);
    });
  });
  const pulse = setInterval(() => {
    for (const peer of peers) peer.beat();
  }, BEAT).unref();
  return () => {
    clearInterval(pulse);
    for (const socket of sockets.clients) socket.terminate();
  };
}
