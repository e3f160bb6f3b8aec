import { expect, test } from "vitest";
import { PAST_THE_LIMITS } from "../bench/support/past-the-limits.js";
import { answerLine } from "../src/api/batch.js";

// How soon each refusal comes, and in how much memory, is measured by bench/limits.js.
test.each(PAST_THE_LIMITS.map(({ name, code, request }) => [name, code, request]))(
  "%s is refused as %s",
  (_, code, request) => {
    expect(JSON.parse(answerLine(JSON.stringify(request()), { lang: "en", findRules: (id) => id })).error?.code).toBe(
      code,
    );
  },
);
