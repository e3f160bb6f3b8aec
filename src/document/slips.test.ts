import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalsOf } from "../../test/support/rules.js";
import { unlessRefused } from "../problem/problem.js";
import { loadRulebook } from "../rulebook/load.js";
import { STARTER } from "../rulebook/starter.js";
import { readYaml } from "./yaml.js";

const { text } = STARTER.rulebook;
const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
const spliced = (at: number, cut: number, added = "") => text.slice(0, at) + added + text.slice(at + cut);
const firstRefusal = (slipped: string) => refusalsOf(() => loadRulebook({ text: slipped }))[0];
const isReadable = (slipped: string) => unlessRefused(() => readYaml(slipped)) !== undefined;

test.each([
  ["default: 8", "default:8", 'A space is missing after "default:"'],
  ["main: true", "main:true", 'A space is missing after "main:"'],
  ["{ default: 8, main: true }", "{ default:8, main:true }", 'A space is missing after "default:"'],
  ["target: { armour", "target:{ armour", 'A space is missing after "target:"'],
  ["flanking: false", "flanking:false", 'Did you mean "flanking: false"?'],
  ["- name: Skill", "-name: Skill", 'A space is missing after "-"'],
  ['{target}."', "{target}.", 'This " is never closed'],
  ['damage."', "damage.", 'This " is never closed'],
  ['damage."', "damage.”", 'Write """ here, not "”"'],
  ["10, label", "10 label", '"," is missing here'],
  ["10, label", "10; label", 'Write "," here, not ";"'],
  ["Hit points }", "Hit points", "This { is never closed. Add }"],
  ["[3, 4],", "[3, 4,", "This [ is never closed. Add ]"],
  ["hp: { default", "hp: default", '"{" is missing here'],
  ["when: total", "when total", '":" is missing here'],
  ["      hit:\n", "     hit:\n", "spaces before this line should be 6"],
  ["  defence:", "\tdefence:", "indented with tabs"],
  ["true }\n  defence", "true }  defence", "Start a new line here"],
  ["true or false.\nstats", "true or false.stats", "Start a new line here"],
  ["# Paste", "Paste", 'it needs a "#"'],
  ["about: Two dice", "about: Note: two dice", "in quotes"],
  ["label: Hit points", "label: Hit, or life points", "Put this text in quotes"],
])("%j written as %j: %s", (right, wrong, advice) => {
  const { place, text: message } = firstRefusal(text.replace(right, wrong));
  expect(message).toContain(advice);
  expect(place.line).toBe(lineAt(text.indexOf(right)));
});

test("a slip is found although there is another further on", () => {
  const { place, args } = firstRefusal(text.replace("10, label", "10 label").replace('damage."', "damage."));
  expect([place.line, args.sign]).toEqual([lineAt(text.indexOf("10, label")), ","]);
});

describe("a slip of one character in the starter", () => {
  /** The offsets outside comments and tables. */
  const offsets = [...text].map((_, at) => at).filter((at) => !/#|^ *\|/.test(lineUpTo(at)));

  function lineUpTo(at: number): string {
    const start = text.lastIndexOf("\n", at) + 1;
    return text.slice(start, Math.max(at + 1, start + 5));
  }

  test("that leaves a sign out is reported on its line, with that sign", () => {
    for (const at of offsets.filter((each) => ":,{}[]".includes(text[each]))) {
      if (isReadable(spliced(at, 1))) continue;
      const { place, args } = firstRefusal(spliced(at, 1));
      // Without its "[", a single face can do without its "]" too.
      const named = text.startsWith("[5]", at) ? args.found.replace("]", "[") : args.sign;
      expect([place.line, named], lineUpTo(at)).toEqual([lineAt(at), text[at]]);
    }
  });

  test("that leaves a space out or adds one is reported on its line", () => {
    const spaces = offsets.filter((at) => text[at] === " " && text[at + 1] !== " ");
    for (const slipped of spaces.flatMap((at) => [spliced(at, 1), spliced(at, 0, " ")].map((each) => [at, each]))) {
      const [at, written] = slipped;
      if (!isReadable(written)) expect(firstRefusal(written).place.line, lineUpTo(at)).toBe(lineAt(at));
    }
  });

  test("that adds a quote or a bracket is reported on its line", () => {
    const slips = fc.tuple(fc.constantFrom(...offsets), fc.constantFrom(..."\"'{}[]"));
    fc.assert(
      fc.property(slips, ([at, sign]) => {
        fc.pre(!isReadable(spliced(at, 0, sign)));
        expect(firstRefusal(spliced(at, 0, sign)).place.line).toBe(lineAt(at));
      }),
    );
  });
});
