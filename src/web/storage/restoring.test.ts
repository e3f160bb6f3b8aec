import { describe, expect, test } from "vitest";
import { type Holdings, parseBackup, printBackup } from "./backup-file.js";
import { arrivalsOf, restored, SHELVES, type WhichToKeep } from "./restoring.js";

const kept = { savedAt: 1, revision: 3, isDeleted: false };
const rules = { book: "b", key: "title", text: "B", translations: [] };
const NOTHING: Holdings = { campaigns: [], fights: [], rulebooks: [] };

function holdings(version: string): Holdings {
  return {
    campaigns: [{ ...kept, id: "c", campaign: { format: 1, title: version, ownRules: "r" } }],
    fights: [
      { ...kept, id: "f", title: "F", campaign: "c", rules, round: 1, combatants: 2, done: 1, journal: [version] },
    ],
    rulebooks: [{ ...kept, id: "r", format: 1, title: "R", text: version }],
  };
}

const [OLD, NEW] = [holdings("old"), holdings("new")];
const writes = (here: Holdings, choice: WhichToKeep): Holdings =>
  restored(
    arrivalsOf(here, OLD),
    () => choice,
    (shelf) => `${shelf} 2`,
  );

describe("restoring", () => {
  test("in an empty browser writes the backup as it is, and a second time nothing", () => {
    expect(writes(NOTHING, "mine")).toEqual(OLD);
    expect(writes(OLD, "backup")).toEqual(NOTHING);
  });

  test("writes nothing over what the user keeps", () => {
    expect(writes(NEW, "mine")).toEqual(NOTHING);
  });

  test("keeps both as copies that belong together", () => {
    expect(writes(NEW, "both")).toMatchObject({
      campaigns: [{ id: "campaigns 2", campaign: { title: "old", ownRules: "rulebooks 2" } }],
      fights: [{ id: "fights 2", campaign: "campaigns 2", journal: ["old"] }],
      rulebooks: [{ id: "rulebooks 2", text: "old" }],
    });
  });

  test("makes no second copy of a copy", () => {
    const copies = writes(NEW, "both");
    const here = Object.fromEntries(SHELVES.map((shelf) => [shelf, [...NEW[shelf], ...copies[shelf]]]));
    expect(writes(here as unknown as Holdings, "both")).toEqual(NOTHING);
  });

  test("puts what it replaces in the bin, and counts as a write for tabs that have it open", () => {
    expect(writes(NEW, "backup").fights).toMatchObject([
      { id: "f", journal: ["old"], revision: 4, isDeleted: false },
      { id: "fights 2", journal: ["new"], isDeleted: true },
    ]);
  });

  test("brings back what has only been put in the bin since", () => {
    const here = { ...OLD, rulebooks: OLD.rulebooks.map((record) => ({ ...record, isDeleted: true })) };
    expect(writes(here, "mine")).toMatchObject({ ...NOTHING, rulebooks: [{ id: "r", isDeleted: false }] });
  });
});

describe("a backup's file", () => {
  const backup = { ...OLD, savedAt: 5, preferences: { theme: "dark" } };
  const text = printBackup(backup);

  test("holds all that it was given", () => {
    expect(parseBackup(text)).toEqual(backup);
  });

  test.each([
    [text.slice(0, -20), "backup-damaged"],
    [text.replace('"journal":["old"]', '"journal":[]'), "fights.0.journal"],
    [text.replace('"format":1', '"format":2'), "unknown-format"],
    ["null", "not-a-backup"],
    ["name,hp", "not-a-backup"],
  ])("is refused if it is unsound (%#)", (unsound, reason) => {
    expect(() => parseBackup(unsound)).toThrow(reason);
  });
});
