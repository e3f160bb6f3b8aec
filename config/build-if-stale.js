// For `npm start`: builds the command and the app, unless both are newer than everything that they are made from.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["config", "examples", "locales", "rulebooks", "src"];
const PRODUCTS = { "build:cli": "dist/cli/main.js", "build:web": "dist/web/play.html" };

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const newestSource = Math.max(...["package-lock.json", ...SOURCES.flatMap(filesIn)].map(changedAt));

for (const [script, product] of Object.entries(PRODUCTS)) {
  if (changedAt(product) < newestSource) execSync(`npm run --silent ${script}`, { stdio: "inherit" });
}
