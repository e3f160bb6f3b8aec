import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { generatedCombatants, generatedRules } from "../../../test/support/generated-rules.js";
import { bundled } from "../../../test/support/rules.js";
import { treeOf } from "../../document/tree.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { TARGET_CHOICES } from "../targets.js";
import { DecisionTrees } from "./decision-trees.js";
import { Habits } from "./habits.js";
import { planSimulation } from "./simulation.js";
import { Simulator } from "./simulator.js";

function expectSameAsTheMachine(encounter, runs, options) {
  const plan = planSimulation(encounter, { seed: "habits", ...options });
  const suit = vi.spyOn(Habits, "suit").mockReturnValue(false);
  const byMachine = new Simulator(plan, encounter.rulebook);
  suit.mockRestore();
  expect(new Simulator(plan, encounter.rulebook, byMachine).run(0, runs)).toEqual(byMachine.run(0, runs));
}

test.each([
  ["d20-adventure", "order"],
  ["thac0-dungeon", "random"],
])("%s with targets by %s goes by habit as it does by the machine", (id, targets) => {
  const graft = vi.spyOn(DecisionTrees.prototype, "graft");
  expectSameAsTheMachine(bundled(id), 400, { targets });
  expect(graft).toHaveBeenCalled();
  graft.mockRestore();
});

test("so do generated rulebooks", () => {
  const encounters = fc.record({
    format: fc.constant(2),
    rules: generatedRules,
    combatants: generatedCombatants(["1d3", "1d2+1"], 5),
  });
  const property = fc.property(encounters, fc.constantFrom(...TARGET_CHOICES), (data, targets) =>
    expectSameAsTheMachine(readEncounter(treeOf(data)), 300, { targets, maxRounds: 5 }),
  );
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 4 });
});
