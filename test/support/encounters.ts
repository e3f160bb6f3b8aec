import fc from "fast-check";

const AWKWARD = [
  ..."= + - @ ' \" , ; | # ( { [ : * & \\ \t \n \u001b[31m ł 🎲".split(" "),
  ...[" ", ": ", " #", "<<", "~", "null", "no", "007", "1-1", "n/a", "#REF!", '="x"', "sep=;"],
  ...["Total", "name", "Orc", " 1", "__proto__", "constructor"],
];

const text = fc
  .string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 3 })
  .filter((each) => /\S/.test(each));
const name = text.map((each) => each.trim().replace(/\s+/g, " "));

const stats = {
  ac: fc.integer({ min: -9, max: 9 }),
  hitDice: fc.constantFrom(0.5, "1/3", "4+1", "1-1", 1.125),
  damage: fc.constantFrom("1d8+1", "-1d4+6", "max(1d6, 1d8)", 3, -2),
  class: fc.constantFrom("magic-user", "monster"),
  large: fc.boolean(),
};

const entry = fc
  .record(
    {
      name,
      side: name,
      count: fc.integer({ min: 1, max: 3 }),
      hp: fc.integer({ min: -3, max: 2000 }),
      fullHp: fc.integer({ min: 1, max: 2000 }),
      hidden: fc.boolean(),
      notes: text,
      weapons: fc.dictionary(name, fc.record(stats, { requiredKeys: [] }), { maxKeys: 3 }),
      ...stats,
    },
    { requiredKeys: ["name"] },
  )
  .map((data) => ({ ...data, wields: Object.keys(data.weapons ?? {}).at(-1) }));

/** Encounters, as JSON, that use every key, with the names most likely to trip YAML, CSV or a spreadsheet. */
export const awkwardEncounter = fc
  .uniqueArray(entry, { minLength: 1, maxLength: 4, selector: (data) => data.name.replace(/( 1)+$/, "") })
  .map((combatants) => JSON.stringify({ rules: "thac0", combatants }));
