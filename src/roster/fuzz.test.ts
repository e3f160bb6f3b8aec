import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";

const pieces = "1 2 12 0 d6 1d4 - + / * ( ) [ ] x × , ; . hp or bite ½ % ! | \\".split(" ");
const cell = fc.string({ unit: fc.constantFrom(" ", ...pieces), maxLength: 8 });

test("any cells give combatants or errors, never both and never a fault", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("hp", "Max HP", "HD", "ac", "damage", "No."),
      cell,
      fc.boolean(),
      async (heading, text, skipsBadRows) => {
        const { entries, errors } = await read(`name\tside\t${heading}\nA\tx\t${text}\nB\tx`, { skipsBadRows });
        expect(entries.length > 0).toBe(errors.length === 0);
        if (skipsBadRows) expect(errors).toEqual([]);
      },
    ),
  );
});

test("so does any JSON", async () => {
  const key = fc.constantFrom(
    "name",
    "hp",
    "ac",
    "damage",
    "actions",
    "weapons",
    "stats",
    "max",
    "value",
    "__proto__",
    "",
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(cell, fc.integer(), fc.constant(null)),
      fc.array(tie("tree"), { maxLength: 3 }),
      fc.dictionary(key, tie("tree")),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.dictionary(key, tree), { maxLength: 3 }), async (list) => {
      const { entries, errors } = await read(JSON.stringify(list));
      expect(entries.length > 0).toBe(errors.length === 0);
    }),
  );
});
