// Runs every benchmark in this folder, or those named: `npm run bench -- dice`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL(".", import.meta.url);
const all = readdirSync(folder)
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.replace(/\.js$/, ""))
  .sort();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(", ")}. There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
for (const name of wanted) {
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${name}.js`, folder))], { stdio: "inherit" });
  if (status !== 0) {
    console.error(`The benchmark ${name} failed.\n`);
    process.exitCode = 1;
  }
}
