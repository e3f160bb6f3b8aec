import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { LIMITS } from "../../problem/limits.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { KEYS } from "../../rulebook/keys.js";
import { STARTER } from "../../rulebook/starter.js";
import { suggestionsAt } from "./names.js";
import { outlineOf, topText } from "./outline.js";

/** The names that are offered where `‸` stands. */
function offered(text: string): string[] {
  return suggestionsAt(text.replace("‸", ""), text.indexOf("‸")).map(({ name }) => name);
}

function inStarter(written: string, instead: string): string[] {
  expect(STARTER.rulebook.text).toContain(written);
  return offered(STARTER.rulebook.text.replace(written, instead));
}

const STATS = ["hp", "skill", "defence", "damage", "armour"];

describe("the outline", () => {
  const pathsIn = (data: unknown, outer: string[]): string[][] => {
    if (Array.isArray(data)) return data.flatMap((item) => pathsIn(item, outer));
    if (typeof data !== "object" || data === null) return [];
    return Object.entries(data).flatMap(([key, value]) => [[...outer, key], ...pathsIn(value, [...outer, key])]);
  };

  test.each([...BUILT_IN])("of %s has the keys that a YAML parser finds", (_, { text }) => {
    const sorted = (paths: readonly (readonly string[])[]) => paths.map((path) => path.join(" > ")).sort();
    const expected = pathsIn(parse(text, { schema: "failsafe" }), []);
    expect(sorted(outlineOf(text).entries.map(({ path }) => path))).toEqual(sorted(expected));
  });

  test("follows braces no deeper than a file may nest", () => {
    expect(outlineOf("{a: ".repeat(200_000)).entries).toHaveLength(LIMITS.nesting);
  });

  test.each([
    ["title: Plain # a remark", "Plain"],
    ['title: "Quoted: yes"', "Quoted: yes"],
    ['title: "Rule #1"', "Rule #1"],
    ["title: 'Tom''s'", "Tom's"],
    ["title: { fi: Säännöt, en: Rules }", "Säännöt"],
    ["title: >\n  Two\n  lines\nid: x", "Two lines"],
    ['{"id":"x","title":"From JSON"}', "From JSON"],
    ['{\n  "title": "From JSON",\n  "id": "x"\n}', "From JSON"],
    ["stats:\n  title: 3", undefined],
    ["id: x\r\ntitle: Windows\r\n", "Windows"],
    ["title:", undefined],
  ])("finds the title of %j", (text, title) => {
    expect(topText(outlineOf(text).entries, "title")).toBe(title);
  });
});

describe("suggestions", () => {
  test("are the keys that a place may have and doesn't have yet", () => {
    expect(offered("‸")).toEqual(KEYS.rulebook);
    expect(offered("turns:\n  by: side\n  ‸")).toEqual(KEYS.turns.filter((key) => key !== "by"));
    expect(offered("stats:\n  a: { default: 1, ‸ }")).toEqual(KEYS.field.filter((key) => key !== "default"));
    expect(offered("actions:\n  a:\n    outcomes:\n      b:\n        ‸")).toEqual(KEYS.outcome);
    expect(offered("examples:\n  - name: a\n  - ‸")).toEqual(KEYS.example);
  });

  test("are the stats after a combatant, and the columns after an option", () => {
    expect(inStarter("attacker.skill", "attacker.‸")).toEqual([...STATS, "fullHp", "stands"]);
    expect(inStarter("for {lost}", "for {target.‸")).toEqual([...STATS, "fullHp", "stands"]);
    expect(inStarter("target: { armour: mail }", "target: { ‸")).toEqual(STATS);
    expect(inStarter("target.armour #", "target.armour.‸ #")).toEqual(["stops"]);
  });

  test("are what a formula can read, while the text is broken", () => {
    const names = inStarter("when: total >= target.defence", 'when: ((‸\n   oops: ["');
    expect(names).toEqual(expect.arrayContaining(["attacker", "hit", "total", "flanking", "armours", "max", "if"]));
    expect(names).not.toContain("skill");
    expect(inStarter("total: hit +", "total:\n        - if ‸")).toContain("flanking");
    expect(offered("situation:\n  far: false\nfalls: ‸")).not.toContain("far");
  });

  test("include what a house rule inherits", () => {
    expect(offered("extends: ‸")).toEqual([...BUILT_IN.keys()]);
    expect(offered("extends: thac0\nactions:\n  attack:\n    outcomes:\n      ‸")).toEqual(["hit", "miss"]);
    expect(offered("extends: thac0\nstats:\n  luck: 1\nfalls: self.‸")).toEqual(expect.arrayContaining(["luck", "ac"]));
  });

  test("stay out of prose, comments and tables", () => {
    expect(inStarter("label: Roll to hit", "label: Roll to ‸")).toEqual([]);
    expect(inStarter("# never less", "# never ‸")).toEqual([]);
    expect(inStarter("| mail ", "| ‸")).toEqual([]);
    expect(inStarter("misses {target}", "misses ‸")).toEqual([]);
  });

  test("are distinct names at any spot of any damaged text", () => {
    const { text } = STARTER.rulebook;
    const spot = fc.nat(text.length);
    fc.assert(
      fc.property(spot, spot, fc.string(), (cut, offset, junk) => {
        const found = suggestionsAt(text.slice(0, cut) + junk + text.slice(cut + 9), offset);
        expect(new Set(found.map(({ name, kind }) => `${kind} ${name}`)).size).toBe(found.length);
      }),
    );
  });
});

describe("the parts of a whole turn", () => {
  const inAdventure = (written: string): string[] => offered(`format: 2\nextends: d20-adventure\n${written}`);

  test.each([
    ["conditions:\n  dazed: { ends: { ‸", "turns"],
    ["conditions:\n  dazed: { means: ‸", "fled"],
    ["triggers:\n  thorns:\n    on: ‸", "hurt"],
    ["triggers:\n  thorns:\n    effects: ‸", "source"],
    ["triggers:\n  thorns:\n    effects: source.‸", "poisoned"],
    ["triggers:\n  thorns:\n    when: self.poisoned.‸", "dc"],
    ["actions:\n  trip:\n    effects: target gains ‸", "stunned"],
    ["actions:\n  trip:\n    takes: ‸", "bonus"],
    ["actions:\n  attack:\n    choices:\n      shove: { ‸", "usually"],
    ["actions:\n  attack:\n    steps:\n      extra: if ‸", "smite"],
    ["tactic:\n  - { do: ‸", "fireball"],
    ["tactic:\n  - { do: heal, when: count(friend in side, friend.‸", "stands"],
    ["examples:\n  - trigger: ‸", "deathSave"],
  ])("%j is offered %s", (written, name) => {
    expect(inAdventure(written)).toContain(name);
  });

  test("come from every rulebook of a chain, as far as the heir's format has them", () => {
    const shelf = [{ title: "Mine", text: "format: 2\nid: mine\nextends: thac0-dungeon\nstats: { luck: 0 }" }];
    const text = "extends: mine\nfalls: self.";
    const names = suggestionsAt(text, text.length, shelf).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["luck", "morale", "thac0"]));
    expect(offered("extends: thac0\ntactic: ‸")).not.toContain("parry");
    expect(offered("format: 2\nextends: thac0\ntactic: ‸")).toContain("parry");
  });
});
