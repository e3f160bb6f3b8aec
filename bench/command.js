// The start of a whole process beside bare Node, and the memory of a long batch.
import { execFileSync } from "node:child_process";
import { MAIN, runCommand } from "./support/command.js";
import { median, timed } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

const STARTS = [
  { name: "node -e 0", args: ["-e", "0"] },
  { name: "tohit roll 1d20", args: [MAIN, "roll", "1d20"], most: 3 },
  { name: "tohit attack d12-matrix …", args: [MAIN, "attack", "d12-matrix", "Galaherne", "Orc"], most: 5 },
  { name: "tohit attack thac0 …", args: [MAIN, "attack", "thac0", "Aino", "Ogre"], most: 5 },
  {
    name: "tohit attack fortune-cards … --lang pt",
    args: [MAIN, "attack", "fortune-cards", "Leonor", "Baron", "--lang", "pt"],
    most: 5,
  },
];

// Extra certificates slow every start of Node alike, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, NODE_OPTIONS: __, ...env } = process.env;
// Taken in turns, so that a change in the machine's load falls on all of them.
const rounds = Array.from({ length: 21 }, () =>
  STARTS.map(({ args }) => timed(() => execFileSync(process.execPath, args, { env })).clock),
);
const medians = STARTS.map((_, index) => median(rounds.map((round) => round[index])));
printTable(
  "A whole process, median of 21",
  STARTS.map(({ name, most }, index) => {
    const ratio = medians[index] / medians[0];
    return {
      command: `\`${name}\``,
      ms: figure(medians[index]),
      ratio: figure(ratio),
      target: most ? `at most ${most}, ${ratio <= most ? "met" : "missed"}` : "",
    };
  }),
);

const request = (id) =>
  JSON.stringify({
    id,
    op: "attack",
    rules: "thac0",
    attacker: { thac0: 10 + (id % 9) },
    target: { hp: 1 + id },
    seed: `${id}`,
  });
printTable(
  "Attacks through `tohit batch`",
  [10_000, 30_000, 100_000].map((count) => {
    const { stdout, clock, megabytes } = runCommand(
      ["batch"],
      Array.from({ length: count }, (_, id) => request(id)).join("\n"),
    );
    if (stdout.split('"outcome"').length !== count + 1) throw new Error("Some requests were not answered.");
    return { requests: figure(count), "a second": figure((count / clock) * 1000), "peak, MB": figure(megabytes) };
  }),
);
