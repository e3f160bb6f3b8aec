// How soon, and in how much memory, each request past a limit is refused.
import { runCommand } from "./support/command.js";
import { PAST_THE_LIMITS } from "./support/past-the-limits.js";
import { figure, printTable } from "./support/table.js";

const rows = PAST_THE_LIMITS.map(({ name, code, request }) => {
  const { stdout, cpu, megabytes } = runCommand(["batch"], JSON.stringify(request()));
  const found = JSON.parse(stdout).error?.code;
  if (found !== code) process.exitCode = 1;
  return {
    request: name,
    refusal: found === code ? code : `${found}, not ${code}`,
    "CPU, ms": figure(cpu),
    "peak, MB": figure(megabytes),
  };
});
printTable("Refusals, whole process", rows);
