import { describe, expect, test } from "vitest";
import { refusalsOf, rulebook, staged } from "../../test/support/rules.js";
import { attack } from "../api/attack.js";
import { odds } from "../api/odds.js";
import { previewOf } from "../resolve/explain.js";
import { loadRulebook } from "./load.js";

const PLAIN_ACTION = "actions: { attack: { outcomes: { hit: { effects: target.hp -= 1 } } } }\n";
const withSteps = (steps, rest = "outcomes: { any: {} }") =>
  `actions:\n  attack:\n    steps:\n${steps.replace(/^/gm, "      ")}\n    ${rest}\n`;
const codesOf = (text) => refusalsOf(() => rulebook(text)).map(({ code }) => code);

function shown(rules, request) {
  const { action, scene } = staged(rules, request);
  return previewOf(action, scene).values;
}

test("every mistake is reported at once, each only where it is", () => {
  const problems = refusalsOf(() =>
    rulebook(`stats:
  ac: { defualt: 9 }
actions:
  attack:
    steps:
      a: attacker.acc
      b: a + 1
      c: 1 +
    outcomes:
      hit: { when: b > c, effects: target.hp -= dmg }
      miss: {}
`),
  );
  expect(problems.map(({ code, place }) => [code, place.line])).toEqual([
    ["unknown-key", 2],
    ["unknown-stat", 6],
    ["expected-value", 8],
    ["unknown-name", 10],
  ]);
});

test.each([
  ["circular", withSteps("a: b\nb: a")],
  ["circular", `stats: { a: self.b, b: self.a }\n${PLAIN_ACTION}`],
  ["circular", `formulas: { f(n): f(n) }\n${withSteps("a: f(1)")}`],
  ["name-taken", `situation: { a: 0 }\n${withSteps("a: 1")}`],
  ["reserved-name", withSteps("d6: 1")],
  ["reserved-name", `stats: { side: 1 }\n${PLAIN_ACTION}`],
  ["bad-name", `stats: { __proto__: 1 }\n${PLAIN_ACTION}`],
  ["missing-else", withSteps("a:\n  - if true: 1")],
  ["yaml-comma", withSteps("a: { is: max(1, 2) }")],
  ["outcome-without-when", withSteps("a: 1", "outcomes: { x: {}, y: {} }")],
  ["last-outcome-has-when", withSteps("a: 1", "outcomes: { x: { when: a > 0 } }")],
  ["effect-form", withSteps("a: 1", "outcomes: { x: { effects: target.hp - 1 } }")],
  ["roll-too-early", withSteps("a: r", "rolls: { r: 1d6 }\n    requires: a > 1\n    outcomes: { x: {} }")],
  ["missing-key", "title: Nothing\nstats: { a: 1 }"],
])("%s is refused", (code, text) => {
  expect(codesOf(text)).toEqual([code]);
});

test("what nothing uses is a warning", () => {
  const { warnings } = rulebook(withSteps("a: 1\nb: a", "outcomes: { x: { when: a > 0 }, y: {} }"));
  expect(warnings.map(({ code, args, place }) => [code, args.name, place.line])).toEqual([["unused-name", "b", 5]]);
});

test("a quoted word stays a word, though YAML strips its quotes", () => {
  expect(shown(withSteps('parry: 1\nmove: "parry"', "show: [move]\n    outcomes: { x: {} }"))).toEqual({
    move: "parry",
  });
});

test("a computed default follows other stats, and a given value wins over it", () => {
  const rules = `stats: { a: 2, b: self.a * 10 }\n${withSteps("b: attacker.b", "show: [b]\n    outcomes: { x: {} }")}`;
  expect([shown(rules, { attacker: { a: 3 } }), shown(rules, { attacker: { b: 1 } })]).toEqual([{ b: 30 }, { b: 1 }]);
});

describe("a pasted table", () => {
  const withTable = (table) =>
    `stats: { n: 0 }\ntables:\n  t: |\n${table.replace(/^/gm, "    ")}\n${withSteps('x: t[attacker.n, "b"]', "show: [x]\n    outcomes: { x: {} }")}`;

  test.each([
    ["with pipes and a rule", "| n | a | b |\n|---|:-:|--:|\n| 1-3 | 0 | 5 |\n| 4+ | 0 | 7 |"],
    ["without outer pipes", "n | a | b\n1 – 3 | 0 | 5\n≥4 | 0 | 7"],
    ["with tabs and an empty corner", "\ta\tb\n1—3\t0\t5\n4..9\t\t+7"],
    [
      "with a title row and bold headings",
      "| Bonus |||\n|---|---|---|\n| ---- | **a** | **b** |\n| 01−03 | 0 | 5,0 |\n| 04-00 | 0 | 7 |",
    ],
  ])("is read %s", (_, table) => {
    expect([3, 4].map((n) => shown(withTable(table), { attacker: { n } }).x)).toEqual([5, 7]);
  });

  test.each([
    ["ranges-gap", "| 5+ | 7 |", 3],
    ["ranges-overlap", "| 3+ | 7 |", 3],
    ["backwards-range", "| 9-4 | 7 |", 3],
    ["row-width", "| 4+ | 7 | 8 |", 3],
    ["stray-cell", "| 4+ | 7O |", 8],
  ])("reports %s at its cell", (code, row, column) => {
    const [found] = refusalsOf(() => rulebook(withTable(`| n | b |\n| 0 | 1 |\n| 1-3 | 5 |\n${row}`)));
    expect([found.code, found.place.line, found.place.column]).toEqual([code, 7, 4 + column]);
  });
});

describe("a house rule", () => {
  const MATCHUP = { attacker: { attack: 10, damage: 2 }, target: {} };
  const house = (text) => `extends: attack-defence\n${text}`;

  test("replaces a step and keeps its words, in every language", () => {
    const rules = house("actions: { attack: { steps: { needed: 19 } } }");
    const explained = (lang, book) =>
      attack({ rules: book, attacker: { attack: 19 }, rolls: { hit: [20], damage: [1] }, lang }).explanation.split(
        "\n",
      );
    expect(explained("en", rules)[1]).toBe("  Needs 19 or less");
    expect(explained("pl", rules)[0]).toBe(explained("pl", "attack-defence")[0]);
  });

  test("adds an outcome before the others, and removes one", () => {
    const rules = house(
      "actions: { attack: { outcomes: { fumble: remove, graze: { when: hit = 10, effects: target.hp -= 1 } } } }",
    );
    expect(odds({ ...MATCHUP, rules }).outcomes).toEqual({ graze: "1/20", critical: "1/20", hit: "2/5", miss: "1/2" });
  });

  test("replaces a table", () => {
    const rules = house("tables:\n  attackTable: |\n    | | 1-10 | 11+ |\n    | paladin | 4 | 6 |");
    expect(shown(rules, { attacker: { class: "paladin", level: 12 } }).needed).toBe(6);
  });

  test("holds the text that it extends, so a later release can't change it", () => {
    const { source } = rulebook(house("title: Mine"));
    const base = {
      text: source.base.text.replace("title: Attack and Defence", "").replace("default: 10", "default: 77"),
    };
    expect(loadRulebook({ ...source, base }).hp.default).toBe(77);
  });

  test("can't name a file", () => {
    expect(codesOf("extends: ./other.yaml\ntitle: Mine")).toEqual(["unknown-base"]);
  });
});
