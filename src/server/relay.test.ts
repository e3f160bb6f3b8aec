import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startRelay } from "../../test/support/relay.js";
import { TABLE_LIMITS } from "../table/limits.js";
import { BEAT } from "../table/protocol.js";
import { newSecret } from "../table/secret.js";

const VIEW = { characters: [], plays: [], asksFor: [], isHeld: false };
const id = newSecret();
const SPEAK = { type: "speak", language: "fi" };

async function connect(port: number, opening?: object, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/table`, options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  await once(socket, "open");
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  const next = async () => {
    while (heard.length === 0) await once(socket, "message");
    const message = heard.shift();
    return message.type === "beat" ? next() : message;
  };
  if (opening) send({ protocol: 1, ...opening });
  return { socket, send, next };
}

async function openTable(port: number, key = newSecret()) {
  const host = await connect(port, { type: "host", key });
  const { table } = await host.next();
  const join = () => connect(port, { type: "join", table, invitation: newSecret(), key: newSecret(), language: "en" });
  return { host, key, table, join };
}

const refused = (reason: string) => ({ type: "refused", reason });

test("a guest's words reach its host, and the host's reach that guest alone, with nothing unlisted", async () => {
  const { port } = await startRelay();
  const [{ host, join }, elsewhere] = [await openTable(port), await openTable(port)];
  const [first, second, stranger] = [await join(), await join(), await elsewhere.join()];
  const [one, two] = [await host.next(), await host.next()];
  first.send({ ...SPEAK, guest: two.guest });
  expect(await host.next()).toEqual({ type: "said", guest: one.guest, message: SPEAK });
  host.send({ type: "tell", guest: one.guest, message: { type: "view", id, view: { ...VIEW, seed: "barrow" } } });
  host.send({ type: "dismiss", guest: two.guest, reason: "removed" });
  expect(await first.next()).toEqual({ type: "view", id, view: VIEW });
  expect(await second.next()).toEqual(refused("removed"));
  elsewhere.host.socket.close();
  expect(await stranger.next()).toEqual(refused("no-host"));
});

test("a table keeps its name over a restart, and that name doesn't let a guest host it", async () => {
  const relay = await startRelay();
  const { key, table, join } = await openTable(relay.port);
  relay.stop();
  await relay.restart();
  expect((await openTable(relay.port, table)).table).not.toBe(table);
  expect(await (await join()).next()).toEqual(refused("no-host"));
  expect((await openTable(relay.port, key)).table).toBe(table);
});

test("a second host takes the table and its guests, and the first hears no more", async () => {
  const { port } = await startRelay();
  const { host, key, join } = await openTable(port);
  const guest = await join();
  const arrival = await host.next();
  guest.send(SPEAK);
  await host.next();
  const second = (await openTable(port, key)).host;
  expect(await host.next()).toEqual(refused("replaced"));
  expect(await second.next()).toEqual({ ...arrival, language: "fi" });
  guest.send({ type: "earlier-log" });
  expect(await second.next()).toMatchObject({ type: "said", message: { type: "earlier-log" } });
});

test("the socket is only for the app's own pages, at its own path", async () => {
  const { port } = await startRelay();
  for (const origin of ["http://other.test", `http://127.0.0.1:${port + 1}`, "null"])
    await expect(connect(port, undefined, { origin }), origin).rejects.toThrow("403");
  await connect(port, undefined, { origin: `http://127.0.0.1:${port}` });
  await connect(port, undefined, { origin: "https://table.test", headers: { host: "table.test:443" } });
  await expect(once(new WebSocket(`ws://127.0.0.1:${port}/other`), "open")).rejects.toThrow("404");
});

test.each([
  ["malformed", ["{"]],
  ["malformed", ["null"]],
  ["malformed", [{ type: "tell", guest: 1, message: { type: "view", id, view: VIEW } }]],
  ["malformed", [{ type: "ask-for", name: "x".repeat(TABLE_LIMITS.playerName + 1), characters: [] }]],
  ["too-large", [{ ...SPEAK, padding: "x".repeat(TABLE_LIMITS.guestMessage) }]],
  ["too-fast", Array(TABLE_LIMITS.guestRate + 1).fill(SPEAK)],
])("a guest is refused as %s, and its host is not troubled", async (reason, messages) => {
  const { port } = await startRelay();
  const { host, join } = await openTable(port);
  const guest = await join();
  await host.next();
  for (const message of messages) guest.send(message);
  expect(await guest.next()).toEqual(refused(reason));
  for (const _ of messages.slice(1)) expect((await host.next()).type).toBe("said");
  expect((await host.next()).type).toBe("left");
});

test("a first message of another version, of no known kind or of a huge size ends the socket", async () => {
  const { port } = await startRelay();
  expect(await (await connect(port, { protocol: 2, type: "new" })).next()).toEqual(refused("other-version"));
  expect(await (await connect(port, { type: "host", key: "short" })).next()).toEqual(refused("malformed"));
  const { socket } = await connect(port, { padding: "x".repeat(TABLE_LIMITS.hostMessage) });
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("tables and seats are limited, and one that is given up makes room", async () => {
  const { port } = await startRelay();
  const { host, join } = await openTable(port);
  const guests = await Promise.all(Array.from({ length: TABLE_LIMITS.seats }, join));
  for (const _ of guests) await host.next();
  expect(await (await join()).next()).toEqual(refused("table-full"));
  guests[0].socket.close();
  expect((await host.next()).type).toBe("left");
  await join();
  expect((await host.next()).type).toBe("arrived");
  for (let count = 1; count < TABLE_LIMITS.tables; count++) expect((await openTable(port)).table).toBeDefined();
  expect(await (await connect(port, { type: "host", key: newSecret() })).next()).toEqual(refused("server-full"));
});

test("a socket that stops answering, or never speaks, is dropped, while one that is merely idle stays", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { port } = await startRelay();
  const { host, table } = await openTable(port);
  const joining = { type: "join", table, invitation: newSecret(), key: newSecret(), language: "en" };
  const [asleep, mute, idle] = [
    await connect(port, joining, { autoPong: false }),
    await connect(port),
    await connect(port, joining),
  ];
  await Promise.all([host.next(), host.next()]);
  const dropped = Promise.all([asleep, mute].map(({ socket }) => once(socket, "close")));
  for (let beat = 0; beat < 4; beat++) {
    vi.advanceTimersByTime(BEAT);
    await Promise.all([host, idle].map(({ socket }) => once(socket, "ping")));
    // The server reads a socket in order, so its own pong shows that it has had ours.
    await Promise.all([host, idle].map(({ socket }) => once(socket, "pong", socket.ping())));
  }
  await dropped;
  expect(await host.next()).toEqual({ type: "left", guest: 1 });
  expect(idle.socket.readyState).toBe(WebSocket.OPEN);
});
