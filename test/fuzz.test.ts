import fc from "fast-check";
import { expect, test } from "vitest";
import { answerLine } from "../src/api/batch.js";
import { check, dice, Fight, roll, TohitError } from "../src/api/index.js";
import { BUNDLED_ENCOUNTERS } from "../src/encounter/bundled.js";
import { BUILT_IN } from "../src/rulebook/built-in.js";

// Whatever goes in, what comes out is a value or a worded error. FUZZ_RUNS=20000 makes a long run of it.

const OPTIONS = { timeout: 3_600_000 };
const DICE_PIECES =
  "d D k к n W F % 0 1 2 6 20 99999999999999999 1.5 + - − * x / ( ) , ; ! !! r ro kh kl dh dl min max floor f = < >= <> \u00a0".split(
    " ",
  );
const FORMULA_PIECES = [
  ...DICE_PIECES,
  ...'if then else and or not in .. . [ ] " "axe" true attacker target ally self hp a w r h t s pile has first sum count highest draw explode maximum mod g value suit __proto__ constructor'.split(
    " ",
  ),
];
const FILE_PIECES = [
  ..."\n\t :-|>{}[],\"'#&*!?\\\u0000\u001b\ud800",
  "\n  ",
  ": ",
  "- ",
  "null",
  "remove",
  "1e99",
  "-1",
  "0",
  "d0",
  "__proto__",
  "constructor",
  "{}",
  "[]",
  "<<: ",
];

const madeOf = (pieces) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom("", "", " ")), { maxLength: 14 })
    .map((all) => all.flat().join(""));

/** A sound text with a few slips: stretches cut, pasted from elsewhere in it, or replaced. */
function mutated(texts) {
  const slip = fc.tuple(
    fc.nat(1e6),
    fc.nat(12),
    fc.oneof(fc.constantFrom("", ...FILE_PIECES, ...FORMULA_PIECES), fc.nat(1e6)),
  );
  const apply = (text, [at, length, put]) => {
    const start = at % (text.length + 1);
    return (
      text.slice(0, start) +
      (typeof put === "number" ? text.substr(put % text.length, length) : put) +
      text.slice(start + length)
    );
  };
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.noBias(slip), { minLength: 1, maxLength: 3 }))
    .map(([text, slips]) => slips.reduce(apply, text));
}

const anyJson = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(null, -1, 0, 1e99, "", "constructor", [], {}));

/** Sound data with one value, at any depth, replaced or removed. */
function withOneChange(data) {
  const pathsIn = (value) =>
    value && typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  return fc
    .tuple(fc.noBias(fc.constantFrom(...pathsIn(data))), fc.option(anyJson, { nil: undefined }))
    .map(([path, value]) => {
      const copy = structuredClone(data);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      return copy;
    });
}

function expectWorded(message) {
  expect(message).not.toMatch(/^(\S+ )?problem-|\{\$[a-z]+\}|\{\?\?\?\}/);
}

function survives(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof TohitError)) throw error;
    expectWorded(error.message);
  }
}

function expectLocated(text) {
  for (const { message, line } of check({ text }).errors) {
    expectWorded(message);
    expect(line, message).toBeGreaterThan(0);
  }
}

const holdsFor = (inputs, work) => fc.assert(fc.property(inputs, (input) => void work(input)));

test("dice", OPTIONS, () => {
  holdsFor(
    fc.oneof(madeOf(DICE_PIECES), mutated(["4d6kh3+2", "max(1,2d4!-1)", "5d10>=8f=1"]), fc.string({ unit: "binary" })),
    (notation) => {
      survives(() => roll({ notation, seed: "fuzz" }));
      survives(() => dice({ notation }));
    },
  );
});

test("formulas", OPTIONS, () => {
  const sound = [
    "t[attacker.w].x + g(r) * sum(c in h, c.value)",
    "if has(ally) or s in 1..3 then first(n in 1..9, n > r) else highest(r)",
  ];
  holdsFor(fc.oneof(madeOf(FORMULA_PIECES), mutated(sound)), (formula) =>
    expectLocated(`
stats: { a: 1, w: { options: t, default: axe } }
situation: { s: 0 }
tables: { t: "| | x |\\n| axe | 1 |" }
decks: { pile: { cards: { A: 1, B: 2 } } }
formulas: { g(n): n + 1 }
actions:
  attack:
    rolls: { r: 2d4, h: draw(pile) }
    steps: { x: ${JSON.stringify(formula)} }
    outcomes: { any: { effects: target.hp -= x } }
examples: [{ rolls: { r: [1, 2], h: [A] }, outcome: any, odds: { any: 1 } }]`),
  );
});

