import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import encounterSchema from "../schema/encounter.schema.json";
import rulebookSchema from "../schema/rulebook.schema.json";
import { BUNDLED_ENCOUNTERS } from "../src/encounter/bundled.js";
import { LATER_KEYS } from "../src/encounter/read-combatant.js";
import { ENCOUNTER_KEYS } from "../src/encounter/read-encounter.js";
import { BUILT_IN } from "../src/rulebook/built-in.js";
import { KEYS } from "../src/rulebook/keys.js";
import { COMBATANT_KEYS } from "../src/rulebook/rulebook.js";
import { STARTER } from "../src/rulebook/starter.js";

const ajv = new Ajv({ allowUnionTypes: true });

function errorsOf(schema: object, text: string): unknown[] {
  return ajv.validate(schema, parse(text)) ? [] : (ajv.errors ?? []);
}

test.each([...BUILT_IN.values(), STARTER.rulebook])("the rulebook $file fits the schema", ({ text }) => {
  expect(errorsOf(rulebookSchema, text)).toEqual([]);
});

test.each([...BUNDLED_ENCOUNTERS.values(), STARTER.encounter])("the encounter $file fits the schema", ({ text }) => {
  expect(errorsOf(encounterSchema, text)).toEqual([]);
});

test.each([
  "stat: {}",
  "stats: { hp: { defualt: 3 } }",
  "actions: { attack: { outcomes: { hit: { effect: target.hp -= 1 } } } }",
  "actions: { attack: { steps: { total: [{ when: 1 }] } } }",
  "turns: { by: team }",
])("the schema refuses %s", (text) => {
  expect(errorsOf(rulebookSchema, text)).not.toEqual([]);
});

const parts: Record<string, unknown> = { ...rulebookSchema.definitions, rulebook: rulebookSchema };

test.each([
  ...Object.entries(KEYS).map(([name, keys]) => [name, keys, parts[name]] as const),
  ["encounter", [...ENCOUNTER_KEYS, "bestiary"], encounterSchema] as const,
  ["combatant", ["creature", ...COMBATANT_KEYS, ...LATER_KEYS], encounterSchema.definitions.combatant] as const,
])("the schema describes exactly the keys of a %s", (_, keys, part) => {
  const { properties } = part as { properties: Record<string, { description?: string }> };
  expect(Object.keys(properties)).toEqual(keys);
  expect(Object.keys(properties).filter((key) => !properties[key]?.description)).toEqual([]);
});
