// Batch requests that each go past one limit, with the code that must refuse them.

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");

/** A rulebook whose damage is the step `x`. */
function odds(steps, { before = "", rolls = "r: 1d6" } = {}) {
  const indent = (text) => text.replace(/^/gm, "      ");
  const rules = `${before}\nactions:\n  attack:\n    rolls:\n${indent(rolls)}\n    steps:\n${indent(steps)}\n    outcomes: { any: { effects: target.hp -= x } }\n`;
  return { op: "odds", rules };
}

const DECK = `decks: { d: { ranks: { ${times(200, (n) => `${n}: ${n},`).replaceAll("\n", " ")} }, suits: { A: a, B: b } } }`;

/** @type {[string, string, () => object][]} */
const CASES = [
  ["too many dice", "too-many-dice", () => ({ op: "roll", notation: "999999999d6" })],
  ["too many sides", "too-many-sides", () => ({ op: "roll", notation: "1d999999999999" })],
  ["nearly endless explosions", "too-many-throws", () => ({ op: "roll", notation: "9000d1000!>1" })],
  ["a huge sum of dice", "too-much-work", () => ({ op: "dice", notation: "10000d1000" })],
  ["a huge product of dice", "too-much-work", () => ({ op: "dice", notation: "d9999*d9999*d9999" })],
  ["a result past 2⁵³", "number-too-large", () => ({ op: "roll", notation: "9007199254740991+1d6" })],
  ["a long batch line", "request-too-long", () => ({ op: "roll", notation: "1".repeat(2_000_000) })],
  [
    "deep YAML",
    "file-too-nested",
    () => odds("x: 1", { before: `about: ${"[".repeat(200_000)}${"]".repeat(200_000)}` }),
  ],
  ["deeply indented YAML", "file-too-nested", () => odds("x: 1", { before: `about:\n  ${"- ".repeat(200_000)}a` })],
  [
    "YAML aliases that multiply",
    "file-too-complex",
    () => odds("x: 1", { before: `a0: &a0 [a, a]\n${times(60, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}` }),
  ],
  [
    "a chain of steps",
    "formula-too-large",
    () => odds(`x: s0\n${times(20_000, (n) => `s${n}: s${n + 1} + 1`)}\ns20000: r`),
  ],
  [
    "a chain of steps, written backwards",
    "formula-too-large",
    () => odds(`s0: r\n${times(20_000, (n) => `s${n + 1}: s${n} + 1`)}\nx: s20000`),
  ],
  [
    "a chain of defaults",
    "formula-too-large",
    () => odds("x: attacker.s0", { before: `stats:\n${times(5000, (n) => `  s${n}: self.s${n + 1}`)}\n  s5000: 1` }),
  ],
  [
    "formulas that double",
    "formula-too-large",
    () =>
      odds("x: f60(r)", {
        before: `formulas:\n  f0(n): n\n${times(60, (n) => `  f${n + 1}(n): f${n}(n) + f${n}(n)`)}`,
      }),
  ],
  [
    "a long list of cases",
    "formula-too-large",
    () => odds(`x:\n${times(20_000, (n) => `  - if r = ${n}: 1`)}\n  - else: 0`),
  ],
  [
    "searches inside searches",
    "search-too-long",
    () => odds("x: sum(a in 1..9999, sum(b in 1..9999, sum(c in 1..9999, r)))"),
  ],
  [
    "a long search for every roll",
    "too-much-work",
    () => odds("x: count(a in 1..400000, a > r)", { rolls: "r: 1d9999" }),
  ],
  [
    "a long search for every face",
    "search-too-long",
    () => odds("x: sum(die in r, count(a in 1..400000, a > die))", { rolls: "r: 1d9999" }),
  ],
  [
    "many rolls in one formula",
    "too-much-work",
    () => odds("x: a + b + c + e + f", { rolls: [..."abcef"].map((name) => `${name}: 1d100`).join("\n") }),
  ],
  [
    "huge hands of cards",
    "too-much-work",
    () => odds("x: a + b", { before: DECK, rolls: "a: draw(d, 40)\nb: draw(d, 40)" }),
  ],
  [
    "a huge table",
    "table-too-large",
    () => odds("x: 1", { before: `tables:\n  t: |\n${times(20_000, (n) => `    |${n}|1|2|3|`)}` }),
  ],
  ["a huge list", "file-too-complex", () => odds("x: 1", { before: `about: [${"a,".repeat(490_000)}]` })],
  ["too many combatants", "bad-count", () => ({ op: "odds", rules: "thac0", attacker: { count: 1e9 } })],
  [
    "a huge duel",
    "duel-too-large",
    () => ({ op: "duel", rules: "thac0", attacker: { thac0: 9, hp: 1e7 }, target: { thac0: 9, hp: 1e7 } }),
  ],
];

export const PAST_THE_LIMITS = CASES.map(([name, code, request]) => ({ name, code, request }));
