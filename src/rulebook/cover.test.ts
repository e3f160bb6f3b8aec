import { expect, test } from "vitest";
import { BUILT_IN } from "./built-in.js";
import { builtInCover, coverOf } from "./cover.js";
import { builtInRulebook } from "./load.js";

test.each([...BUILT_IN.keys()])("the cover of %s is that of the compiled rulebook", (id) => {
  expect(coverOf(builtInRulebook(id))).toMatchObject(builtInCover(id) ?? expect.unreachable());
});
