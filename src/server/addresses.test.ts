import { expect, test } from "vitest";
import { ownAddress, sharedAddresses } from "./addresses.js";

const card = (address: string, more = {}) => ({ address, family: "IPv4", internal: false, ...more });
const interfaces = () => ({
  lo: [card("127.0.0.1", { internal: true })],
  docker0: [card("172.17.0.1")],
  wlan0: [card("fe80::1", { family: "IPv6" }), card("192.168.1.20")],
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:4120/", []],
  ["::1", "http://[::1]:4120/", []],
  ["0.0.0.0", "http://127.0.0.1:4120/", ["http://192.168.1.20:4120/", "http://172.17.0.1:4120/"]],
  ["192.168.1.20", "http://192.168.1.20:4120/", ["http://192.168.1.20:4120/"]],
])("listening on %s, the game master opens %s and phones %j", (address, own, shared) => {
  const listening = { address, port: 4120 };
  expect([ownAddress(listening), sharedAddresses(listening, interfaces)]).toEqual([own, shared]);
});
