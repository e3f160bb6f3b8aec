import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  amendable,
  canUndo,
  listedFighters,
  parseFight,
  perform,
  printFight,
  redo,
  rulesOf,
  startFight,
  undo,
  waitingFor,
} from "../../src/api/tracker.js";
import { BUNDLED_ENCOUNTERS } from "../../src/encounter/bundled.js";
import { toPlain } from "../../src/formula/value.js";
import { playOut } from "../support/any-command.js";
import { bundled } from "../support/rules.js";

function withHands(encounter) {
  const { index } = encounter.rulebook.rulings.find(({ name }) => name === "hands");
  return { ...encounter, rulings: encounter.rulings.with(index, true) };
}

const ENCOUNTERS = [
  ...[...BUNDLED_ENCOUNTERS.keys()].map((id) => [id, bundled(id)]),
  ["fortune-cards with hands", withHands(bundled("fortune-cards"))],
];
const RUNS = Number(process.env.FUZZ_RUNS ?? 2);
const reopened = (fight) => parseFight(printFight(fight));

describe.each(ENCOUNTERS)("any sequence of commands in %s", (_, encounter) => {
  const start = startFight(encounter, "property");
  const sequences = fc.array(fc.tuple(fc.nat(99), fc.nat(20), fc.nat(20)), {
    minLength: 10,
    maxLength: 30,
    size: "max",
  });
  const forAll = (check) => fc.assert(fc.property(sequences, check), { numRuns: RUNS });

  test("is undone and redone whole, also through its file", () => {
    forAll((picks) => {
      const fights = playOut(start, picks);
      let fight = reopened(fights.at(-1));
      for (const earlier of fights.toReversed()) {
        expect(fight.state).toEqual(earlier.state);
        if (canUndo(fight)) fight = undo(fight);
      }
      fight = reopened(fight);
      while (fight.undone.length > 0) fight = redo(fight);
      expect(JSON.parse(printFight(fight))).toEqual(JSON.parse(printFight(fights.at(-1))));
    });
  });

  test("goes the same way if it stops at every question, and leaves each to the program", () => {
    const asking = (before, command) => {
      let fight = perform(before, { ...command, ask: "all" });
      // With nobody to ask, the attempts that are left when the named target falls go unused.
      const answer = () => (waitingFor(fight).kind === "target" ? { target: null } : { usual: true });
      while (fight.state.errand) fight = perform(fight, { do: "answer", ...answer() });
      return fight;
    };
    const standing = ({ state: { fighters, round, current, piles } }) => ({ fighters, round, current, piles });
    forAll((picks) => {
      // Real dice are thrown for initiative in each round, where a typed one would otherwise stay.
      const played = (carryOut) =>
        playOut(start, picks, (fight, command) => carryOut(fight, { ...command, typed: undefined }));
      expect(played(asking).map(standing)).toEqual(played(perform).map(standing));
    });
  });

  test("stays as it is under an amendment that changes nothing", () => {
    forAll((picks) => {
      for (const fight of playOut(start, picks).filter((each) => amendable(each).length > 0))
        expect(perform(fight, { do: "amend" }).state).toEqual(fight.state);
    });
  });

  test("leaves everyone with the hit points that the log last gave them", () => {
    const { key } = encounter.rulebook.hp;
    const toldIn = (entry) => {
      if (entry.kind === "attempt")
        return entry.trace.lines.flatMap((line) =>
          line.kind === "change" && line.key === key ? [[entry.cast[line.role].id, line.after]] : [],
        );
      if ("amount" in entry) return [[entry.who.id, entry.after]];
      return (entry.changes ?? []).flatMap((change) => (change.key === key ? [[entry.who.id, change.after]] : []));
    };
    const hitPoints = (fight) => listedFighters(fight.state).map((each) => [each.id, toPlain(rulesOf(fight).hp(each))]);
    forAll((picks) => {
      const fights = playOut(start, picks);
      for (const [at, fight] of fights.slice(1).entries()) {
        const told = new Map([...hitPoints(fights[at]), ...fight.events.at(-1).entries.flatMap(toldIn)]);
        expect(hitPoints(fight).filter(([id, hp]) => told.has(id) && told.get(id) !== hp)).toEqual([]);
      }
    });
  });
});