test("tables", OPTIONS, () => {
  holdsFor(
    mutated([
      "| n | a | b |\n|---|---|---|\n| ≤0 | 1 | x |\n| 1-3 | 1d6 | y |\n| 4+ | – | x |",
      "\t1\t2+\nthief / bard\t1\t2,5",
    ]),
    (table) => expectLocated(`tables: { t: ${JSON.stringify(table)} }\nactions: { attack: { outcomes: { any: {} } } }`),
  );
});

test("rulebooks", OPTIONS, () => {
  holdsFor(mutated([...BUILT_IN.values()].map(({ text }) => text)), expectLocated);
});

test("encounters", OPTIONS, () => {
  holdsFor(mutated([...BUNDLED_ENCOUNTERS.values()].map(({ text }) => text)), expectLocated);
});

const COMMANDS = [
  {
    do: "act",
    attacker: "Baron",
    targets: ["Leonor", "Mastiff"],
    ally: "Henchman 1",
    situation: { distance: 3 },
    rolls: [["attackCard", ["KC"]]],
  },
  { do: "amend", outcome: "full", overrides: { attacker: { marksmanship: "poor" } } },
  { do: "condition", who: ["Baron"], name: "Dazed", rounds: 2, turnOf: "Leonor", at: "end" },
  { do: "add", combatants: [{ name: "Guard", count: 2 }] },
  {
    do: "edit",
    who: "Leonor",
    name: "Lady",
    side: "x",
    notes: "n",
    fullHp: 9,
    stats: { hp: 3 },
    weapons: { Knife: { weapon: "knife" } },
  },
  { do: "wield", who: "Lady", weapon: "Knife" },
  { do: "damage", who: ["Baron"], amount: 1 },
  { do: "initiative", typed: { Baron: 3 } },
  { do: "move", who: "Baron", position: 2 },
  { do: "rulings", rulings: { offSuit: "face" } },
  { do: "describe", title: "T", party: "foes" },
  { do: "lift", who: ["Baron"], name: "Dazed" },
  { do: "note", text: "Rain.", secret: true },
  { do: "next" },
];

const newFight = () => Fight.start(BUNDLED_ENCOUNTERS.get("fortune-cards").text, { seed: "fuzz" });

test("saved fights", OPTIONS, () => {
  const sound = newFight();
  for (const command of COMMANDS) sound.perform(command);
  sound.undo();
  const text = sound.save();
  holdsFor(fc.oneof(mutated([text]), withOneChange(JSON.parse(text)).map(JSON.stringify)), (saved) =>
    survives(() => {
      const fight = Fight.open(saved);
      const uses = [
        () => fight.log(),
        () => fight.log({ players: true }),
        () => fight.status(),
        () => fight.redo(),
        () => fight.perform({ do: "amend" }),
        () => fight.perform({ do: "next" }),
      ];
      for (const use of uses) survives(use);
      while (fight.undo()) fight.status();
    }),
  );
});

test("a fight's commands, none of which may leave a fight that won't open", OPTIONS, () => {
  holdsFor(withOneChange(COMMANDS), (commands) => {
    const fight = newFight();
    for (const command of commands) survives(() => fight.perform(command));
    expect(Fight.open(fight.save()).status()).toEqual(fight.status());
  });
});

test("batch requests", OPTIONS, () => {
  const matchup = {
    rules: "thac0",
    attacker: { class: "elf", hp: 4 },
    target: { thac0: 12, hp: 4 },
    rulings: { table: "linear" },
    situation: { unseen: true },
    lang: "en",
  };
  const requests = [
    { op: "attack", ...matchup, rolls: { hit: [3] }, seed: "s", ally: {}, action: "attack" },
    { op: "odds", ...matchup },
    { op: "duel", ...matchup },
    { op: "roll", notation: "d6", faces: [1], seed: "s" },
  ];
  holdsFor(fc.oneof(...requests.map(withOneChange)), (request) => {
    const { error } = JSON.parse(answerLine(JSON.stringify(request), { lang: "en", findRules: (id) => id }));
    expect(error?.code, error?.message).not.toBe("internal");
    expectWorded(error?.message ?? "");
  });
});
