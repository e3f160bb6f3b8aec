import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkwardEncounter } from "../../test/support/encounters.js";
import { bundled, refusalsOf } from "../../test/support/rules.js";
import { treeOf } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { Refusal } from "../problem/problem.js";
import { loadRulebook } from "../rulebook/load.js";
import { encounterLink, readLink, rulebookLink } from "./link.js";
import { readEncounter } from "./read-encounter.js";
import { encounterData } from "./write-encounter.js";

/** The format as the docs state it, with Node's deflate and an FNV-1a of BigInts. */
function codeOf(bytes, { isDeflated = false } = {}) {
  const body = (isDeflated ? Buffer.from(bytes) : deflateRawSync(bytes)).toString("base64url");
  const hash = [...body].reduce(
    (sum, letter) => ((sum ^ BigInt(letter.charCodeAt(0))) * 16777619n) % 2n ** 32n,
    2166136261n,
  );
  return `1.${body}.${hash.toString(16).padStart(8, "0")}`;
}

const codeIn = (code) => refusalsOf(() => readLink(code))[0].code;
const whole = encounterLink(bundled("thac0"));

describe("a link gives back", () => {
  test("any encounter", () => {
    fc.assert(
      fc.property(awkwardEncounter, (json) => {
        const encounter = readEncounter(treeOf(JSON.parse(json)));
        expect(encounterData(readLink(encounterLink(encounter)).encounter)).toEqual(encounterData(encounter));
      }),
    );
  });

  test("rules of the user's own, with the files that they extend", () => {
    const base = { text: "id: ours\nextends: d12-matrix\nstats: { hp: { default: 20 } }" };
    const rulebook = loadRulebook({ text: "id: mine\nextends: ours.yaml\nstats: { luck: { default: 3 } }", base });
    const { encounter } = readLink(encounterLink({ rulebook, rulings: [false], combatants: [] }));
    const defaults = Object.fromEntries(encounter.rulebook.stats.map((field) => [field.name, field.default]));
    expect(defaults).toMatchObject({ hp: 20, luck: 3, armour: 0 });
  });

  test("a rulebook's text to the letter, even one with mistakes", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (tail) => {
        const text = `  id: [\r\n${tail}\n\n`;
        expect(readLink(rulebookLink(text))).toEqual({ kind: "rulebook", text });
      }),
    );
  });

  test("what another program packed", () => {
    expect(readLink(codeOf('{"kind":"rulebook","content":"ł"}'))).toEqual({ kind: "rulebook", text: "ł" });
  });

  test("its content after being wrapped, or set in a sentence", () => {
    expect(readLink(`${whole.replace(/.{70}/g, "$&\r\n ")}).`).encounter.title).toBe("The barrow under the pines");
  });
});

describe("a link is refused", () => {
  test("as cut short, wherever it was cut", () => {
    const codes = Array.from(whole, (_, length) => codeIn(whole.slice(0, length)));
    expect(new Set(codes)).toEqual(new Set(["link-cut-short"]));
  });

  test("as altered, whichever letter was changed", () => {
    const body = whole.split(".")[1];
    const codes = Array.from(body, (letter, at) =>
      codeIn(whole.slice(0, at + 2) + (letter === "A" ? "B" : "A") + whole.slice(at + 3)),
    );
    expect(new Set(codes)).toEqual(new Set(["link-damaged"]));
  });

  test.each([
    ["link-newer", "2.whatever it may hold"],
    ["link-unknown-kind", codeOf('{"kind":"campaign","maps":[]}')],
    ["link-damaged", "__proto__"],
    ["link-damaged", codeOf("[1]")],
    ["link-damaged", codeOf("{")],
    ["link-damaged", codeOf(Buffer.from([0x22, 0xff, 0x22]))],
    ["link-too-long", `1.${"A".repeat(LIMITS.linkLength)}.00000000`],
    ["link-too-large", codeOf(Buffer.alloc(100_000_000, " "))],
    ["file-too-nested", codeOf("[".repeat(1000) + "]".repeat(1000))],
    ["unknown-rules", codeOf('{"kind":"encounter","rules":"../rules.yaml","content":{"rules":"x"}}')],
  ])("with %s", (problem, code) => {
    expect(codeIn(code)).toBe(problem);
  });

  test("when it is made, if it could not be opened", () => {
    expect(refusalsOf(() => rulebookLink("#".repeat(LIMITS.linkBytes)))[0].code).toBe("too-large-for-link");
  });

  test("or read, and never faults, whatever is under a sound checksum", () => {
    const kind = fc.constantFrom("encounter", "rulebook", "odds");
    const rules = fc.oneof(fc.constant("thac0"), fc.jsonValue());
    const json = fc.record({ kind, rules, content: fc.jsonValue() }).map((data) => codeOf(JSON.stringify(data)));
    const noise = fc.uint8Array().map((bytes) => codeOf(bytes, { isDeflated: true }));
    const outcomeOf = (code) => {
      try {
        return readLink(code).kind;
      } catch (error) {
        return error instanceof Refusal ? "refused" : error;
      }
    };
    fc.assert(
      fc.property(fc.oneof(json, noise), (code) => {
        expect(["encounter", "rulebook", "odds", "refused"]).toContain(outcomeOf(code));
      }),
    );
  });
});
