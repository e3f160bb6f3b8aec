// A file of format 1 means what it meant, whatever the language and the built-in rulebooks have gained since.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../api/check.js";
import { entriesOf } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { withBases } from "./bases.js";
import { BUILT_IN } from "./built-in.js";
import { readMerged } from "./extend.js";
import { loadRulebook } from "./load.js";

/** Keys that only say how a rulebook is shown. */
const SHOWN_ONLY =
  /^(format|walkthrough|printed)\b|\.(label|note|assumed|headings|main|words)\b|\.outcomes\.[^.]+\.hit$/;

/** Every rule of a house rule that changes nothing, by its path. */
function rulesInherited(text: string): Record<string, string> {
  const leaves = (tree: Tree, path: string): [string, string][] => {
    if (tree.kind === "scalar") return [[path, tree.text]];
    if (tree.kind === "list") return tree.items.flatMap((item, at) => leaves(item, `${path}.${at}`));
    return entriesOf(tree).flatMap(({ key, value }) => leaves(value, path ? `${path}.${key.text}` : key.text));
  };
  const { tree } = readMerged(withBases({ text: "extends: original", base: { text } }));
  return Object.fromEntries(leaves(tree, "").filter(([path]) => !SHOWN_ONLY.test(path)));
}

describe("a house rule of format 1", () => {
  test.each(["thac0", "fortune-cards", "dice-pool-soak"])("inherits from %s just the rules that it had then", (id) => {
    const then = readFileSync(`test/fixtures/formats/rulebook-1.${id}.yaml`, "utf8");
    expect(rulesInherited(BUILT_IN.get(id)?.text ?? "")).toEqual(rulesInherited(then));
  });

  test("keeps its own action and ruling where the original has gained ones of the same name", () => {
    const { actions } = loadRulebook({ text: "extends: thac0\nactions: { parry: { outcomes: { braced: {} } } }" });
    expect(actions.get("parry")).toMatchObject({ outcomes: [{ name: "braced" }], slots: [] });
    const cards = loadRulebook({ text: "format: 1\nextends: fortune-cards\nrulings: { hands: 2 }" });
    expect([cards.hands, cards.rulings.at(-1)?.default]).toEqual([[], 2]);
  });
});

const NEW_WORDS = [
  ...["side", "enemies", "targets", "earlier", "attackers", "attempt", "amount", "felled", "source", "all"],
  ...["stands", "gains", "loses", "gained", "size", "given", "conditions", "full", "nothing", "turns", "allies"],
];

describe("a word of a later format is still free", () => {
  const holds = (rules: string, example = "{ lost: 3 }"): void =>
    expect(check({ text: `format: 1\n${rules}\nexamples: [${example}]` }).errors).toEqual([]);
  const attack = (parts: string, amount: string): string =>
    `actions: { attack: { ${parts} outcomes: { hit: { effects: target.hp -= ${amount}, say: "{${amount}}" } } } }`;

  test.each(NEW_WORDS)("%s, for a step, a roll, a situation field and a formula", (word) => {
    holds(attack(`steps: { ${word}: 3 }, targets: ${word},`, word));
    holds(attack(`rolls: { ${word}: 1d6 },`, word), `{ rolls: { ${word}: [3] }, lost: 3 }`);
    holds(`situation: { ${word}: 3 }\n${attack("", word)}`);
    holds(`formulas:\n  ${word}(n): n + 1\n${attack("", `${word}(2)`)}`);
  });

  // A combatant has always had a side.
  test.each(NEW_WORDS.filter((word) => word !== "side"))("%s, for a stat", (word) => {
    const rules = `actions: { attack: { outcomes: { hit: { effects: [target.hp -= attacker.${word}, attacker.${word} -= 1] } } } }`;
    holds(
      `stats: { ${word}: 1 }\n${rules}`,
      `{ attacker: { ${word}: 3 }, lost: 3, changes: { attacker: { ${word}: 2 } } }`,
    );
  });
});
