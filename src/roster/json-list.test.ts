import { expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";
import { builtInRulebook } from "../rulebook/load.js";

const readD20 = (data: unknown) =>
  read(typeof data === "string" ? data : JSON.stringify(data), {
    rulebook: builtInRulebook("d20-armour-class"),
    side: "x",
  });
const [NEWT, WISP] = [
  { name: "Newt", hp: 7, ac: 12 },
  { name: "Wisp", hp: 3, ac: 19 },
];

test.each([
  ["a list", [NEWT, WISP]],
  ["under a key", { name: "Marsh", count: 2, tags: [{ id: 1 }, { id: 2 }, { id: 3 }], monsters: [NEWT, WISP] }],
  ["under two", { data: { results: [NEWT, WISP] } }],
  ["by name", { Newt: { hp: 7, ac: 12 }, Wisp: { hp: 3, ac: 19 } }],
  ["with their stats in a section", [NEWT, WISP].map(({ name, ...stats }) => ({ name, stats }))],
  ["with keys spelt two ways", [NEWT, { Name: "Wisp", hit_points: "3", armor_class: 19, damage: null }]],
  ["one on each line", `${JSON.stringify(NEWT)}\r\n${JSON.stringify(WISP)}\n`],
  ["with a trailing comma", `\uFEFF[${JSON.stringify(NEWT)},\n${JSON.stringify(WISP)},\n]`],
  ["in a code block, with a comment", `\`\`\`json\n// Marsh\n${JSON.stringify([NEWT, WISP])}\n\`\`\`\n`],
  ["in YAML", "# Marsh\n- name: Newt\n  hp: 7\n  ac: 12\n- { name: Wisp, hp: 3, ac: 19 }"],
])("creatures are read %s", async (_, data) => {
  const { entries, errors, warnings } = await readD20(data);
  expect([entries, errors, warnings]).toEqual([[NEWT, WISP].map((each) => ({ ...each, side: "x" })), [], []]);
});

test.each([
  [
    { hp: { average: 45, formula: "6d10 + 12" }, ac: [15] },
    { hp: "45 (6d10+12)", ac: 15 },
  ],
  [{ hp: { min: 0, value: 12, max: 24 } }, { hp: 12, fullHp: 24 }],
  [
    { hit_points: 45, hit_dice: "6d10", hit_points_roll: "6d10+12" },
    { hp: "45 (6d10+12)", notes: "hit_dice: 6d10" },
  ],
  [{ armor_class: [{ type: "natural", value: 17 }] }, { ac: 17, notes: "armor_class: 17 (natural)" }],
  [{ speed: { walk: 30, fly: 60 }, tags: ["a", "b"] }, { notes: "speed: walk 30, fly 60\ntags: a, b" }],
  [{ traits: "<p><em>Slimy.</em> It slips.</p>" }, { notes: "traits: Slimy. It slips." }],
])("%j is read", async (given, entry) => {
  expect((await readD20({ name: "Newt", ...given })).entries).toMatchObject([entry]);
});

test.each(["actions", "attacks"])("the %s that have dice become weapons", async (key) => {
  const attacks = [
    { name: "Multiattack", desc: "It strikes twice." },
    { name: "Bite", attack_bonus: 4, damage_dice: "1d6", damage_bonus: 2 },
    { name: "Tail", attack_bonus: 3, damage: [{ damage_type: { name: "Blunt" }, damage_dice: "2d4+1" }] },
  ];
  const { entries } = await readD20([{ ...NEWT, [key]: attacks }, WISP]);
  expect(entries.map(({ weapons }) => weapons)).toEqual([
    { Bite: { attackBonus: 4, damage: "1d6+2" }, Tail: { attackBonus: 3, damage: "2d4+1" } },
    undefined,
  ]);
  expect(entries[0]?.notes).toContain("It strikes twice.");
});

test("dice that stand only in a description are not passed over in silence", async () => {
  const { roster } = await readD20([{ ...NEWT, Actions: "Bite. Hit: 5 (1d6 + 2) damage." }]);
  expect(roster.warnings.at(-1)).toMatchObject({ code: "default-stat", args: { name: "damage", value: "1d6" } });
});

test.each([
  ["[]", /^no-creatures/],
  ['{ "version": 1 }', /^no-creatures/],
  ['[{ "name": "A",\n "hp": 5 ]', / \d+:\d+$/],
  [`${"[".repeat(100)}${"]".repeat(100)}`, /^file-too-nested/],
])("%s is refused", async (text, error) => {
  expect((await readD20(text)).errors[0]).toMatch(error);
});
