import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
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
