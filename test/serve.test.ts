import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { launch, tohit } from "./support/command.js";

async function serve(...args: string[]): Promise<URL> {
  const server = launch(args);
  onTestFinished(() => void server.kill());
  const [output] = await once(server.stdout, "data");
  return new URL(/http:\S+/.exec(String(output))?.[0] ?? "");
}

/** `fetch` would tidy the path before sending it. */
async function statusOf({ hostname, port }: URL, path: string): Promise<number> {
  const [response] = await once(get({ hostname, port, path }), "response");
  response.resume();
  return response.statusCode;
}

test("without a command, tohit serves the app on this computer, under a strict policy", async () => {
  const address = await serve("--port", "0");
  expect(address.hostname).toBe("127.0.0.1");
  const response = await fetch(address);
  const policy = response.headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|http/);
  expect(await response.text()).toContain('http-equiv="Content-Security-Policy"');
});

test("only the app's own files are served", async () => {
  const address = await serve("serve", "--port", "0");
  expect(await statusOf(address, "/icon.svg?v=1")).toBe(200);
  for (const path of ["/../cli/main.js", "/%2e%2e/cli/main.js", "/assets", "/%", "/__proto__"])
    expect(await statusOf(address, path), path).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("a port that is taken, or is none, gets advice", async () => {
  const { port } = await serve("serve", "--port", "0");
  expect(tohit(["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`Port ${port} is taken.*tohit serve --port`)),
  });
  expect(tohit(["serve", "--port", "70000"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a port"),
  });
});

test("--host listens on that address, with the live table's socket, and refuses what is no address", async () => {
  const address = await serve("--host", "127.0.0.1", "--port", "0");
  const socket = new WebSocket(`ws://${address.host}/table`, { origin: address.origin });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "host", protocol: 1, key: "k".repeat(20) }));
  expect(JSON.parse((await once(socket, "message"))[0])).toMatchObject({ type: "hosting", addresses: [] });
  for (const host of ["", "192.168.1", "my laptop"])
    expect(tohit(["serve", "--host", host])).toMatchObject({ status: 2, stderr: expect.stringContaining("--lan") });
});

test("text is compressed for a browser that asks", async () => {
  const page = new URL("play.html", await serve("--port", "0"));
  const [packed, plain] = await Promise.all(
    ["gzip, br", "identity"].map((encoding) => fetch(page, { headers: { "Accept-Encoding": encoding } })),
  );
  expect([packed, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
  expect(await packed.text()).toBe(await plain.text());
});
