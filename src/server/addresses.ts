import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "../table/loopback.js";

export const THIS_COMPUTER = "127.0.0.1";
export const EVERY_NETWORK = "0.0.0.0";

type Listening = Pick<AddressInfo, "address" | "port">;

const isEveryNetwork = (address: string): boolean => address === EVERY_NETWORK || address === "::";

function urlOf({ address, port }: Listening): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** Where the game master opens the app. It is the same with `--lan` as without, so the saved fights are too. */
export function ownAddress({ address, port }: Listening): string {
  return urlOf({ address: isEveryNetwork(address) ? THIS_COMPUTER : address, port });
}

/** Home routers give out the first two. The rest are more often those of containers and tunnels. */
function rankOf(address: string): number {
  return address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
}

/** Where other devices can open it, the likeliest first. */
export function sharedAddresses(listening: Listening, interfaces = networkInterfaces): string[] {
  if (!isEveryNetwork(listening.address)) return isLoopback(listening.address) ? [] : [urlOf(listening)];
  return Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .toSorted((one, other) => rankOf(one.address) - rankOf(other.address))
    .map(({ address }) => urlOf({ address, port: listening.port }));
}
