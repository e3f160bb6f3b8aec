// Opening a long saved fight, and adding one event to it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fight } from "../dist/library/index.js";
import { runCommand } from "./support/command.js";
import { timed } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

/** Every other event is an attack, with its whole explanation. */
function longFight(events, combatants) {
  const side = (name) => ({ name, side: name, count: combatants / 2, hp: 1e7, thac0: 15, ac: 5 });
  const fight = Fight.start({ rules: "thac0", combatants: [side("Knight"), side("Orc")] }, { seed: "bench" });
  for (let event = 1; event < events; event++) fight.perform(event % 2 ? fight.suggest() : { do: "next" });
  return fight.save();
}

const folder = mkdtempSync(join(tmpdir(), "tohit-bench-"));
const rows = [
  [1000, 8],
  [10_000, 8],
  [10_000, 100],
  [1000, 1000],
  [100_000, 8],
].map(([events, combatants]) => {
  const text = longFight(events, combatants);
  const opened = timed(() => Fight.open(text));
  const fight = opened.result;
  const [more, undone] = [timed(() => fight.perform({ do: "next" })), timed(() => fight.undo())];
  const file = join(folder, "fight.json");
  writeFileSync(file, text);
  const command = runCommand(["fight", "next", file]);
  return {
    events: figure(events),
    combatants: figure(combatants),
    "file, MB": figure(text.length / 1e6),
    "open, ms": figure(opened.clock),
    "one more, ms": figure(more.clock),
    "undo, ms": figure(undone.clock),
    "`tohit fight next`, ms": figure(command.clock),
    "its peak, MB": figure(command.megabytes),
  };
});
rmSync(folder, { recursive: true });
printTable("Saved fights", rows);
